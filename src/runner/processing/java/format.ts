// `String.format()` and `printf()`.
import { raise } from './errors';
import { LONG_BITS } from './numbers';
import { charText, grouped } from './numberText';
import { Box, CharBox, classNameOf, textOf, type Value } from './objects';

const SPECIFIER = /%(?:(\d+)\$)?([-+ 0,(#]*)(\d*)(?:\.(\d+))?(.?)/g;
const USUAL_PLACES = 6;
const RADIXES: Record<string, number> = { x: 16, o: 8 };

interface Style {
  flags: string;
  width: number;
  places?: number;
}

function refuse(letter: string, value: Value): never {
  return raise(
    'IllegalFormatException',
    `%${letter} cannot show a value of the type ${classNameOf(value)}`,
  );
}

/** The digits of `size` times ten to the `shift`. Java rounds the digits that it would print, half up. */
function shiftedDigits(size: number, shift: number): string {
  const [mantissa, exponent] = size.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const kept = Number(exponent) + 1 + shift;
  if (kept < 0) return '0';
  return String(BigInt(digits.padEnd(kept, '0').slice(0, kept)) + BigInt(digits[kept] >= '5'));
}

function withPoint(digits: string, places: number): string {
  const padded = digits.padStart(places + 1, '0');
  return places === 0 ? padded : `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

function scientific(size: number, places: number): string {
  let exponent = Number(size.toExponential().split('e')[1]);
  if (shiftedDigits(size, places - exponent).length > places + 1) exponent++;
  const power = String(Math.abs(exponent)).padStart(2, '0');
  return `${withPoint(shiftedDigits(size, places - exponent), places)}e${exponent < 0 ? '-' : '+'}${power}`;
}

function signed(isNegative: boolean, digits: string, { flags, width }: Style): string {
  const [whole, ...fraction] = digits.split('.');
  let text = flags.includes(',') ? [grouped(whole), ...fraction].join('.') : digits;
  let sign = [...'+ '].find((flag) => flags.includes(flag)) ?? '';
  if (isNegative) sign = flags.includes('(') ? '(' : '-';
  if (sign === '(') text += ')';
  return sign + (flags.includes('0') ? text.padStart(width - sign.length, '0') : text);
}

function wholeText(letter: string, value: Value, style: Style): string {
  if (typeof value !== 'number' && typeof value !== 'bigint') refuse(letter, value);
  if (letter === 'd') return signed(value < 0, String(value < 0 ? -value : value), style);
  const unsigned = typeof value === 'number' ? value >>> 0 : value & LONG_BITS;
  return signed(false, unsigned.toString(RADIXES[letter]), style);
}

function decimalText(letter: string, box: Value, style: Style): string {
  if (!(box instanceof Box) || box instanceof CharBox) refuse(letter, box);
  const { value } = box;
  if (!Number.isFinite(value)) return String(value);
  const { places = USUAL_PLACES } = style;
  const size = Math.abs(value);
  const digits =
    letter === 'e' ? scientific(size, places) : withPoint(shiftedDigits(size, places), places);
  return signed(value < 0 || Object.is(value, -0), digits, style);
}

function convert(letter: string, value: Value, style: Style): string {
  if (letter === 'b') return String(value !== null && value !== false);
  if (letter === 's' || value === null) return textOf(value).slice(0, style.places);
  if (letter === 'c' && typeof value === 'number') return charText(value);
  if (letter === 'c') return value instanceof CharBox ? textOf(value) : refuse(letter, value);
  return ('dxo'.includes(letter) ? wholeText : decimalText)(letter, value, style);
}

export function format(template: string, values: Value[]): string {
  let next = 0;
  return template.replace(
    SPECIFIER,
    (
      whole,
      position: string | undefined,
      flags: string,
      width: string,
      places: string | undefined,
      given: string,
    ) => {
      if (given === 'n') return '\n';
      if (given === '%') return '%';
      const letter = given.toLowerCase();
      if (!/[sbcdxofe]/.test(letter))
        raise('IllegalFormatException', `"${whole}" is not a format. For a percent sign, write %%`);
      const index = position ? Number(position) - 1 : next++;
      if (!(index in values)) raise('IllegalFormatException', `There is no value for "${whole}"`);
      const style = { flags, width: Number(width), places: places ? Number(places) : undefined };
      const text = convert(letter, values[index], style);
      const padded = flags.includes('-') ? text.padEnd(style.width) : text.padStart(style.width);
      return given === letter ? padded : padded.toUpperCase();
    },
  );
}
