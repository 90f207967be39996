// What crosses the sandbox's wall. Both sides import this file.
import type { Input } from '../../games/core/input';
import type { Reach, ReachProblem, Value } from '../drawing/playable';

/** A drawing call is one of these and then its numbers. A colour is packed as 0xAARRGGBB. */
export enum Call {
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
  Rect,
  /** A rectangle with a radius for each corner. */
  RoundedRect,
  Ellipse,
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
  draw(calls: ArrayBufferLike): void;
  /** Takes a service's name and arguments in JSON. Bytes, which come last, travel as they are. */
  ask(json: string, bytes?: ArrayBuffer): string | ArrayBuffer | undefined;
  /** These two end the run, even if the sketch catches what they throw. */
  unsupported(json: string): never;
  overworked(): never;
}

export interface Services {
  answer(answer: { value: Value } | ReachProblem): void;
  setFrameRate(framesPerSecond: number): void;
  hasFile(path: string): boolean;
  listFiles(): string[];
  readText(path: string): string | null;
  readBytes(path: string): ArrayBuffer | null;
  saveText(path: string, text: string): void;
  saveBytes(path: string, bytes: ArrayBuffer): void;
}

export type Request =
  { type: 'begin'; seed: number } | { type: 'setup' } | Exclude<Input, { type: 'command' }> | Reach;

/** Carries out a `Request` in JSON or, given none, plays a frame. Gives back the drawing calls. */
export type Guest = (request?: string) => ArrayBufferLike;

/** The global by which the guest is given its `Host`, and hands back its `Guest`. */
export const HOST = 'sandboxHost';
/** The global through which a translated `.pde` file hands itself to the guest. */
export const PROGRAM = 'runProgram';

/** The functions of a `.pde` sketch that Processing calls. */
export const HANDLERS = [
  'settings',
  'setup',
  'draw',
  'keyPressed',
  'keyReleased',
  'keyTyped',
  'mouseMoved',
  'mousePressed',
  'mouseReleased',
  'mouseClicked',
] as const;

/** What translated code uses of the guest, besides the library's classes. */
export const HELPERS = [
  'fround',
  'imul',
  'toInt',
  'toLong',
  'divideByZero',
  'boxFloat',
  'boxDouble',
  'boxChar',
  'charText',
  'floatText',
  'doubleText',
  'textOf',
  'wasNull',
  'checkIndex',
  'newArray',
  'arrayFrom',
  'isArrayOf',
  'isA',
  'cast',
  'asThrowable',
  'JavaObject',
  'finishClass',
  'ready',
  'lambda',
  'step',
  'variables',
  'sketch',
] as const;
