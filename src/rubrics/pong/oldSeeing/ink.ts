import { OPAQUE, type Colour, type Shape } from '../../../runner/drawing/shapes';

/** The colour that a shape is known by: its fill, or else its outline. */
export function inkOf(shape: Shape): Colour | undefined {
  if (shape.kind === 'background') return shape.colour;
  if (shape.kind === 'text') return shape.fill;
  if (shape.kind === 'line') return shape.stroke.colour;
  return shape.fill ?? shape.stroke?.colour;
}

/** The widest gap between two colours in red, green or blue: from 0 to 255. */
export function colourGap(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a.r - b.r), Math.abs(a.g - b.g), Math.abs(a.b - b.b));
}

export function paintOver(under: Colour, over: Colour): Colour {
  const mix = (below: number, above: number): number => below + ((above - below) * over.a) / OPAQUE;
  return { r: mix(under.r, over.r), g: mix(under.g, over.g), b: mix(under.b, over.b), a: OPAQUE };
}

export function colourKey(colour: Colour | null | undefined): string {
  return colour ? `${colour.r},${colour.g},${colour.b},${colour.a}` : 'none';
}
