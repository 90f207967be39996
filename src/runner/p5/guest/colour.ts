import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { constrain } from '../../../games/core/geometry';
import { GREY, hsbToRgb, rgbToHsb, type Triple } from '../../guest/hues';
import { type ColourMode, style } from './state';

extend([names]);

/** Red, green, blue and alpha, from 0 to 1. */
type Parts = number[];

const WHITE: Parts = [1, 1, 1, 1];
const OPAQUE = 255 << 24;
const MOST_REMEMBERED = 1000;
const remembered = new Map<string, Parts>();
const share = (value: number): number => (value > 0 ? (value < 1 ? value : 1) : 0);

// Sketches make a colour for every pixel, and taking an array apart with `[a, b]` is slow here.
function fromMode(mode: ColourMode, parts: Parts): Parts {
  if (mode === 'rgb') return parts;
  const { 0: a, 1: b, 2: c, 3: alpha } = parts;
  if (mode === 'hsb') {
    const rgb = hsbToRgb(a, b, c, Number);
    return [rgb[0], rgb[1], rgb[2], alpha];
  }
  const brightness = c + b * Math.min(c, 1 - c);
  return fromMode('hsb', [a, brightness && 2 * (1 - c / brightness), brightness, alpha]);
}

function toMode(mode: ColourMode, { 0: red, 1: green, 2: blue }: Parts): Triple {
  if (mode === 'rgb') return [red, green, blue];
  const {
    0: hue,
    1: saturation,
    2: brightness,
  } = rgbToHsb(red * 255, green * 255, blue * 255, Number);
  if (mode === 'hsb') return [hue, saturation, brightness];
  const lightness = brightness * (1 - saturation / 2);
  return [hue, (brightness - lightness) / Math.min(lightness, 1 - lightness) || 0, lightness];
}

/** p5 takes what it cannot read for white. */
function parseCss(css: string): Parts {
  const hsb = /^hsba?\((.*)\)$/.exec(css);
  if (hsb) {
    const [hue, saturation, brightness, alpha = 1] = hsb[1].split(',').map(parseFloat);
    return fromMode('hsb', [hue / 360, saturation / 100, brightness / 100, alpha]);
  }
  const parsed = colord(css);
  const { r, g, b, a } = parsed.rgba;
  return parsed.isValid() ? [r / 255, g / 255, b / 255, a] : WHITE;
}

function fromCss(css: string): Parts {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const parts = remembered.get(css) ?? parseCss(css.trim().toLowerCase());
  remembered.set(css, parts);
  return parts;
}

function partsOf(a: unknown, b?: number, c?: number, d?: number): Parts {
  if (a instanceof Color) return a.parts;
  if (Array.isArray(a)) return partsOf(a[0], a[1], a[2], a[3]);
  const { colourMode } = style;
  const maxes = style.maxes[colourMode];
  if (b !== undefined && c !== undefined) {
    const alpha = typeof d === 'number' ? d / maxes[3] : 1;
    return fromMode(colourMode, [
      share(Number(a) / maxes[0]),
      share(b / maxes[1]),
      share(c / maxes[2]),
      share(alpha),
    ]);
  }
  if (typeof a === 'string' && b === undefined) return fromCss(a);
  if (typeof a !== 'number') return WHITE;
  const grey = share(a / maxes[2]);
  return [grey, grey, grey, typeof b === 'number' ? share(b / maxes[3]) : 1];
}

const level = (value: number): number => (value > 0 ? (value < 255 ? value + 0.5 : 255) : 0);

/** As 0xAARRGGBB. */
export function pack(a: unknown, b?: number, c?: number, d?: number): number {
  // Most colours are plain numbers up to 255, and need no list of parts. Whole ones need no call.
  if (typeof a === 'number' && style.isPlainRgb) {
    const red = a === (a & 255) ? a : level(a);
    if (c === undefined)
      return (b === undefined ? OPAQUE : level(b ?? 255) << 24) | ((red | 0) * GREY);
    const green = b === ((b as number) & 255) ? b : level(b ?? 0);
    const blue = c === (c & 255) ? c : level(c);
    return (d === undefined ? OPAQUE : level(d ?? 255) << 24) | (red << 16) | (green << 8) | blue;
  }
  const parts = partsOf(a, b, c, d);
  return (
    (level(parts[3] * 255) << 24) |
    (level(parts[0] * 255) << 16) |
    (level(parts[1] * 255) << 8) |
    level(parts[2] * 255)
  );
}

