// Points along the edges of letters. We have no font's curves, so the edges are found in pixels.
import type { Picture } from '../../guest/picture';

export interface OutlinePoint {
  x: number;
  y: number;
  /** The way that the edge runs there, in degrees. */
  alpha: number;
}

const HALF_OPAQUE = 128;
/** Right, down, left and up. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** An edge's direction is taken from the corners this far before and after. */
const SMOOTHING = 3;

/** Each closed edge of what is drawn on the picture, with a point about every `spacing` pixels. */
export function outlinesOf(picture: Picture, spacing: number): OutlinePoint[][] {
  const { width } = picture;
  const pixels = picture.readPixels();
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && x < width && pixels[y * width + x] >>> 24 >= HALF_OPAQUE;
  /** The pixels whose top edges have been walked along. */
  const walked = new Set<number>();

  /** Goes from corner to corner, keeping the ink on its right. */
  function walk(startX: number, startY: number): number[][] {
    const corners: number[][] = [];
    let [x, y, way] = [startX, startY, 0];
    do {
      if (way === 0) walked.add(y * width + x);
      const [dx, dy] = WAYS[way];
      corners.push([x + dx / 2, y + dy / 2]);
      [x, y] = [x + dx, y + dy];
      const isInkAhead = (side: number): boolean =>
        isInk(Math.floor(x + (dx - side * dy) / 2), Math.floor(y + (dy + side * dx) / 2));
      if (isInkAhead(-1)) way = (way + 3) % 4;
      else if (!isInkAhead(1)) way = (way + 1) % 4;
    } while (x !== startX || y !== startY || way !== 0);
    return corners;
  }

  const outlines: OutlinePoint[][] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    if (isInk(x, y) && !isInk(x, y - 1) && !walked.has(at))
      outlines.push(spacedOut(walk(x, y), spacing));
  }
  return outlines.sort((a, b) => a[0].x - b[0].x);
}

function spacedOut(corners: number[][], spacing: number): OutlinePoint[] {
  const near = (index: number): number[] => corners[(index + corners.length) % corners.length];
  const points: OutlinePoint[] = [];
  let toGo = 0;
  corners.forEach(([x, y], i) => {
    const [before, after] = [near(i - SMOOTHING), near(i + SMOOTHING)];
    const alpha = (Math.atan2(after[1] - before[1], after[0] - before[0]) * 180) / Math.PI;
    if (toGo <= 0) {
      points.push({ x, y, alpha });
      toGo += spacing;
    }
    toGo -= Math.hypot(near(i + 1)[0] - x, near(i + 1)[1] - y);
  });
  return points;
}
