// The drawing functions that are the same in Processing and p5.
import { bezierPoint, curvePoint } from '../drawing/outlines';
import { Call } from '../sandbox/protocol';
import { nothing } from './host';
import { circle, line, send, sendBare, sendOne, twoNumberCall } from './pen';

/** What a sketch is told of the screen, on every machine. */
export const SCREEN = { width: 1920, height: 1080 };

/** Sends the first `count` numbers that it is given. */
export function caller(call: Call, count: number): (...numbers: number[]) => void {
  return (...numbers) => {
    numbers.length = count;
    send(call, ...numbers);
  };
}

export const applyMatrix = caller(Call.ApplyMatrix, 6);
const vertex = twoNumberCall(Call.Vertex);
const curveVertex = twoNumberCall(Call.CurveVertex);
const bezierVertex = caller(Call.BezierVertex, 6);

function polygon(corners: number): (...numbers: number[]) => void {
  return (...numbers) => {
    sendOne(Call.BeginShape, 0);
    for (let i = 0; i < corners; i++) vertex(numbers[2 * i], numbers[2 * i + 1]);
    sendOne(Call.EndShape, 1);
  };
}

export const rotate = (radians: number): void => sendOne(Call.Rotate, radians);
export const shearX = (radians: number): void => applyMatrix(1, 0, Math.tan(radians), 1, 0, 0);
export const shearY = (radians: number): void => applyMatrix(1, Math.tan(radians), 0, 1, 0, 0);

export const sharedDrawing = {
  line,
  vertex,
  curveVertex,
  bezierVertex,
  quadraticVertex: caller(Call.QuadraticVertex, 4),
  point: twoNumberCall(Call.Point),
  circle,
  triangle: polygon(3),
  quad: polygon(4),
  bezier(x: number, y: number, ...rest: number[]): void {
    sendOne(Call.BeginShape, 0);
    vertex(x, y);
    bezierVertex(...rest);
    sendOne(Call.EndShape, 0);
  },
  curve(...numbers: number[]): void {
    sendOne(Call.BeginShape, 0);
    for (let i = 0; i < 8; i += 2) curveVertex(numbers[i], numbers[i + 1]);
    sendOne(Call.EndShape, 0);
  },
  bezierPoint,
  curvePoint,
  bezierTangent: (a: number, b: number, c: number, d: number, t: number) =>
    3 * ((1 - t) ** 2 * (b - a) + 2 * t * (1 - t) * (c - b) + t * t * (d - c)),
  noFill: () => sendBare(Call.NoFill),
  noStroke: () => sendBare(Call.NoStroke),
  strokeWeight: (weight: number) => sendOne(Call.StrokeWeight, weight),
  resetMatrix: () => sendBare(Call.ResetMatrix),
  translate: twoNumberCall(Call.Translate),
  scale: (x: number, y = x) => send(Call.ApplyMatrix, x, 0, 0, y, 0, 0),

  beginContour: () => sendBare(Call.BeginContour),
  endContour: () => sendBare(Call.EndContour),
  curveTightness: (tightness: number) => sendOne(Call.CurveTightness, tightness),
  clip: caller(Call.Clip, 4),
  noClip: () => sendBare(Call.NoClip),
  noTint: () => sendBare(Call.NoTint),
  smooth: () => sendOne(Call.Smooth, 1),
  noSmooth: () => sendOne(Call.Smooth, 0),

  // These change no shape's place or colour.
  cursor: nothing,
  noCursor: nothing,
  bezierDetail: nothing,
  curveDetail: nothing,
};
