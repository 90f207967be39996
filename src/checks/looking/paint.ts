// Which colour a shape puts on a point. It is worked out from the shape, and not read from a
// canvas, so that every machine gives the same answer.
import type { Box, Point } from '../../games/core/geometry';
import { colourOfImageAt } from '../../runner/drawing/images';
import type { Colour, Ellipse, Path, Rect, Shape } from '../../runner/drawing/shapes';

/** The colour that a shape is known by: its fill, or else its outline. */
export function inkOf(shape: Shape): Colour | undefined {
  if (shape.kind === 'background') return shape.colour;
  if (shape.kind === 'text') return shape.fill;
  if (shape.kind === 'line') return shape.stroke.colour;
  return shape.fill?.a ? shape.fill : shape.stroke?.colour;
}

/** Letters are mostly gaps, so text paints no point. */
export function paintAt(shape: Shape, point: Point): Colour | undefined {
  if (shape.kind === 'background') return shape.colour;
  if (shape.kind === 'text') return undefined;
  if (shape.kind === 'image') return colourOfImageAt(shape, point);
  if (shape.kind === 'line') {
    const isOnLine = distanceToPiece(point, shape.from, shape.to) <= shape.stroke.weight / 2;
    return isOnLine ? shape.stroke.colour : undefined;
  }
  const depth = depthInside(shape, point);
  const { stroke, fill } = shape;
  if (stroke?.colour.a && Math.abs(depth) < stroke.weight / 2) return stroke.colour;
  return depth >= 0 ? (fill ?? undefined) : undefined;
}

const SHARES = [0.5, 0.15, 0.85];

/** Points of a shape at which to ask whether it shows: across the box, and along its outline. */
export function samplesOf(shape: Shape, { x, y, width, height }: Box): Point[] {
  const inside = SHARES.flatMap((down) =>
    SHARES.map((across) => ({ x: x + across * width, y: y + down * height })),
  );
  if (shape.kind === 'line') return [...inside, shape.from, shape.to];
  if (shape.kind === 'path') return [...inside, ...shape.points];
  if (!('stroke' in shape && shape.stroke)) return inside;
  const [middle, centre] = [y + height / 2, x + width / 2];
  const outline = [
    { x, y: middle },
    { x: x + width, y: middle },
    { x: centre, y },
    { x: centre, y: y + height },
  ];
  return [...inside, ...outline];
}

/** How far a point is from the outline. It is negative outside. */
function depthInside(shape: Rect | Ellipse | Path, point: Point): number {
  const { x, y } = point;
  if (shape.kind === 'rect') {
    const { width, height } = shape;
    return Math.min(x - shape.x, y - shape.y, shape.x + width - x, shape.y + height - y);
  }
  if (shape.kind === 'ellipse') {
    const reach = 2 * length((x - shape.x) / shape.width, (y - shape.y) / shape.height);
    return ((1 - reach) * Math.min(shape.width, shape.height)) / 2;
  }
  const { points, closed } = shape;
  let nearest = Infinity;
  let isInside = false;
  points.forEach((from, i) => {
    const to = points[(i + 1) % points.length];
    if (closed || i + 1 < points.length) {
      nearest = Math.min(nearest, distanceToPiece(point, from, to));
    }
    // A ray from a point that is inside crosses the outline an odd number of times.
    const crossingX = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    if (from.y > y !== to.y > y && x < crossingX) isInside = !isInside;
  });
  return isInside ? nearest : -nearest;
}

function distanceToPiece({ x, y }: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down);
  const share = Math.min(Math.max(along || 0, 0), 1);
  return length(x - from.x - share * across, y - from.y - share * down);
}

function length(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}
