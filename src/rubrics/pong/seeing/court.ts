import { colourGap, type Point, type Seen, type Snapshot } from '../../../checks';

export type Side = 'left' | 'right';
export const SIDES = ['left', 'right'] as const;
export const OPPOSITE = { left: 'right', right: 'left' } as const;
export const OPAQUE = 255;
/** A border may be drawn this far in from the top or the bottom. */
export const DEEPEST_BORDER = 60;

export interface Look extends Seen {
  /** Such a ball is only the newest circle of a jumbled trail, and has no one size. */
  isShapeless?: boolean;
  /** The top and bottom pieces of a paddle that is built from several. */
  ends?: [Seen, Seen];
}

/** How the ball and the paddles look in this sketch. */
export type Cast = Partial<Record<'ball' | Side, Look>>;

export function bySide<T>(make: (side: Side) => T): Record<Side, T> {
  return { left: make('left'), right: make('right') };
}

export function halfOf({ x }: Point, { picture }: Snapshot): Side {
  return x < picture.width / 2 ? 'left' : 'right';
}

export function distance(a: Point, b: Point = { x: 0, y: 0 }): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function sizeGap(
  a: Pick<Seen, 'width' | 'height'>,
  b: Pick<Seen, 'width' | 'height'>,
): number {
  return Math.max(Math.abs(a.width - b.width), Math.abs(a.height - b.height));
}

export function opacityOf({ colour }: Seen): number {
  return (colour?.a ?? OPAQUE) / OPAQUE;
}

/** In pixels of size. A wholly different colour counts as one, since a thing may change colour. */
export function unlikeness(a: Seen, b: Seen): number {
  const hue = a.colour && b.colour ? colourGap(a.colour, b.colour) / OPAQUE : 0;
  return sizeGap(a, b) + hue + 4 * Math.abs(opacityOf(a) - opacityOf(b));
}
