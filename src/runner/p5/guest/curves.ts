// Shapes made of vertices. p5 2 gives curves their points one at a time, and calls some splines.
import { curvePoint } from '../../drawing/outlines';
import { sharedDrawing } from '../../guest/drawing';
import { sendOne } from '../../guest/pen';
import { Call } from '../../sandbox/protocol';

type Point = [x: number, y: number];

/** p5's constants for `beginShape()`, in the order of `VERTEX_KINDS`. */
const SHAPE_KINDS: unknown[] = [undefined, 0, 1, 4, 5, 6, 'quads', 'quad_strip'];
const { vertex, bezierVertex, quadraticVertex } = sharedDrawing;

const spline = { ends: 'include', tightness: 0 };
let order = 3;
let last: Point | undefined;
/** The points of a curve that is not yet whole. */
let controls: number[] = [];
let knots: Point[] = [];

function addVertex(x: number, y: number): void {
  if (knots.length > 0) endSpline(false);
  vertex(x, y);
  last = [x, y];
}

/** Sends the spline as the Bézier curves that it is made of. */
function endSpline(isClosed: boolean): void {
  const given = last ? [last, ...knots] : knots;
  const isLoop = isClosed && !last && spline.ends === 'include';
  let points = given;
  if (isLoop) points = [given[given.length - 1], ...given, given[0], given[1] ?? given[0]];
  else if (spline.ends === 'include') points = [given[0], ...given, given[given.length - 1]];
  knots = [];
  if (points.length < 4) return;
  if (!last) addVertex(...points[1]);
  const pull = (1 - spline.tightness) / 6;
  for (let i = 3; i < points.length; i++) {
    const [a, b, c, d] = points.slice(i - 3, i + 1);
    const leaving = b.map((value, axis) => value + (c[axis] - a[axis]) * pull);
    const arriving = c.map((value, axis) => value - (d[axis] - b[axis]) * pull);
    bezierVertex(...leaving, ...arriving, ...c);
    last = c;
  }
}

function endOutline(mode?: unknown): void {
  if (knots.length > 0) endSpline(mode === 'close');
  last = undefined;
  controls = [];
}

function curveTangent(a: number, b: number, c: number, d: number, t: number): number {
  return (c - a) / 2 + (2 * a - 5 * b + 4 * c - d) * t + 1.5 * (3 * (b - c) + d - a) * t * t;
}

export const curveFunctions = {
  beginShape(kind?: unknown): void {
    knots = [];
    endOutline();
    sendOne(Call.BeginShape, Math.max(0, SHAPE_KINDS.indexOf(kind)));
  },
  endShape(mode?: unknown): void {
    endOutline(mode);
    sendOne(Call.EndShape, Number(mode === 'close'));
  },
  beginContour(): void {
    endOutline();
    sharedDrawing.beginContour();
  },
  endContour(mode?: unknown): void {
    endOutline(mode);
    sharedDrawing.endContour();
  },
  vertex: addVertex,
  bezierVertex(...numbers: number[]): void {
    if (numbers.length >= 6) return bezierVertex(...numbers);
    const [x, y] = numbers;
    if (knots.length > 0) endSpline(false);
    if (!last || order === 1) return addVertex(x, y);
    if (controls.push(x, y) < 2 * order) return;
    (order === 2 ? quadraticVertex : bezierVertex)(...controls.splice(0));
    last = [x, y];
  },
  bezierOrder: (chosen?: number) => (order = chosen ?? order),
  splineVertex: (x: number, y: number) => void knots.push([x, y]),
  spline(...numbers: number[]): void {
    curveFunctions.beginShape();
    for (let i = 0; i < 8; i += 2) knots.push([numbers[i], numbers[i + 1]]);
    curveFunctions.endShape();
  },
  splineProperty(name: keyof typeof spline, value?: unknown): unknown {
    return value === undefined ? spline[name] : Reflect.set(spline, name, value);
  },
  splineProperties: (values?: object) => ({ ...Object.assign(spline, values) }),
  splinePoint: curvePoint,
  splineTangent: curveTangent,
  curveTangent,
};
