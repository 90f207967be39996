// What crosses the sandbox's wall. Both sides import this file.
import type { Box, Point, Size } from '../../games/core/geometry';
import type { Input } from '../../games/core/input';
import type { Font } from '../drawing/fonts';
import type { Blend } from '../drawing/shapes';
import type { Filter } from '../pictures/filters';
import type { Reach, ReachProblem, Value } from '../drawing/playable';

/** A drawing call is one of these and then its numbers. A colour is packed as 0xAARRGGBB. */
export enum Call {
  /** The number of the picture that the calls after it draw on. The canvas is 0. */
  Target,
  Size,
  Background,
  Fill,
  NoFill,
  Stroke,
  NoStroke,
  StrokeWeight,
  StrokeCap,
  StrokeJoin,
  RectMode,
  EllipseMode,
  TextSize,
  TextLeading,
  TextAlign,
  PushStyle,
  PopStyle,
  PushMatrix,
  PopMatrix,
  ResetMatrix,
  ApplyMatrix,
  Translate,
  Rotate,
  Rect,
  /** A rectangle with a radius for each corner. */
  RoundedRect,
  Ellipse,
  Circle,
  Point,
  Line,
  Arc,
  BeginShape,
  Vertex,
  CurveVertex,
  QuadraticVertex,
  BezierVertex,
  EndShape,
  /** A slot, a length and that many characters. Text that is drawn every frame is sent once. */
  KeepText,
  /** A slot, x, y, width and height. A size that was not given is NaN. */
  Text,
  /** A typeface's number or -1, and whether it is bold and italic. */
  TextFont,
  TextWrap,
  Clear,
  /** x, y and a colour, whatever the style and the transform. */
  Pixel,
  /** A picture's number, four numbers that follow `ImageMode`, and the box of it to show. */
  Image,
  BackgroundImage,
  ImageMode,
  Tint,
  NoTint,
  Smooth,
  BlendMode,
  Clip,
  NoClip,
  Dash,
  CurveTightness,
  BeginContour,
  EndContour,
  /** A picture that the sketch has let go of. */
  Forget,
}

// A choice is sent as its place in one of these lists.
export const MODES = ['corner', 'corners', 'radius', 'center'] as const;
export const CAPS = ['round', 'butt', 'square'] as const;
export const JOINS = ['miter', 'round', 'bevel'] as const;
export const ALIGNS = ['left', 'center', 'right'] as const;
export const BASELINES = ['alphabetic', 'top', 'center', 'bottom'] as const;
export const ARC_MODES = ['slice', 'open', 'chord', 'pie'] as const;
export const VERTEX_KINDS = [
  'polygon',
  'points',
  'lines',
  'triangles',
  'triangleStrip',
  'triangleFan',
  'quads',
  'quadStrip',
] as const;

export const TEXT_SLOTS = 256;
/** More than fits on a canvas. The rest of a longer text is not drawn. */
export const LONGEST_TEXT = 4000;

/** What the sketch's side can ask of ours. There is nothing else. */
export interface Host {
  /** Text goes as JSON, in which every character survives the crossing. */
  print(json: string): void;
  notice(json: string): void;
  /** Answers the request of that name. */
  variables(json: string): void;
  /** Plays this many numbers from the guest's list of drawing calls. */
  draw(count: number): void;
  /** Takes a service's name and arguments in JSON. Bytes, which come last, are used in place. */
  ask(json: string, bytes?: Bytes): string | undefined;
  /** This ends the run, even if the sketch catches what it throws. */
  unsupported(json: string): never;
}

/** The guest gives a buffer, and the host sees that part of the sandbox's memory. */
export type Bytes = ArrayBufferLike | Uint8Array;

export type Services<B = ArrayBufferLike> = RunServices & FileServices<B> & PictureServices<B>;

export interface RunServices {
  answer(answer: { value: Value } | ReachProblem): void;
  setFrameRate(framesPerSecond: number): void;
  /** Built-in functions have handled this many items. */
  worked(items: number): void;
  /** A loop that began when this much work had been done is still going. Gives when to ask again. */
  overdue(since: number, stack: string): number;
  /** While tracing: the next drawing call is made here. */
  drawingFrom(stack: string): void;
}

export interface FileServices<B> {
  hasFile(path: string): boolean;
  listFiles(): string[];
  readText(path: string): string | null;
  countBytes(path: string): number | null;
  readBytes(path: string, into: B): void;
  saveText(path: string, text: string): void;
  saveBytes(path: string, bytes: B): void;
}

/** `argb` is one number a pixel, `rgb` the same with its alpha ignored, and `rgba` four bytes. */
export type PixelFormat = 'argb' | 'rgb' | 'rgba';

export interface Typeface {
  id: number;
  font: Font;
  size?: number;
}

/** `id` is a picture's number, which the guest chooses. */
export interface PictureServices<B> {
  loadPicture(id: number, path: string): (Size & { isOpaque: boolean }) | null;
  savePicture(id: number, path: string): void;
  makePicture(id: number, width: number, height: number, argb: number): void;
  cropPicture(id: number, from: number, part: Box): void;
  resizePicture(id: number, width: number, height: number): void;
  pastePicture(id: number, from: number, source: Box, box: Box, blend: Blend): void;
  maskPicture(id: number, mask: number): void;
  filterPicture(id: number, filter: Filter, amount: number | null): void;
  /** Where the transform now puts a point. */
  placeOnPicture(id: number, x: number, y: number): Point;
  getPixel(id: number, x: number, y: number): number;
  readPixels(id: number, format: PixelFormat, into: B): void;
  writePixels(id: number, format: PixelFormat, pixels: B): void;
  loadFont(path: string): Typeface | null;
  namedFont(name: string): Typeface;
}

export type Request =
  | { type: 'begin'; seed: number }
  | { type: 'setup' | 'flush' | 'variables' | 'state' }
  | { type: 'trace'; isOn: boolean }
  | Exclude<Input, { type: 'command' }>
  | Reach;

/** Carries out a `Request` in JSON or, given none, plays a frame. Gives what `draw` takes. */
export type Guest = (request?: string) => number;

/** The global by which the guest is given its `Host`, and hands back its `Guest`. */
export const HOST = 'sandboxHost';
