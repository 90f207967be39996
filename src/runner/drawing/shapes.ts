import type { Point, Size } from '../../games/core/geometry';

export const OPAQUE = 255;

/** All four parts are whole numbers from 0 to 255. */
export interface Colour {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

export interface Stroke {
  readonly colour: Colour;
  readonly weight: number;
  readonly cap: 'round' | 'butt' | 'square';
  /** With none, corners are sharp. */
  readonly join?: 'round' | 'bevel';
}

export interface Painted {
  fill: Colour | null;
  stroke: Stroke | null;
}

export interface Background {
  kind: 'background';
  colour: Colour;
}

/** Upright, from its top left corner, never of negative size. A slanted one becomes a path. */
export interface Rect extends Painted, Point, Size {
  kind: 'rect';
  cornerRadius: number;
}

/** From its centre, never of negative size. A `point()` is an ellipse too. */
export interface Ellipse extends Painted, Point, Size {
  kind: 'ellipse';
}

export interface Line {
  kind: 'line';
  from: Point;
  to: Point;
  stroke: Stroke;
}

/** Triangles, quads, arcs, curves and `beginShape()`, as straight pieces. */
export interface Path extends Painted {
  kind: 'path';
  points: Point[];
  closed: boolean;
}

/** One line of text. `y` is its baseline, and `x` is its left end, middle or right end. */
export interface Text extends Point {
  kind: 'text';
  text: string;
  align: 'left' | 'center' | 'right';
  size: number;
  /** From a fixed table, so that it is the same on every machine. */
  width: number;
  /** Clockwise about (x, y), in radians. */
  angle: number;
  fill: Colour;
}

/** Something drawn, in canvas pixels: modes and transforms have been applied. */
export type Shape = Background | Rect | Ellipse | Line | Path | Text;

/** Shapes on a canvas, in the order that they were drawn. */
export interface Drawing extends Size {
  shapes: Shape[];
}

export function isOpaqueRect(shape: Shape): shape is Rect {
  return shape.kind === 'rect' && shape.fill?.a === OPAQUE;
}
