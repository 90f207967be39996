// `nf()` and its kin, `hex()` and `binary()`.
import { readWhole } from '../java/boxes';
import { raise } from '../java/errors';
import { toInt } from '../java/numbers';
import { floatText, grouped } from '../java/numberText';

const USUAL_DECIMALS = 3;
const MOST_DECIMALS = 99;
/** From here on, `toFixed()` writes an exponent. */
const HUGE = 1e21;

/** An exact half goes to the even digit, where `toFixed()` would send it up. */
function rounded(size: number, places: number): string {
  if (size >= HUGE) return `${BigInt(size)}.${'0'.repeat(places)}`;
  const isHalf = (size * 2 ** (places + 1)) % 2 === 1;
  const cut = size.toFixed(places + 1).slice(0, -1);
  return isHalf && Number(cut.at(-1)) % 2 === 0 ? cut : size.toFixed(places);
}

/** No decimals means up to three. */
function nf(value: number, left: number, right = 0, hasCommas = false): string {
  if (Number.isNaN(value)) return 'NaN';
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  if (!Number.isFinite(value)) return `${sign}∞`;
  const [whole, given] = rounded(
    Math.abs(value),
    right > 0 ? Math.min(right, MOST_DECIMALS) : USUAL_DECIMALS,
  ).split('.');
  const fraction = right > 0 ? given : given.replace(/0+$/, '');
  return (
    sign + (hasCommas ? grouped(whole) : whole.padStart(left, '0')) + (fraction && `.${fraction}`)
  );
}

type Format = (value: number, left: number, right?: number) => string;

const signed =
  (plus: string): Format =>
  (value, left, right) =>
    (value < 0 ? '' : plus) + nf(value, left, right);
export const nfs = signed(' ');

function orEach(
  format: Format,
): (given: number | number[], left: number, right?: number) => unknown {
  return (given, left, right) =>
    typeof given === 'number'
      ? format(given, left, right)
      : Array.from(given, (value) => format(value, left, right));
}

/** The last digits of an int's 32 bits. */
function lastDigits(radix: number, usual: number): (value: number, count?: number) => string {
  const most = 32 / Math.log2(radix);
  return (value, count = usual) =>
    (value >>> 0)
      .toString(radix)
      .toUpperCase()
      .padStart(most, '0')
      .slice(Math.max(0, most - count));
}

function fromDigits(radix: number): (text: string) => number {
  return (text) =>
    Number(
      BigInt.asIntN(
        32,
        readWhole(text, 64, radix) ?? raise('NumberFormatException', `For input string: "${text}"`),
      ),
    );
}

export const numberFormats = {
  nf: orEach(nf),
  nfs: orEach(nfs),
  nfp: orEach(signed('+')),
  nfc: orEach((value, right) => nf(value, 0, right, true)),
  nfPlain: (value: number) => (toInt(value) === value ? String(value) : floatText(value)),
  hex: lastDigits(16, 8),
  hexChar: lastDigits(16, 4),
  hexByte: lastDigits(16, 2),
  binary: lastDigits(2, 32),
  binaryChar: lastDigits(2, 16),
  binaryByte: lastDigits(2, 8),
  unhex: fromDigits(16),
  unbinary: fromDigits(2),
};
