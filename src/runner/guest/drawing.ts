// The drawing functions that are the same in Processing and p5.
import { bezierPoint, curvePoint } from '../drawing/outlines';
import { Call } from '../sandbox/protocol';
import { nothing, skip } from './host';
import { ellipse, line, send, sendOne } from './pen';

/** What a sketch is told of the screen, on every machine. */
export const SCREEN = { width: 1920, height: 1080 };
/** Stands in for a background picture, so that each frame still covers the last. */
export const PICTURE_GREY = 0xffcccccc;

/** Sends the first `count` numbers that it is given. */
export function caller(call: Call, count: number): (...numbers: number[]) => void {
  return (...numbers) => {
    numbers.length = count;
    send(call, ...numbers);
  };
}

export const applyMatrix = caller(Call.ApplyMatrix, 6);
const vertex = caller(Call.Vertex, 2);
const curveVertex = caller(Call.CurveVertex, 2);
const bezierVertex = caller(Call.BezierVertex, 6);

function polygon(corners: number): (...numbers: number[]) => void {
  return (...numbers) => {
    sendOne(Call.BeginShape, 0);
    for (let i = 0; i < corners; i++) send(Call.Vertex, numbers[2 * i], numbers[2 * i + 1]);
    sendOne(Call.EndShape, 1);
  };
}

export function rotate(radians: number): void {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  send(Call.ApplyMatrix, cos, sin, -sin, cos, 0, 0);
}

export const shearX = (radians: number): void => applyMatrix(1, 0, Math.tan(radians), 1, 0, 0);
export const shearY = (radians: number): void => applyMatrix(1, Math.tan(radians), 0, 1, 0, 0);

export const sharedDrawing = {
  line,
  vertex,
  curveVertex,
  bezierVertex,
  quadraticVertex: caller(Call.QuadraticVertex, 4),
  point: (x: number, y: number) => send(Call.Point, x, y),
  circle: (x: number, y: number, diameter: number) => ellipse(x, y, diameter, diameter),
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
  noFill: () => send(Call.NoFill),
  noStroke: () => send(Call.NoStroke),
  strokeWeight: (weight: number) => sendOne(Call.StrokeWeight, weight),
  resetMatrix: () => send(Call.ResetMatrix),
  translate: (x: number, y: number) => send(Call.ApplyMatrix, 1, 0, 0, 1, x, y),
  scale: (x: number, y = x) => send(Call.ApplyMatrix, x, 0, 0, y, 0, 0),

  beginContour: () => send(Call.BeginContour),
  endContour: () => send(Call.EndContour),
  curveTightness: (tightness: number) => sendOne(Call.CurveTightness, tightness),
  clip: caller(Call.Clip, 4),
  noClip: () => send(Call.NoClip),
  noTint: () => send(Call.NoTint),
  smooth: () => sendOne(Call.Smooth, 1),
  noSmooth: () => sendOne(Call.Smooth, 0),

  // These change no shape's place or colour.
  cursor: nothing,
  noCursor: nothing,
  bezierDetail: nothing,
  curveDetail: nothing,
  imageMode: nothing,
  tint: nothing,
  image: nothing,
  blendMode: () => skip('blendMode()'),
  filter: () => skip('filter()'),
  save: () => skip('Saving a file'),
  saveStrings: () => skip('Saving a file'),
};
