import { charge } from '../../guest/host';
import { arrayFrom, checkRange, type JavaArray } from './arrays';
import { type Iterable, itemsOf } from './collection';
import { raise, wasNull } from './errors';
import { format } from './format';
import { charText } from './numberText';
import { compareIgnoringCase, JavaObject, textOf, type Value } from './objects';
import { regex, replacePattern, splitByPattern } from './regex';

const OUT_OF_RANGE = 'StringIndexOutOfBoundsException';
const SPACE = 32;

/** An argument that may be a char, a String or a StringBuilder. */
export function asText(given: Value): string {
  return typeof given === 'number' ? charText(given) : textOf(given ?? wasNull());
}

export function fromChars(codes: JavaArray, start = 0, count = codes.length): string {
  checkRange(codes, start, count);
  let text = '';
  for (let i = start; i < start + count; i++) text += charText(codes[i] as number);
  return text;
}

function charAt(text: string, index: number): number {
  return index >>> 0 < text.length
    ? text.charCodeAt(index)
    : raise(OUT_OF_RANGE, `String index out of range: ${index}`);
}

function substring(text: string, begin: number, end = text.length): string {
  if (begin < 0 || begin > end || end > text.length)
    raise(OUT_OF_RANGE, `begin ${begin}, end ${end}, length ${text.length}`);
  charge((end - begin) / 16);
  return text.slice(begin, end);
}

export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  return text.slice(start, end);
}

const join = (separator: Value, items: Value[]): string =>
  items.map(textOf).join(asText(separator));

export const charSequenceMethods = {
  length: (text: Value) => textOf(text).length,
  charAt: (text: Value, index: number) => charAt(textOf(text), index),
};

export const stringMethods = {
  init: (text = '') => text,
  intern: (text: string) => text,
  valueOf: textOf,
  fromChars,
  format,
  join,
  joinAll: (separator: Value, items: Iterable) => join(separator, itemsOf(items)),
  substring,
  trim,
  strip: (text: string) => text.trim(),
  stripLeading: (text: string) => text.trimStart(),
  stripTrailing: (text: string) => text.trimEnd(),
  toUpperCase: (text: string) => text.toUpperCase(),
  toLowerCase: (text: string) => text.toLowerCase(),
  concat: (text: string, more: string) => text + asText(more),
  repeat: (text: string, count: number) =>
    count < 0
      ? raise('IllegalArgumentException', `count is negative: ${count}`)
      : text.repeat(count),
  codePointAt: charAt,
  toCharArray: (text: string) =>
    arrayFrom(
      'char',
      text.split('').map((character) => character.charCodeAt(0)),
    ),

  isEmpty: (text: string) => text === '',
  isBlank: (text: string) => text.trim() === '',
  contentEquals: (text: string, other: Value) => text === asText(other),
  equalsIgnoreCase: (text: string, other: string | null) =>
    text.toLowerCase() === other?.toLowerCase(),
  compareToIgnoreCase: compareIgnoringCase,
  contains: (text: string, part: Value) => text.includes(asText(part)),
  startsWith: (text: string, part: string, at = 0) => at >= 0 && text.startsWith(asText(part), at),
  endsWith: (text: string, part: string) => text.endsWith(asText(part)),
  indexOf: (text: string, part: Value, from = 0) => text.indexOf(asText(part), from),
  lastIndexOf: (text: string, part: Value, from = Infinity) =>
    from < 0 ? -1 : text.lastIndexOf(asText(part), from),

  replace: (text: string, old: Value, replacement: Value) =>
    text.replaceAll(asText(old), () => asText(replacement)),
  replaceAll: (text: string, pattern: string, replacement: string) =>
    replacePattern(text, regex(pattern, 'g'), replacement),
  replaceFirst: (text: string, pattern: string, replacement: string) =>
    replacePattern(text, regex(pattern, ''), replacement),
  matches: (text: string, pattern: string) => regex(pattern, '', true).test(text),
  split: splitByPattern,
};

export class StringBuilder extends JavaObject {
  private text = '';

  init(start: Value = ''): this {
    return this.append(asText(start));
  }

  initEmpty(): this {
    return this;
  }

  append(value: Value): this {
    this.text += textOf(value);
    return this;
  }

  appendChars(codes: JavaArray, start?: number, count?: number): this {
    return this.append(fromChars(codes, start, count));
  }

  replace(start: number, end: number, part: string): this {
    const { text } = this;
    if (start < 0 || start > text.length || start > end)
      raise(OUT_OF_RANGE, `start ${start}, end ${end}, length ${text.length}`);
    charge(text.length / 16);
    this.text = text.slice(0, start) + part + text.slice(end);
    return this;
  }

  insert(at: number, value: Value): this {
    return this.replace(at, at, textOf(value));
  }

  delete(start: number, end: number): this {
    return this.replace(start, end, '');
  }

  deleteCharAt(index: number): this {
    charAt(this.text, index);
    return this.delete(index, index + 1);
  }

  setCharAt(index: number, code: number): void {
    this.deleteCharAt(index).insert(index, charText(code));
  }

  setLength(length: number): void {
    this.text = substring(this.text.padEnd(length, '\0'), 0, length);
  }

  reverse(): this {
    this.text = [...this.text].reverse().join('');
    return this;
  }

  isEmpty(): boolean {
    return this.text === '';
  }

  indexOf(part: string): number {
    return this.text.indexOf(part);
  }

  lastIndexOf(part: string): number {
    return this.text.lastIndexOf(part);
  }

  substring(begin: number, end?: number): string {
    return substring(this.text, begin, end);
  }

  override toString(): string {
    return this.text;
  }
}
