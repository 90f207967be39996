import { colord, extend } from 'colord';
import colourNames from 'colord/plugins/names';
import { OPAQUE, type Colour } from '../../runner/drawing/shapes';

extend([colourNames]);

/** A colour, or its CSS name or code: `'red'`, `'#ff0000'`. */
export type ColourName = Colour | string;

export function colour(name: ColourName): Colour {
  if (typeof name !== 'string') return name;
  if (!colord(name).isValid()) throw new Error(`"${name}" is not a colour.`);
  const { r, g, b, a } = colord(name).toRgb();
  return { r, g, b, a: Math.round(a * OPAQUE) };
}

/** The widest gap between two colours in red, green or blue: from 0 to 255. */
export function colourGap(first: ColourName, second: ColourName): number {
  const a = colour(first);
  const b = colour(second);
  return Math.max(Math.abs(a.r - b.r), Math.abs(a.g - b.g), Math.abs(a.b - b.b));
}

/** Wide enough for a code such as `#ff0000` to find most people's red. */
const NEAR_GAP = 64;
/** In degrees. Red, orange and yellow are a little further apart than this. */
const NEAR_HUE = 18;

/** Whether a person would say that it is that colour. A name covers its darker and paler shades. */
export function looksLike(seen: Colour, wanted: ColourName): boolean {
  if (colourGap(seen, wanted) <= NEAR_GAP) return true;
  if (typeof wanted !== 'string' || !/^[a-z]+$/i.test(wanted)) return false;
  const [a, b] = [colord({ ...seen, a: 1 }).toHsl(), colord(wanted).toHsl()];
  const isVivid = ({ s, l }: typeof a): boolean => s >= 45 && l >= 20 && l <= 75;
  return isVivid(a) && isVivid(b) && 180 - Math.abs(Math.abs(a.h - b.h) - 180) <= NEAR_HUE;
}

export function paintOver(under: Colour, over: Colour): Colour {
  const mix = (below: number, above: number): number =>
    Math.round(below + ((above - below) * over.a) / OPAQUE);
  return { r: mix(under.r, over.r), g: mix(under.g, over.g), b: mix(under.b, over.b), a: OPAQUE };
}

export function colourText({ r, g, b }: Colour): string {
  return colord({ r, g, b }).toHex();
}
