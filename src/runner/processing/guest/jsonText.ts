// JSON as Processing reads and writes it. Unlike `JSON.parse()`, it tells 1 from 1.0, and it
// forgives single quotes, names with no quotes, and a comma before a closing bracket.
import { readDecimal, readWhole } from '../java/boxes';
import { Box, boxDouble, JavaObject, textOf, type Value } from '../java/objects';
import { JSONArray, JSONObject } from './json';

export const NULL = Object.assign(new JavaObject(), { toString: () => 'null' });

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[^\s,:[\]{}"][^,:[\]{}"\r\n]*|\S/g;
const ESCAPES: Record<string, string> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' };
const WORDS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', NULL],
]);

function simpleValue(token: string): Value {
  if (/^["']/.test(token)) {
    return token
      .slice(1, -1)
      .replace(/\\(?:u(.{4})|(.))/g, (_, code, letter) =>
        code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
      );
  }
  const word = token.trim();
  if (/^-?\d{1,9}$/.test(word)) return Number(word) | 0;
  const decimal = /[.e]/i.test(word) ? readDecimal(word) : undefined;
  if (decimal !== undefined) return boxDouble(decimal);
  return readWhole(word, 64) ?? WORDS.get(word.toLowerCase()) ?? word;
}

/** Gives undefined if the text is not well formed. */
export function parseJson(text: string): Value {
  const tokens = text.match(TOKEN) ?? [];
  let at = 0;
  const skip = (token: string): boolean => tokens[at] === token && ++at > 0;
  const readParts = (closer: string, readPart: () => boolean): boolean => {
    while (!skip(closer)) {
      if (!readPart()) return false;
      if (!skip(',')) return skip(closer);
    }
    return true;
  };
  const read = (): Value => {
    if (skip('[')) {
      const array = new JSONArray();
      return readParts(']', () => array.append(read()).items.at(-1) !== undefined)
        ? array
        : undefined;
    }
    if (!skip('{'))
      return /^[,:\]}"]?$/.test(tokens[at] ?? '') ? undefined : simpleValue(tokens[at++]);
    const object = new JSONObject();
    const readPair = (): boolean => {
      const key = read();
      const value = skip(':') ? read() : undefined;
      if (key === undefined || value === undefined) return false;
      object.put(textOf(key), value);
      return true;
    };
    return readParts('}', readPair) ? object : undefined;
  };
  return read();
}

export function formatJson(value: Value, indent: number, margin = ''): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (value instanceof Box) return textOf(value).replace(/\.0$/, '');
  if (!(value instanceof JSONObject || value instanceof JSONArray)) return textOf(value);

  // One part alone stays on the line of its brackets.
  const isSpread = value.size() > 1 && indent >= 0;
  const inner = isSpread ? margin + ' '.repeat(indent) : margin;
  const format = (part: Value): string => formatJson(part, indent, inner);
  const parts =
    value instanceof JSONArray
      ? value.items.map(format)
      : value.map
          .entries()
          .map((pair) => `${format(pair.key)}:${indent > 0 ? ' ' : ''}${format(pair.value)}`);
  const [opener, closer] = value instanceof JSONArray ? '[]' : '{}';
  const body = isSpread ? `\n${inner}${parts.join(`,\n${inner}`)}\n${margin}` : parts.join(',');
  return opener + body + closer;
}
