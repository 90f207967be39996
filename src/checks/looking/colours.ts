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
  const [a, b] = [colour(first), colour(second)];
  return Math.max(Math.abs(a.r - b.r), Math.abs(a.g - b.g), Math.abs(a.b - b.b));
}

export function paintOver(under: Colour, over: Colour): Colour {
  const mix = (below: number, above: number): number =>
    Math.round(below + ((above - below) * over.a) / OPAQUE);
  return { r: mix(under.r, over.r), g: mix(under.g, over.g), b: mix(under.b, over.b), a: OPAQUE };
}

export function colourText({ r, g, b }: Colour): string {
  return colord({ r, g, b }).toHex();
}