export class Color {
  readonly parts: Parts;
  readonly mode = style.colourMode;
  readonly maxes = style.maxes;

  constructor(parts: Parts) {
    this.parts = [parts[0], parts[1], parts[2], parts[3]];
  }

  get levels(): number[] {
    const { parts } = this;
    const { round } = Math;
    return [
      round(parts[0] * 255),
      round(parts[1] * 255),
      round(parts[2] * 255),
      round(parts[3] * 255),
    ];
  }

  setRed(value: number): void {
    this.parts[0] = share(value / this.maxes.rgb[0]);
  }

  setGreen(value: number): void {
    this.parts[1] = share(value / this.maxes.rgb[1]);
  }

  setBlue(value: number): void {
    this.parts[2] = share(value / this.maxes.rgb[2]);
  }

  setAlpha(value: number): void {
    this.parts[3] = share(value / this.maxes[this.mode][3]);
  }

  toString(format?: string): string {
    const { levels } = this;
    if (!format?.startsWith('#')) return `rgba(${levels.slice(0, 3)},${this.parts[3]})`;
    const digits = levels.map((value) => value.toString(16).padStart(2, '0'));
    return `#${digits.slice(0, format.endsWith('a') ? 4 : 3).join('')}`;
  }
}

function color(a: unknown, b?: number, c?: number, d?: number): Color {
  return a instanceof Color ? a : new Color(partsOf(a, b, c, d));
}

function partIn(mode: ColourMode, index: number, value: unknown): number {
  const { parts, maxes } = color(value);
  return (mode === 'rgb' ? parts : toMode(mode, parts))[index] * maxes[mode][index];
}

const hueMode = (value: unknown): ColourMode => (color(value).mode === 'hsb' ? 'hsb' : 'hsl');

export const colourFunctions = {
  color,
  red: (value: unknown) => partIn('rgb', 0, value),
  green: (value: unknown) => partIn('rgb', 1, value),
  blue: (value: unknown) => partIn('rgb', 2, value),
  hue: (value: unknown) => partIn(hueMode(value), 0, value),
  saturation: (value: unknown) => partIn(hueMode(value), 1, value),
  brightness: (value: unknown) => partIn('hsb', 2, value),
  lightness: (value: unknown) => partIn('hsl', 2, value),
  alpha(value: unknown): number {
    const { parts, maxes, mode } = color(value);
    return parts[3] * maxes[mode][3];
  },

  lerpColor(start: unknown, end: unknown, amount: number): Color {
    const mode = style.colourMode;
    const [from, to] = [start, end].map((value) => {
      const { parts } = color(value);
      return [...toMode(mode, parts), parts[3]];
    });
    // Hues go the short way round.
    if (mode !== 'rgb') to[0] -= Math.round(to[0] - from[0]);
    return new Color(
      fromMode(
        mode,
        from.map((part, i) => part + (to[i] - part) * constrain(amount, 0, 1)),
      ),
    );
  },

  paletteLerp(stops: [colour: unknown, at: number][], amount: number): Color {
    const next = stops.findIndex(([, at]) => amount < at);
    if (next <= 0) return color(stops[next === 0 ? 0 : stops.length - 1][0]);
    const [[from, start], [to, end]] = stops.slice(next - 1);
    return colourFunctions.lerpColor(from, to, (amount - start) / (end - start));
  },

  colorMode(mode: ColourMode, ...given: number[]): void {
    if (!Object.hasOwn(style.maxes, mode)) return;
    const maxes = style.maxes[mode].map((old, i) => given[given.length === 1 ? 0 : i] ?? old);
    style.colourMode = mode;
    style.maxes = { ...style.maxes, [mode]: maxes };
    style.isPlainRgb = mode === 'rgb' && maxes.every((max) => max === 255);
  },
};
