import { minBy } from 'es-toolkit';
import { colourGap, type Point, type Seen, type Snapshot } from '../../../checks';
import type { Rules } from '../settings';

export type Side = 'left' | 'right';
export const SIDES = ['left', 'right'] as const;
export const OPPOSITE = { left: 'right', right: 'left' } as const;
export const OPAQUE = 255;
/** A border may be drawn this far in from the top or the bottom. */
export const DEEPEST_BORDER = 60;

/** A shapeless ball is only the newest circle of a jumbled trail, and has no one size. */
export type Look = Seen & { isShapeless?: boolean };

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

/** The paddle is a tall shape near its edge: one that a key moved, or else the most like a paddle. */
export function findPaddle(
  picture: Snapshot,
  side: Side,
  moved: Set<Seen>,
  { sizes }: Rules,
): Seen | undefined {
  const { width, height } = picture.picture;
  const tall = picture.shapes({
    x: side === 'left' ? [0, width / 4] : [width - width / 4, width],
    height: [sizes.paddle.height / 4, height / 2],
    where: (shape) => shape.kind !== 'text' && shape.height > 1.5 * shape.width,
  });
  const steered = tall.filter((shape) => moved.has(shape));
  const fromEdge = ({ x }: Seen): number => Math.min(x, width - x);
  return minBy(
    steered.length > 0
      ? steered
      : tall.filter((shape) => sizeGap(shape, sizes.paddle) < sizes.paddle.height / 2),
    (shape) => (sizeGap(shape, sizes.paddle) + fromEdge(shape)) / opacityOf(shape),
  );
}

/** Where the paddle is now. A canvas that is not cleared has old copies too, so the newest wins. */
export function paddleIn(picture: Snapshot, paddle?: Seen): Seen | undefined {
  if (!paddle) return undefined;
  const alike = picture.drawn({
    kind: paddle.kind,
    height: [paddle.height / 2, paddle.height * 1.5],
    where: (shape) =>
      sizeGap(shape, paddle) < paddle.height / 2 && Math.abs(shape.x - paddle.x) < paddle.height,
  });
  return minBy(
    alike.reverse(),
    (shape) => unlikeness(shape, paddle) + Math.abs(shape.x - paddle.x) / 2,
  );
}
