import type { Point, Size } from '../../../games/core/geometry';
import { boundsOf } from '../../../runner/drawing/bounds';
import type { Colour, Shape } from '../../../runner/drawing/shapes';
import { inkOf } from './ink';

const LARGEST = 80;
const MOST_STRETCH = 1.5;

/** A small round or square shape, from its centre: a ball, a piece of trail, or a decoration. */
export interface Spot extends Point {
  size: number;
  ink: Colour;
  shape: Shape;
}

export function spotsIn(shapes: readonly Shape[], canvas: Size): Spot[] {
  const spots: Spot[] = [];
  for (const shape of shapes) {
    if (shape.kind !== 'ellipse' && shape.kind !== 'rect' && shape.kind !== 'path') continue;
    const { x, y, width, height } = boundsOf(shape, canvas);
    const size = Math.max(width, height);
    const ink = inkOf(shape);
    if (ink && size <= LARGEST && size <= MOST_STRETCH * Math.min(width, height)) {
      const centre = shape.kind === 'ellipse' ? shape : { x: x + width / 2, y: y + height / 2 };
      if (Number.isFinite(x + y)) spots.push({ x: centre.x, y: centre.y, size, ink, shape });
    }
  }
  return spots;
}

export function isSamePlace(a: Point, b: Point, within = 0.01): boolean {
  return Math.abs(a.x - b.x) <= within && Math.abs(a.y - b.y) <= within;
}

export function placeKey({ x, y }: Point): string {
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}
