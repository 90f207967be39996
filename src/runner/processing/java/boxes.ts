// The methods of Integer, Float, Character and their kin.
import { raise } from './errors';
import { compareNumbers, LONG_MAX, LONG_MIN, toInt, toLong } from './numbers';
import { charText, doubleText, floatText } from './numberText';
import { type Box, boxChar, boxDouble, boxFloat } from './objects';

type Boxed = number | bigint | Box;

const DECIMAL = /^[-+]?(NaN|Infinity|(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?[fFdD]?)$/;
const LARGEST_RADIX = 36;
const LONGEST_WHOLE_NUMBER = 1000;

function notANumber(text: string | null): never {
  return raise(
    'NumberFormatException',
    text === null ? 'Cannot parse null string' : `For input string: "${text}"`,
  );
}

/** Gives undefined if the text is not a whole number that fits in so many bits. */
export function readWhole(text: string | null, bits: number, radix = 10): bigint | undefined {
  if (text === null || text.length > LONGEST_WHOLE_NUMBER || !/^[-+]?\w+$/.test(text))
    return undefined;
  let size = 0n;
  for (const character of text.replace(/^[-+]/, '')) {
    const digit = parseInt(character, radix);
    if (Number.isNaN(digit)) return undefined;
    size = size * BigInt(radix) + BigInt(digit);
  }
  const value = text.startsWith('-') ? -size : size;
  return BigInt.asIntN(bits, value) === value ? value : undefined;
}

export function readDecimal(text: string): number | undefined {
  return DECIMAL.test(text.trim()) ? parseFloat(text) : undefined;
}

function wholeMethods<T extends number | bigint>(bits: number, from: (value: bigint) => T): object {
  const read = (text: string, radix?: number): T =>
    from(readWhole(text, bits, radix) ?? notANumber(text));
  return {
    read,
    readBoxed: read,
    valueOf: (value: T) => value,
    text: (value: T, radix?: number) => value.toString(radix),
    compare: compareNumbers,
    min: (a: T, b: T) => (a < b ? a : b),
    max: (a: T, b: T) => (a > b ? a : b),
  };
}

function floatingMethods(
  box: (value: number) => Box,
  text: (value: number) => string,
  round: (value: number) => number,
): object {
  const read = (given: string): number => round(readDecimal(given) ?? notANumber(given));
  return {
    POSITIVE_INFINITY: Infinity,
    NEGATIVE_INFINITY: -Infinity,
    NaN,
    read,
    readBoxed: (given: string) => box(read(given)),
    valueOf: box,
    text,
    compare: compareNumbers,
    min: Math.min,
    max: Math.max,
    isNaN: Number.isNaN,
    holdsNaN: ({ value }: Box) => Number.isNaN(value),
    isFinite: Number.isFinite,
    isInfinite: (value: number) => Math.abs(value) === Infinity,
  };
}

const doubleValue = (boxed: Boxed): number =>
  typeof boxed === 'object' ? boxed.value : Number(boxed);
const unsignedText = (radix: number) => (value: number) => (value >>> 0).toString(radix);
const isIn = (set: RegExp) => (code: number) => set.test(charText(code));

function digit(code: number, radix: number): number {
  const value = parseInt(charText(code), radix);
  return Number.isNaN(value) ? -1 : value;
}

/** A letter whose other case is two letters, such as ß, stays as it is. */
function recased(code: number, text: string): number {
  return text.length === 1 ? text.charCodeAt(0) : code;
}

export const boxClasses = {
  Number: {
    intValue: (boxed: Boxed) =>
      typeof boxed === 'bigint' ? Number(BigInt.asIntN(32, boxed)) : toInt(doubleValue(boxed)),
    longValue: (boxed: Boxed) => (typeof boxed === 'bigint' ? boxed : toLong(doubleValue(boxed))),
    floatValue: doubleValue,
    doubleValue,
  },
  Byte: wholeMethods(8, Number),
  Short: wholeMethods(16, Number),
  Integer: {
    ...wholeMethods(32, Number),
    signum: Math.sign,
    sum: (a: number, b: number) => a + b,
    bitCount: (value: number) => unsignedText(2)(value).replaceAll('0', '').length,
    toBinaryString: unsignedText(2),
    toOctalString: unsignedText(8),
    toHexString: unsignedText(16),
  },
  Long: { ...wholeMethods(64, BigInt), MAX_VALUE: LONG_MAX, MIN_VALUE: LONG_MIN },
  Float: floatingMethods(boxFloat, floatText, Math.fround),
  Double: floatingMethods(boxDouble, doubleText, Number),
  Boolean: {
    TRUE: true,
    FALSE: false,
    valueOf: Boolean,
    parseBoolean: (text: string | null) => text?.toLowerCase() === 'true',
    text: String,
    compare: compareNumbers,
  },
  Character: {
    valueOf: boxChar,
    charValue: doubleValue,
    text: charText,
    compare: (a: number, b: number) => a - b,
    isLetter: isIn(/\p{L}/u),
    isAlphabetic: isIn(/\p{Alphabetic}/u),
    isDigit: isIn(/\p{Nd}/u),
    isLetterOrDigit: isIn(/[\p{L}\p{Nd}]/u),
    isUpperCase: isIn(/\p{Uppercase}/u),
    isLowerCase: isIn(/\p{Lowercase}/u),
    isWhitespace: isIn(/[^\S\u00a0]/),
    isSpaceChar: isIn(/\p{Z}/u),
    toUpperCase: (code: number) => recased(code, charText(code).toUpperCase()),
    toLowerCase: (code: number) => recased(code, charText(code).toLowerCase()),
    digit,
    getNumericValue: (code: number) => digit(code, LARGEST_RADIX),
    forDigit: (value: number, radix: number) =>
      value >= 0 && value < radix ? value.toString(radix).charCodeAt(0) : 0,
  },
};
