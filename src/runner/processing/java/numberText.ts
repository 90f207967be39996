// Floats and doubles as Java 17 prints them, which is not always the shortest way.
import { charge } from '../../guest/host';

/** How many bits a type keeps, and the power of two of its smallest value. */
interface Precision {
  bits: number;
  smallestPower: number;
}

/** `digits` "125" with `exponent` 1 is 12.5. */
interface Decimal {
  digits: string;
  exponent: number;
}

const FLOAT: Precision = { bits: 24, smallestPower: -149 };
const DOUBLE: Precision = { bits: 53, smallestPower: -1074 };
/** Java writes numbers from 0.001 up to ten million without an E. */
const PLAIN_EXPONENTS = { least: -3, most: 6 };
const WORK = 100;

function decimalOf(whole: bigint, lastPlace: number): Decimal {
  const text = String(whole);
  let end = text.length;
  while (text[end - 1] === '0') end--;
  return { digits: text.slice(0, end), exponent: lastPlace + text.length - 1 };
}

/** A whole number keeps every digit but those far below the type's precision. */
function wholeDigits(size: number, power: number, { bits }: Precision): Decimal {
  const dropped = Math.max(0, Math.floor((power - bits - 1) * Math.log10(2)));
  const unit = 10n ** BigInt(dropped);
  return decimalOf((BigInt(size) + unit / 2n) / unit, dropped);
}

/** Long division, which stops as soon as the digits so far could mean no other value. */
function fractionDigits(size: number, power: number, { bits, smallestPower }: Precision): Decimal {
  const step = Math.max(power - bits + 1, smallestPower);
  const exponent = Number(size.toExponential().split('e')[1]);
  const scale = (twos: number, tens: number): bigint =>
    (10n ** BigInt(Math.max(tens, 0))) << BigInt(Math.max(twos, 0));
  // All three count in quarters of the step from one value of the type to the next.
  const quarter = scale(step, -exponent);
  const unit = 4n * scale(-step, exponent);
  let rest = 4n * quarter * BigInt(size / 2 ** step);
  let slack = size === 2 ** power ? quarter : 2n * quarter;

  const leastDigits =
    exponent < PLAIN_EXPONENTS.least || exponent > PLAIN_EXPONENTS.most + 1 ? 2 : 1;
  let whole = 0n;
  for (let count = 1; ; count++, rest *= 10n, slack *= 10n) {
    whole = whole * 10n + rest / unit;
    rest %= unit;
    const mayRoundDown = rest < slack;
    const mayRoundUp = rest + slack > unit;
    if (count < leastDigits || !(mayRoundDown || mayRoundUp)) continue;
    const isNearerUp = 2n * rest > unit || (2n * rest === unit && whole % 2n === 1n);
    if (mayRoundUp && (!mayRoundDown || isNearerUp)) whole++;
    return decimalOf(whole, exponent - count + 1);
  }
}

function layOut({ digits, exponent }: Decimal): string {
  if (exponent < PLAIN_EXPONENTS.least || exponent > PLAIN_EXPONENTS.most)
    return `${digits[0]}.${digits.slice(1) || 0}E${exponent}`;
  if (exponent < 0) return `0.${'0'.repeat(-exponent - 1)}${digits}`;
  return `${digits.slice(0, exponent + 1).padEnd(exponent + 1, '0')}.${digits.slice(exponent + 1) || 0}`;
}

function numberText(value: number, precision: Precision): string {
  if (!Number.isFinite(value)) return String(value);
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  const size = Math.abs(value);
  const isWhole = Number.isInteger(size);
  if (isWhole && size < 1e7) return `${sign}${size}.0`;
  charge(WORK);
  let power = Math.floor(Math.log2(size));
  if (2 ** power > size) power--;
  return (
    sign +
    layOut((isWhole && size < 2 ** 63 ? wholeDigits : fractionDigits)(size, power, precision))
  );
}

export const floatText = (value: number): string => numberText(value, FLOAT);
export const doubleText = (value: number): string => numberText(value, DOUBLE);
export const charText: (code: number) => string = String.fromCharCode;

/** Puts commas between the thousands of a row of digits. */
export function grouped(digits: string): string {
  return digits.replace(/\B(?=(\d{3})+$)/g, ',');
}
