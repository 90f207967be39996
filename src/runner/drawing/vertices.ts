import type { Point } from '../../games/core/geometry';
import { bezierPoint, curvePoint, trace } from './outlines';

/** For each kind of `beginShape()`: which vertices make a piece, and how far on the next starts. */
const PATTERNS = {
  points: { corners: [0], step: 1 },
  lines: { corners: [0, 1], step: 2 },
  triangles: { corners: [0, 1, 2], step: 3 },
  triangleStrip: { corners: [0, 1, 2], step: 1 },
  triangleFan: { corners: [0, 1, 2], step: 1 },
  quads: { corners: [0, 1, 2, 3], step: 4 },
  quadStrip: { corners: [0, 1, 3, 2], step: 2 },
};

export type VertexKind = 'polygon' | keyof typeof PATTERNS;

/** The vertices between `beginShape()` and `endShape()`. */
export class Vertices {
  points: Point[] = [];
  contours: Point[][] = [];
  /** The outline, while `points` is a contour. */
  private outline?: Point[];
  private guides: Point[] = [];

  constructor(readonly kind: VertexKind) {}

  copy(): Vertices {
    const copy = new Vertices(this.kind);
    copy.points = [...this.points];
    copy.guides = [...this.guides];
    copy.contours = [...this.contours];
    copy.outline = this.outline && [...this.outline];
    return copy;
  }

  add(point: Point): void {
    this.points.push(point);
    this.guides = [];
  }

  beginContour(): void {
    this.endContour();
    [this.outline, this.points, this.guides] = [this.points, [], []];
  }

  endContour(): void {
    if (!this.outline) return;
    this.contours.push(this.points);
    [this.outline, this.points, this.guides] = [undefined, this.outline, []];
  }

  addBezier(first: Point, second: Point, end: Point): void {
    const start = this.points.at(-1) ?? first;
    this.points.push(...trace(bezierPoint, [start, first, second, end]));
  }

  addQuadratic(control: Point, end: Point): void {
    const near = ({ x, y }: Point): Point => ({
      x: (x + 2 * control.x) / 3,
      y: (y + 2 * control.y) / 3,
    });
    this.addBezier(near(this.points.at(-1) ?? control), near(end), end);
  }

  /** The first and last of a row of these only guide the curve. */
  addCurve(point: Point, tightness: number): void {
    this.guides.push(point);
    if (this.guides.length === 4) this.points.push(this.guides[1]);
    if (this.guides.length < 4) return;
    const curve: typeof bezierPoint = (a, b, c, d, t) => curvePoint(a, b, c, d, t, tightness);
    this.points.push(...trace(curve, this.guides.slice(-4)));
  }

  pieces(): Point[][] {
    const { kind, points } = this;
    if (kind === 'polygon') return points.length > 0 ? [points] : [];
    const { corners, step } = PATTERNS[kind];
    const pieces: Point[][] = [];
    for (let first = 0; first + corners.length <= points.length; first += step) {
      const piece = corners.map((corner) => points[first + corner]);
      if (kind === 'triangleFan') piece[0] = points[0];
      pieces.push(piece);
    }
    return pieces;
  }
}
