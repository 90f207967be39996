import type { Box, Point, Size } from '../../games/core/geometry';

export const OPAQUE = 255;

/** All four parts are whole numbers from 0 to 255. */
export interface Colour {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

export const WHITE: Colour = { r: 255, g: 255, b: 255, a: OPAQUE };
/** What Processing shows where nothing has been drawn. */
export const BARE_CANVAS: Colour = { r: 204, g: 204, b: 204, a: OPAQUE };

export function colourOf(argb: number): Colour {
  return { r: (argb >> 16) & 255, g: (argb >> 8) & 255, b: argb & 255, a: argb >>> 24 };
}

export interface Stroke {
  readonly colour: Colour;
  readonly weight: number;
  readonly cap: 'round' | 'butt' | 'square';
  /** With none, corners are sharp. */
  readonly join?: 'round' | 'bevel';
  /** p5 centres a line on its place. Processing runs it through the middles of the pixels. */
  readonly isCentred?: boolean;
  /** The lengths of a dash and of the gap after it. */
  readonly dash?: readonly number[];
}

export interface Painted {
  fill: Colour | null;
  stroke: Stroke | null;
}

export interface Background {
  kind: 'background';
  colour: Colour;
  /** `clear()` leaves nothing at all. `colour` is then the page's, which shows through. */
  isClear?: boolean;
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
  /** Each cuts a hole, if it winds the other way from `points`. */
  contours?: Point[][];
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
  /** With none, it is in the usual font. */
  lettering?: Lettering;
}

export interface Lettering {
  family?: string;
  isBold?: boolean;
  isItalic?: boolean;
  /** For a font that is made of pictures, as Processing's `.vlw` files are: by character code. */
  glyphs?: Record<number, Glyph>;
}

/** Its place, from the pen on the baseline, and its `advance` are in ems. */
export interface Glyph extends Box {
  advance: number;
  picture: Bitmap;
}

interface Pictured extends Size {
  /** The file that it came from, while it is unchanged. */
  name?: string;
  /** True only if every pixel is known to be. */
  isOpaque: boolean;
}

export interface Bitmap extends Pictured {
  /** Red, green, blue and alpha, row by row. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** Shapes over an earlier picture. They become pixels only if someone looks. */
export interface Painting extends Pictured {
  under?: Picture;
  shapes: readonly Shape[];
}

/** Small enough to keep in a report, and fit for JSON. */
export interface Thumbnail extends Pictured {
  /** A bitmap's pixels, deflated, in base 64. */
  packed: string;
}

/** A picture never changes, so any number of frames and runs can share one. */
export type Picture = Bitmap | Painting | Thumbnail;

/** Its box is the upright one around it. */
export interface Image extends Box {
  kind: 'image';
  picture: Picture;
  /** The part of the picture that is shown. */
  source: Box;
  /** The canvas API's six numbers, which take a square of side 1 to where it is shown. */
  matrix: [number, number, number, number, number, number];
  tint: Colour | null;
  /** After `noSmooth()`, enlarged pixels stay square. */
  isSmooth: boolean;
  fill?: undefined;
  stroke?: undefined;
}

export const BLENDS = [
  ...(['blend', 'add', 'darkest', 'lightest', 'difference', 'exclusion', 'multiply'] as const),
  ...([
    'screen',
    'replace',
    'overlay',
    'hardLight',
    'softLight',
    'dodge',
    'burn',
    'erase',
  ] as const),
];
export type Blend = (typeof BLENDS)[number];

export interface Effects {
  /** With none, it is simply painted over what is there. */
  blend?: Blend;
  /** Only the part inside this outline shows. */
  clip?: Point[];
}

/** Something drawn, in canvas pixels: modes and transforms have been applied. */
export type Shape = (Background | Rect | Ellipse | Line | Path | Text | Image) & Effects;

/** Shapes on a canvas, in the order that they were drawn. */
export interface Drawing extends Size {
  shapes: Shape[];
}

export function isOpaqueRect(shape: Shape): shape is Rect {
  return shape.kind === 'rect' && shape.fill?.a === OPAQUE && !shape.blend && !shape.clip;
}
