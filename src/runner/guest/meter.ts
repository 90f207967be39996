// Shows the host the work that QuickJS's steps do not: in slow built-in functions, and by which loop.
import { BEGIN_LOOP, OVERDUE, PATTERN_BEGAN, WORK } from '../sandbox/loops';
import { ask, charge, globals } from './host';

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Sized = { length?: number } | null | undefined;

const { apply, construct } = Reflect;

/** `weight` is what one item costs, beside copying an item of an array. */
function meter(owner: object, names: string | symbol, weight: number): void {
  const methods = owner as Record<string | symbol, Method>;
  for (const name of typeof names === 'string' ? names.split(' ') : [names]) {
    const original = methods[name];
    methods[name] = function (...args) {
      charge(((this as Sized)?.length ?? 0) * weight);
      const result = apply(original, this, args);
      if (result !== this) charge(((result as Sized)?.length ?? 0) * weight);
      return result;
    };
  }
}

export function meterBuiltIns(): void {
  const typedArrays = Object.getPrototypeOf(Int32Array.prototype) as object;
  meter(
    Array.prototype,
    'unshift splice slice concat fill reverse indexOf lastIndexOf includes copyWithin flat toReversed toSpliced with',
    1,
  );
  meter(Array.prototype, 'shift', 1 / 16);
  meter(Array.prototype, 'join', 4);
  meter(Array.prototype, 'sort toSorted', 32);
  meter(typedArrays, 'fill slice reverse indexOf includes', 1 / 16);
  meter(typedArrays, 'sort join', 16);
  meter(String.prototype, 'repeat padStart padEnd indexOf lastIndexOf includes trim', 1 / 4);
  meter(String.prototype, 'split replace replaceAll toUpperCase toLowerCase normalize', 1);
  meter(Array, 'from', 4);
  meter(Object, 'keys values entries', 4);
  meter(JSON, 'stringify', 2);
}

export function watchLoops(): void {
  const RealError = Error;
  const offer = (name: string, value: unknown): void =>
    void Object.defineProperty(globals, name, { value, writable: true });
  offer(WORK, 0);
  offer(PATTERN_BEGAN, -1);
  offer(BEGIN_LOOP, () => globals[WORK]);
  offer(OVERDUE, (since: number) => ask('overdue', since, String(new RealError().stack)));

  const { exec } = RegExp.prototype;
  RegExp.prototype.exec = function (text) {
    globals[PATTERN_BEGAN] = globals[WORK];
    const found = apply(exec, this, [text]);
    globals[PATTERN_BEGAN] = -1;
    return found;
  };
}

/** What only a sketch that is written in JavaScript can reach: `[...items]`, and raw buffers. */
export function meterScripts(): void {
  meter(Array.prototype, Symbol.iterator, 1);
  meter(String.prototype, Symbol.iterator, 2);
  const buffers = Object.getOwnPropertyNames(globals).filter((name) =>
    /\d.*Array$|ArrayBuffer$/.test(name),
  );
  for (const name of buffers) {
    globals[name] = new Proxy(globals[name] as ArrayBufferConstructor, {
      construct(real, args, target): object {
        const made = construct(real, args, target) as ArrayBuffer;
        charge(made.byteLength / 32);
        return made;
      },
    });
  }
}
