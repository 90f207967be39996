import { clock } from '../../guest/clock';
import { nothing, print } from '../../guest/host';
import { arraycopy, type JavaArray } from './arrays';
import { format } from './format';
import { JavaObject, textOf, type Value } from './objects';
import { fromChars } from './strings';

export class PrintStream extends JavaObject {
  constructor(private readonly write: (text: string) => void = nothing) {
    super();
  }

  flush(): void {}

  print(value: Value): void {
    this.write(textOf(value));
  }

  println(value: Value = ''): void {
    this.write(`${textOf(value)}\n`);
  }

  printChars(codes: JavaArray): void {
    this.print(fromChars(codes));
  }

  printlnChars(codes: JavaArray): void {
    this.println(fromChars(codes));
  }

  printf(template: string, values: Value[]): void {
    this.write(format(template, values));
  }
}

/** Thrown to end the sketch at once. No `catch` in the sketch matches it. */
export const EXIT = Symbol('exit');

export const systemMethods = {
  out: new PrintStream(print),
  // What goes to standard error is no part of a sketch's output.
  err: new PrintStream(),
  arraycopy,
  currentTimeMillis: () => BigInt(clock.now()),
  nanoTime: () => BigInt(Math.round(clock.millis() * 1e6)),
  lineSeparator: () => '\n',
  gc: nothing,
  exit(): never {
    throw EXIT;
  },
};
