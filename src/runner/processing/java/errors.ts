import { EXCEPTIONS } from '../library/exceptions';
import { charge, nothing, unsupported } from '../../guest/host';
import { JavaObject, textOf } from './objects';

const WORK = 100;
/** A function that catches its own overflow and calls itself again is a runaway with no loop. */
const MOST_OVERFLOWS = 100;
const overflows = { count: 0, last: {} };

export class Throwable extends JavaObject {
  /** Where it was made, which the host traces back to the student's line. */
  readonly stack = new Error().stack;
  private message: string | null = null;
  private cause: Throwable | null = null;
  /** Java writes this to standard error, which is no part of a sketch's output. */
  readonly printStackTrace = nothing;

  constructor() {
    super();
    charge(WORK + (this.stack?.length ?? 0));
  }

  init(message: string | null = null, cause: Throwable | null = null): this {
    this.message = message;
    this.cause = cause;
    return this;
  }

  initFrom(cause: Throwable): this {
    return this.init(textOf(cause), cause);
  }

  getMessage(): string | null {
    return this.message;
  }

  getCause(): Throwable | null {
    return this.cause;
  }

  override toString(): string {
    const message = this.getMessage();
    return message === null ? this.fullName : `${this.fullName}: ${message}`;
  }
}

export const exceptionClasses = Object.fromEntries(
  Object.keys(EXCEPTIONS).map((name) => [name, class extends Throwable {}]),
);

export function raise(name: string, message: string | null = null): never {
  throw new exceptionClasses[name]().init(message);
}

export function wasNull(code?: string): never {
  return raise(
    'NullPointerException',
    `${code ? `\`${code}\`` : 'a value that is needed here'} is null`,
  );
}

export function divideByZero(): never {
  return raise('ArithmeticException', '/ by zero');
}

export function outOfBounds(exception: string, index: number, length: number): never {
  return raise(exception, `Index ${index} out of bounds for length ${length}`);
}

/** What a `catch` sees. The library does not check its arguments for null, and JavaScript does. */
export function asThrowable(thrown: unknown): Throwable | null {
  if (thrown instanceof Throwable) return thrown;
  if (!(thrown instanceof Error)) return null;
  const { message, stack } = thrown;
  if (message === 'stack overflow') {
    if (thrown !== overflows.last && ++overflows.count >= MOST_OVERFLOWS)
      unsupported('Catching StackOverflowError again and again');
    overflows.last = thrown;
    return Object.assign(new exceptionClasses.StackOverflowError(), { stack });
  }
  if (!(thrown instanceof TypeError) || !/null|undefined|convert to object/.test(message))
    return null;
  return Object.assign(
    new exceptionClasses.NullPointerException().init('something given to this call is null'),
    { stack },
  );
}

const ADVICE: Record<string, string> = {
  NullPointerException: 'Has it been given a value, such as with `new`?',
  ArrayIndexOutOfBoundsException: 'Indexes run from 0 to one less than the length.',
  IndexOutOfBoundsException: 'Indexes run from 0 to one less than the size.',
  ArithmeticException: 'A whole number cannot be divided by zero.',
  ConcurrentModificationException: 'A list or map was changed while a loop was going through it.',
  NoSuchElementException: 'There is nothing left to take.',
  UnsupportedOperationException: 'This list cannot be changed in that way.',
};

/** What the host is told of something that the sketch threw and did not catch. */
export function explain(thrown: unknown, missingFile?: string): unknown {
  const throwable = asThrowable(thrown);
  if (!throwable || (throwable !== thrown && throwable.className === 'StackOverflowError'))
    return thrown;
  const { className, stack } = throwable;
  const advice =
    className === 'NullPointerException' && missingFile !== undefined
      ? `Is it because the file "${missingFile}" is not in the sketch's folder?`
      : ADVICE[className];
  const message = [throwable.getMessage(), advice].filter(Boolean).join('. ');
  return { name: className, message, stack };
}
