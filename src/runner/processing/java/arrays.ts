// An array of numbers is a typed array. One of booleans or objects is a plain one.
import { charge } from '../../guest/host';
import { outOfBounds, raise } from './errors';
import { boxChar, boxDouble, boxFloat, type Value } from './objects';

/** What both sorts of array can do. */
export type JavaArray = Value[];
type ArrayClass = new (lengthOrItems: number | readonly Value[]) => JavaArray;

const TYPED = {
  byte: Int8Array,
  short: Int16Array,
  char: Uint16Array,
  int: Int32Array,
  long: BigInt64Array,
  float: Float32Array,
  double: Float64Array,
} as unknown as Record<string, ArrayClass | undefined>;
/** Clearing a typed array's item is this much quicker than copying a plain one's. */
const TYPED_WORK = 1 / 8;
const { defineProperty } = Object;

/** QuickJS reads a typed array's `length` five times as fast if it is the array's own. */
function withOwnLength(array: JavaArray): JavaArray {
  return defineProperty(array, 'length', { value: array.length });
}

export function newArray(kind: string, length: number, ...inner: number[]): JavaArray {
  if (length < 0) raise('NegativeArraySizeException', String(length));
  if (inner.length > 0) {
    const rows: JavaArray = [];
    for (let i = 0; i < length; i++) rows[i] = newArray(kind, inner[0], ...inner.slice(1));
    return rows;
  }
  const Typed = TYPED[kind];
  if (!Typed) return new Array<Value>(length).fill(kind === 'boolean' ? false : null);
  const array = withOwnLength(new Typed(length));
  charge(length * TYPED_WORK);
  return array;
}

export function arrayFrom(kind: string, items: Value[]): JavaArray {
  const Typed = TYPED[kind];
  charge(items.length);
  return Typed ? withOwnLength(new Typed(items)) : items;
}

export function kindOf(array: JavaArray): string {
  if (Array.isArray(array)) return typeof array[0] === 'boolean' ? 'boolean' : 'Object';
  return Object.keys(TYPED).find((kind) => TYPED[kind] === (array as object).constructor) ?? '';
}

export function isArray(value: Value): value is JavaArray {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function isArrayOf(value: Value, kind: string): boolean {
  return isArray(value) && kindOf(value) === kind;
}

/** Throws for a bad index, and gives null for a good one. */
export function checkIndex(array: JavaArray, index: number): null {
  return index >>> 0 < array.length
    ? null
    : outOfBounds('ArrayIndexOutOfBoundsException', index, array.length);
}

const BOXES: Record<string, ((value: number) => Value) | undefined> = {
  float: boxFloat,
  double: boxDouble,
  char: boxChar,
};

/** The items as objects, which know how they print and compare. */
export function boxedItems(array: JavaArray): Value[] {
  const box = BOXES[kindOf(array)];
  const items = Array.from(array);
  return box ? items.map((item) => box(item as number)) : items;
}

export function checkRange(array: JavaArray, start: number, count: number): void {
  if (start >= 0 && count >= 0 && start + count <= array.length) return;
  raise(
    'ArrayIndexOutOfBoundsException',
    `Range [${start}, ${start + count}) out of bounds for length ${array.length}`,
  );
}

export function arraycopy(
  from: JavaArray,
  start: number,
  to: JavaArray,
  at: number,
  count: number,
): void {
  checkRange(from, start, count);
  checkRange(to, at, count);
  if (Array.isArray(from) !== Array.isArray(to) || from.constructor !== to.constructor) {
    raise('IllegalArgumentException', 'The two arrays hold different types');
  }
  const items = from.slice(start, start + count);
  if (ArrayBuffer.isView(to)) (to as unknown as Int32Array).set(items as number[], at);
  else for (let i = 0; i < count; i++) to[at + i] = items[i];
}

/** A copy that is cut short or padded. Only a caller can know that an empty array is of booleans. */
export function resized(array: JavaArray, length: number, kind = kindOf(array)): JavaArray {
  const copy = newArray(kind, length);
  arraycopy(array, 0, copy, 0, Math.min(length, array.length));
  return copy;
}
