// A colour is an int: 0xAARRGGBB.
import { CONSTANTS } from '../library/constants';
import { Call } from '../../sandbox/protocol';
import { GREY, hsbToRgb, rgbToHsb, type Triple } from '../../guest/hues';
import { sendBare, sendOne } from '../../guest/pen';
import { canvas, target } from '../../guest/picture';
import { lerp } from './maths';
import { style } from './state';

const { fround, round } = Math;
export const OPAQUE = 0xff000000;
const ALPHA = 3;

function share(value: number, part: number): number {
  const max = style.maxes[part];
  return value >= max ? 1 : value > 0 ? fround(value / max) : 0;
}

const level = (fraction: number): number => fround(255 * fraction) | 0;
const partsOf = (colour: number): Triple => [
  (colour >> 16) & 255,
  (colour >> 8) & 255,
  colour & 255,
];
const hsbOf = (colour: number): Triple => rgbToHsb(...partsOf(colour), fround);

/** From a grey or three parts, with or without an alpha, in the colour mode. */
export function mix(a: number, b?: number, c?: number, d?: number): number {
  // A game sets dozens of colours a frame, and nearly always like this.
  if (style.isPlainRgb) {
    if (c === undefined) {
      if ((a | (b ??= 255)) >>> 8 === 0) return (b << 24) | ((a | 0) * GREY);
    } else if ((a | (b as number) | c | (d ??= 255)) >>> 8 === 0) {
      return (d << 24) | (a << 16) | ((b as number) << 8) | c;
    }
  }
  const isGrey = c === undefined;
  const alpha = level(share((isGrey ? b : d) ?? Infinity, ALPHA)) << 24;
  if (isGrey) return alpha | (level(share(a, 0)) * GREY);
  const x = share(a, 0);
  const y = share(b ?? 0, 1);
  const z = share(c, 2);
  if (style.colorMode !== CONSTANTS.HSB)
    return alpha | (level(x) << 16) | (level(y) << 8) | level(z);
  const rgb = hsbToRgb(x, y, z, fround);
  return alpha | (level(rgb[0]) << 16) | (level(rgb[1]) << 8) | level(rgb[2]);
}

/** An int is a grey if it is small enough, and otherwise a whole colour. */
export function unpack(colour: number, alpha?: number): number {
  const opacity = alpha ?? 255;
  if (style.isPlainRgb && (colour | opacity) >>> 8 === 0) return (opacity << 24) | (colour * GREY);
  if ((colour & OPAQUE) === 0 && colour <= style.maxes[0]) return mix(colour, alpha);
  if (alpha === undefined) return colour;
  return (fround((colour >>> 24) * share(alpha, ALPHA)) << 24) | (colour & ~OPAQUE);
}

function colorMode(mode: number, ...given: number[]): void {
  style.colorMode = mode;
  style.maxes = style.maxes.map((max, part) => given[given.length === 1 ? 0 : part] ?? max);
  style.isPlainRgb = mode === CONSTANTS.RGB && style.maxes.every((max) => max === 255);
}

/** Reads one part of a colour. Sketches do this for every pixel, so it makes no further call. */
function partReader(part: number, shift: number): (colour: number) => number {
  return (colour) =>
    style.isPlainRgb || style.maxes[part] === 255
      ? (colour >> shift) & 255
      : fround(((colour >> shift) & 255) / 255) * style.maxes[part];
}

function brightness(colour: number): number {
  return (
    fround(Math.max((colour >> 16) & 255, (colour >> 8) & 255, colour & 255) / 255) * style.maxes[2]
  );
}

function lerpColor(from: number, to: number, given: number): number {
  const amount = given < 0 ? 0 : given > 1 ? 1 : given;
  const part = (shift: number): number =>
    round(fround(lerp((from >> shift) & 255, (to >> shift) & 255, amount))) << shift;
  if (style.colorMode !== CONSTANTS.HSB) return part(24) | part(16) | part(8) | part(0);

  const ends = hsbOf(to);
  const between = hsbOf(from).map((start, i) => fround(lerp(start, ends[i], amount))) as Triple;
  const [red, green, blue] = hsbToRgb(...between, fround).map((each) => round(fround(each * 255)));
  return part(24) | (red << 16) | (green << 8) | blue;
}

/** The window cannot be seen through, so only a PGraphics takes a background's alpha. */
function paintBackground(colour: number): void {
  if (target() === canvas) return sendOne(Call.Background, colour | OPAQUE);
  sendBare(Call.Clear);
  if (colour & OPAQUE) sendOne(Call.Background, colour);
}

export const colourFunctions = {
  color: mix,
  colorPacked: unpack,
  colorMode,
  lerpColor,
  fill(a: number, b?: number, c?: number, d?: number): void {
    style.hasFill = true;
    sendOne(Call.Fill, (style.fillColor = mix(a, b, c, d)));
  },
  fillPacked(colour: number, alpha?: number): void {
    style.hasFill = true;
    sendOne(Call.Fill, (style.fillColor = unpack(colour, alpha)));
  },
  noFill(): void {
    style.hasFill = false;
    sendBare(Call.NoFill);
  },
  stroke(a: number, b?: number, c?: number, d?: number): void {
    style.hasStroke = true;
    sendOne(Call.Stroke, (style.strokeColor = mix(a, b, c, d)));
  },
  strokePacked(colour: number, alpha?: number): void {
    style.hasStroke = true;
    sendOne(Call.Stroke, (style.strokeColor = unpack(colour, alpha)));
  },
  noStroke(): void {
    style.hasStroke = false;
    sendBare(Call.NoStroke);
  },
  tint: (a: number, b?: number, c?: number, d?: number) => sendOne(Call.Tint, mix(a, b, c, d)),
  tintPacked: (colour: number, alpha?: number) => sendOne(Call.Tint, unpack(colour, alpha)),
  background: (a: number, b?: number, c?: number, d?: number) => paintBackground(mix(a, b, c, d)),
  backgroundPacked: (colour: number, alpha?: number) => paintBackground(unpack(colour, alpha)),
  clear: () => paintBackground(0),

  red: partReader(0, 16),
  green: partReader(1, 8),
  blue: partReader(2, 0),
  alpha: partReader(ALPHA, 24),
  hue: (colour: number) => hsbOf(colour)[0] * style.maxes[0],
  saturation: (colour: number) => hsbOf(colour)[1] * style.maxes[1],
  brightness,
};
