import { CONSTANTS } from '../library/constants';
import { Call } from '../../sandbox/protocol';
import { applyMatrix, caller, rotate, sharedDrawing, shearX, shearY } from '../../guest/drawing';
import { raise } from '../java/errors';
import * as pen from '../../guest/pen';
import { send, sendOne } from '../../guest/pen';
import * as styles from '../../guest/style';
import { style } from './state';

const C = CONSTANTS;
// Processing's constants, in the order of the protocol's lists.
const CAPS = [C.ROUND, C.SQUARE, C.PROJECT];
const JOINS = [C.MITER, C.ROUND, C.BEVEL];
const SHAPE_KINDS = [
  C.POLYGON,
  C.POINTS,
  C.LINES,
  C.TRIANGLES,
  C.TRIANGLE_STRIP,
  C.TRIANGLE_FAN,
  C.QUADS,
  C.QUAD_STRIP,
];

const DEEPEST_MATRICES = 32;

function pushMatrix(): void {
  if (styles.pushMatrix() <= DEEPEST_MATRICES) return;
  styles.popMatrix();
  raise(
    'RuntimeException',
    `pushMatrix() was called more than ${DEEPEST_MATRICES} times without popMatrix()`,
  );
}

function popMatrix(): void {
  if (!styles.popMatrix())
    raise('RuntimeException', 'popMatrix() has no pushMatrix() to go with it');
}

const { pushStyle } = styles;

function popStyle(): void {
  if (!styles.popStyle()) raise('RuntimeException', 'popStyle() has no pushStyle() to go with it');
}

export const drawingFunctions = {
  ...sharedDrawing,
  ...{ rotate, shearX, shearY, pushMatrix, popMatrix, pushStyle, popStyle },
  rect: pen.rect,
  ellipse: pen.ellipse,
  square: (x: number, y: number, side: number) => pen.rect(x, y, side, side),
  arc: (
    x: number,
    y: number,
    width: number,
    height: number,
    start: number,
    stop: number,
    mode = 0,
  ) => send(Call.Arc, x, y, width, height, start, stop, mode),
  beginShape: (kind = C.POLYGON) => sendOne(Call.BeginShape, SHAPE_KINDS.indexOf(kind)),
  endShape: (mode?: number) => sendOne(Call.EndShape, Number(mode === C.CLOSE)),
  rectMode: (mode: number) => sendOne(Call.RectMode, (style.rectMode = mode)),
  ellipseMode: (mode: number) => sendOne(Call.EllipseMode, (style.ellipseMode = mode)),
  imageMode: (mode: number) => sendOne(Call.ImageMode, mode),
  strokeWeight: (weight: number) => sendOne(Call.StrokeWeight, (style.strokeWeight = weight)),
  strokeCap: (cap: number) => sendOne(Call.StrokeCap, CAPS.indexOf((style.strokeCap = cap))),
  strokeJoin: (join: number) => sendOne(Call.StrokeJoin, JOINS.indexOf((style.strokeJoin = join))),
  curveTangent: (a: number, b: number, c: number, d: number, t: number) =>
    (c - a + 2 * t * (2 * a - 5 * b + 4 * c - d) + 3 * t * t * (3 * (b - c) + d - a)) / 2,
  roundedRect: caller(Call.RoundedRect, 8),
  /** Processing lists a matrix by rows, and a canvas by columns. */
  applyMatrix: (a: number, c: number, e: number, b: number, d: number, f: number) =>
    applyMatrix(a, b, c, d, e, f),
  push(): void {
    pushStyle();
    pushMatrix();
  },
  pop(): void {
    popStyle();
    popMatrix();
  },
};
