// How the int, float and String forms of Processing's lists and dictionaries differ.
import { divideByZero, raise } from '../java/errors';
import { compareNumbers } from '../java/numbers';
import { boxFloat, compareIgnoringCase, textOf, type Value } from '../java/objects';

export interface Holding<T> {
  /** The kind of array that holds such items. */
  kind: string;
  blank: T;
  box(item: T): Value;
  compare(a: T, b: T): number;
  /** As it is shown inside a printed list. */
  quote(item: T): string;
}

type Sum = (a: number, b: number) => number;

export interface NumberHolding extends Holding<number> {
  add: Sum;
  mult: Sum;
  div: Sum;
}

export const INTS: NumberHolding = {
  kind: 'int',
  blank: 0,
  box: Number,
  compare: compareNumbers,
  quote: String,
  add: (a, b) => (a + b) | 0,
  mult: Math.imul,
  div: (a, b) => (a / (b || divideByZero())) | 0,
};

export const FLOATS: NumberHolding = {
  kind: 'float',
  blank: 0,
  box: boxFloat,
  compare: compareNumbers,
  quote: (item) => textOf(boxFloat(item)),
  add: (a, b) => Math.fround(a + b),
  mult: (a, b) => Math.fround(a * b),
  div: (a, b) => Math.fround(a / b),
};

export const STRINGS: Holding<string | null> = {
  kind: 'Object',
  blank: null,
  box: (item) => item,
  compare: (a, b) => compareIgnoringCase(a ?? '', b ?? ''),
  quote: (item) => JSON.stringify(item ?? ''),
};

/** Where the least item is if `sign` is -1, and the greatest if it is 1. */
export function indexOfExtreme(items: readonly number[], sign: number): number {
  if (items.length === 0) raise('RuntimeException', 'An empty list has no least or greatest item');
  return items.reduce((best, item, i) => (sign * (item - items[best]) > 0 ? i : best), 0);
}

/** Processing adds up in 64 bits, and rounds once. */
export function sumOf(items: readonly number[]): number {
  return items.reduce((sum, item) => sum + item, 0);
}
