import { fail, failSyntax } from '../syntax/mistake';
import { libraryType } from '../model/library';
import { CHAR, DOUBLE, FLOAT, INT, LONG } from '../model/types';
import type { Node } from '../syntax/node';
import { constantValue, type Value } from './value';

const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  b: '\b',
  f: '\f',
  s: ' ',
  '"': '"',
  "'": "'",
  '\\': '\\',
  '\n': '',
};
const OPAQUE = 0xff000000;

function unescape(text: string, node: Node): string {
  return text.replace(
    /\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|([^]))/g,
    (whole, hex, octal, letter) => {
      if (hex || octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal, 8));
      return (
        ESCAPES[letter] ??
        failSyntax(node, `\`${whole}\` means nothing in a text. For a backslash, write \`\\\\\`.`)
      );
    },
  );
}

/** The lines of a `"""` block, less the margin that they share. */
function blockText(text: string): string {
  const lines = text.slice(text.indexOf('\n') + 1, -3).split('\n');
  const counted = lines.filter((line, i) => line.trim() !== '' || i === lines.length - 1);
  const margin = counted.reduce(
    (least, line) => Math.min(least, line.length - line.trimStart().length),
    Infinity,
  );
  return lines.map((line) => line.slice(margin).trimEnd()).join('\n');
}

export function stringLiteral(node: Node): Value {
  const { text } = node;
  const inside = text.startsWith('"""') ? blockText(text) : text.slice(1, -1);
  return constantValue(libraryType('String'), unescape(inside, node));
}

export function characterLiteral(node: Node): Value {
  const text = unescape(node.text.slice(1, -1), node);
  if (text.length !== 1)
    failSyntax(node, 'single quotes hold exactly one character. For a String, use double quotes.');
  return constantValue(CHAR, text.charCodeAt(0));
}

function colourLiteral(node: Node): Value {
  if (!/^#([\da-f]{2}){3,4}$/i.test(node.text))
    failSyntax(node, 'a colour is `#` and six hexadecimal digits, such as #FF8800.');
  const digits = node.text.slice(1);
  return constantValue(INT, parseInt(digits, 16) | (digits.length === 6 ? OPAQUE : 0));
}

function wholeLiteral(node: Node, text: string, isNegated: boolean): Value {
  const isLong = text.endsWith('l');
  const digits = isLong ? text.slice(0, -1) : text;
  if (!/^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)$/.test(digits))
    failSyntax(node, `\`${node.text}\` is not a number.`);
  const bits = isLong ? 64 : 32;
  const number = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
  const limit = digits.startsWith('0')
    ? 2n ** BigInt(bits)
    : 2n ** BigInt(bits - 1) + BigInt(isNegated);
  if (number >= limit) fail(node, `${node.text} is too big for ${isLong ? 'a long' : 'an int'}.`);
  const value = BigInt.asIntN(bits, number);
  return isLong ? { type: LONG, code: `(${value}n)` } : constantValue(INT, Number(value));
}

/** A decimal is a float in Processing and a double in Java, unless its last letter says otherwise. */
export function numberLiteral(node: Node, isNegated = false): Value {
  if (node.token.kind === 'colour') return colourLiteral(node);
  const text = node.text.replaceAll('_', '').toLowerCase();
  if (/^0[xb]|^\d+l?$/.test(text)) return wholeLiteral(node, text, isNegated);
  if (text.endsWith('l')) failSyntax(node, `\`${node.text}\` is not a number.`);
  const number = parseFloat(text);
  return (node.token.isPlainJava ? !text.endsWith('f') : text.endsWith('d'))
    ? constantValue(DOUBLE, number)
    : constantValue(FLOAT, Math.fround(number));
}
