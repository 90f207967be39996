// Processing's conversions, and its functions for text, arrays and printing.
import { print } from '../../guest/host';
import {
  arraycopy,
  arrayFrom,
  boxedItems,
  checkRange,
  isArray,
  type JavaArray,
  resized,
} from '../java/arrays';
import { boxClasses, readDecimal, readWhole } from '../java/boxes';
import { toInt } from '../java/numbers';
import { charText, floatText } from '../java/numberText';
import { CharBox, textOf, type Value } from '../java/objects';
import { regex } from '../java/regex';
import { asText, trim } from '../java/strings';
import { sortArray } from '../java/utilities';
import { TEXT_CONSTANTS } from '../library/constants';

/** A conversion, and under the same name with "Each", the same for an array. */
function conversion<T>(name: string, kind: string, convert: (value: T) => Value): object {
  const each = (values: T[]): JavaArray =>
    arrayFrom(
      kind,
      Array.from(values, (value) => convert(value)),
    );
  return { [name]: convert, [`${name}Each`]: each };
}

const conversions = {
  ...conversion('int', 'int', (value: number) => toInt(+value)),
  ...conversion('float', 'float', Number),
  ...conversion('byte', 'byte', (value: number) => (toInt(+value) << 24) >> 24),
  ...conversion('char', 'char', (value: number) => value & 0xffff),
  ...conversion('boolean', 'boolean', (value: number | string) =>
    typeof value === 'number' ? value !== 0 : boxClasses.Boolean.parseBoolean(value),
  ),
  ...conversion('readInt', 'int', (text: string, otherwise = 0) =>
    Number(readWhole(text.split('.')[0], 32) ?? otherwise),
  ),
  ...conversion(
    'readFloat',
    'float',
    (text: string, otherwise = NaN) => readDecimal(text) ?? otherwise,
  ),
  ...conversion('str', 'Object', String),
  ...conversion('floatText', 'Object', floatText),
  ...conversion('charText', 'Object', charText),
};

function trimAll(given: string | null | Value[]): Value {
  if (Array.isArray(given)) return given.map((text) => trimAll(text as string));
  return given && trim(given.replaceAll('\u00a0', ' '));
}

function matchAll(text: string, pattern: string): Value[][] | null {
  const matches = Array.from(text.matchAll(regex(pattern, 'gms')), (groups) =>
    Array.from(groups, (group) => group ?? null),
  );
  return matches.length > 0 ? matches : null;
}

const textFunctions = {
  join: (items: Value[], separator: Value) => items.map(textOf).join(asText(separator)),
  split: (text: string | null, separator: Value) => text?.split(asText(separator)) ?? null,
  splitTokens: (text: string, separators = TEXT_CONSTANTS.WHITESPACE) =>
    [...separators]
      .reduce((pieces, separator) => pieces.flatMap((piece) => piece.split(separator)), [text])
      .filter(Boolean),
  trim: trimAll,
  match: (text: string, pattern: string) => matchAll(text, pattern)?.[0] ?? null,
  matchAll,
};

function spliceAll(array: JavaArray, added: JavaArray, at: number): JavaArray {
  const joined = resized(array, array.length + added.length);
  arraycopy(array, at, joined, at + added.length, array.length - at);
  for (let i = 0; i < added.length; i++) joined[at + i] = added[i];
  return joined;
}

function subset(array: JavaArray, start: number, count = array.length - start): JavaArray {
  checkRange(array, start, count);
  return array.slice(start, start + count);
}

const doubled = ({ length }: JavaArray): number => Math.max(1, 2 * length);

/** Each of these leaves the array that it is given as it was. */
const arrayFunctions = {
  subset,
  spliceAll,
  splice: (array: JavaArray, item: Value, at: number) => spliceAll(array, [item], at),
  append: (array: JavaArray, item: Value) => spliceAll(array, [item], array.length),
  concat: (array: JavaArray, more: JavaArray) => spliceAll(array, more, array.length),
  shorten: (array: JavaArray) => subset(array, 0, array.length - 1),
  reverse: (array: JavaArray) => array.slice().reverse(),
  expand: (array: JavaArray, length = doubled(array)) => resized(array, length),
  expandBooleans: (array: JavaArray, length = doubled(array)) => resized(array, length, 'boolean'),
  sort: (array: JavaArray, count = array.length) =>
    spliceAll(sortArray(subset(array, 0, count)), array.slice(count), count),
};

function itemText(item: Value): string {
  if (typeof item === 'string') return `"${item}"`;
  return item instanceof CharBox ? `'${textOf(item)}'` : textOf(item);
}

/** `println(null)` arrives as no array at all. */
const spaced = (values: Value[] | null): string => (values ?? [null]).map(textOf).join(' ');

export const dataFunctions = {
  ...conversions,
  ...textFunctions,
  ...arrayFunctions,
  arrayCopy: arraycopy,
  copyStart: (from: JavaArray, to: JavaArray, count = from.length) =>
    arraycopy(from, 0, to, 0, count),
  print: (values: Value[]) => print(spaced(values)),
  println: (values: Value[] = []) => print(`${spaced(values)}\n`),
  printArray(value: Value): void {
    if (!isArray(value) || isArray(value[0])) print(`${textOf(value)}\n`);
    else
      print(
        boxedItems(value)
          .map((item, i) => `[${i}] ${itemText(item)}\n`)
          .join(''),
      );
  },
};
