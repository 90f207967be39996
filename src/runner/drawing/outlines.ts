// Curves as straight pieces, short enough to look smooth.
import type { Box, Point } from '../../games/core/geometry';

export const FULL_TURN = 2 * Math.PI;
const PIECES_PER_TURN = 64;
const PIECES_PER_CURVE = 20;

/** Clockwise along the ellipse that fills `box`, for at most a full turn. */
export function arcPoints(box: Box, start: number, sweep: number): Point[] {
  const pieces = Math.max(1, Math.ceil((sweep / FULL_TURN) * PIECES_PER_TURN));
  const points: Point[] = [];
  for (let i = 0; i <= pieces; i++) {
    const angle = start + (sweep * i) / pieces;
    points.push({
      x: box.x + (box.width * (1 + Math.cos(angle))) / 2,
      y: box.y + (box.height * (1 + Math.sin(angle))) / 2,
    });
  }
  return points;
}

/** `radii` go clockwise from the top left corner. */
export function rectPoints({ x, y, width, height }: Box, radii: readonly number[]): Point[] {
  const quarter = FULL_TURN / 4;
  return radii.flatMap((radius, i) => {
    const span = 2 * radius;
    const corner = {
      x: i === 1 || i === 2 ? x + width - span : x,
      y: i >= 2 ? y + height - span : y,
    };
    return radius === 0
      ? corner
      : arcPoints({ ...corner, width: span, height: span }, (i + 2) * quarter, quarter);
  });
}

/** One coordinate of a Bézier curve from `a` to `d`, at `t` from 0 to 1. */
export function bezierPoint(a: number, b: number, c: number, d: number, t: number): number {
  const u = 1 - t;
  return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
}

/** One coordinate of a Catmull-Rom curve from `b` to `c`, at `t` from 0 to 1. */
export function curvePoint(
  a: number,
  b: number,
  c: number,
  d: number,
  t: number,
  tightness = 0,
): number {
  const pull = (1 - tightness) / 6;
  return bezierPoint(b, b + (c - a) * pull, c - (d - b) * pull, c, t);
}

/** The points of a curve, after its first. */
export function trace(curve: typeof bezierPoint, [a, b, c, d]: readonly Point[]): Point[] {
  const points: Point[] = [];
  for (let i = 1; i <= PIECES_PER_CURVE; i++) {
    const t = i / PIECES_PER_CURVE;
    points.push({ x: curve(a.x, b.x, c.x, d.x, t), y: curve(a.y, b.y, c.y, d.y, t) });
  }
  return points;
}
