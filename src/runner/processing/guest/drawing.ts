import { CONSTANTS } from '../library/constants';
import { Call } from '../../sandbox/protocol';
import { applyMatrix, caller, rotate, sharedDrawing, shearX, shearY } from '../../guest/drawing';
import type { JavaArray } from '../java/arrays';
import { raise, wasNull } from '../java/errors';
import { charText } from '../java/numberText';
import { fromChars } from '../java/strings';
import * as pen from '../../guest/pen';
import { send, sendOne } from '../../guest/pen';
import * as styles from '../../guest/style';
import { nfs } from './numberFormats';
import { FONT, style } from './state';

const C = CONSTANTS;
// Processing's constants, in the order of the protocol's lists.
const CAPS = [C.ROUND, C.SQUARE, C.PROJECT];
const JOINS = [C.MITER, C.ROUND, C.BEVEL];
const ALIGNS = [C.LEFT, C.CENTER, C.RIGHT];
const BASELINES = [C.BASELINE, C.TOP, C.CENTER, C.BOTTOM];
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
const DECIMALS_DRAWN = 3;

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

export function textSize(size: number): void {
  if (size <= 0) return;
  sendOne(Call.TextSize, (style.textSize = size));
}

const textWidth = (text: string): number => pen.textWidth(text, FONT, style.textSize);

export const drawingFunctions = {
  ...sharedDrawing,
  ...{ rotate, shearX, shearY, pushMatrix, popMatrix, pushStyle, popStyle, textSize, textWidth },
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
  rectMode: (mode: number) => sendOne(Call.RectMode, mode),
  ellipseMode: (mode: number) => sendOne(Call.EllipseMode, mode),
  strokeCap: (cap: number) => sendOne(Call.StrokeCap, CAPS.indexOf(cap)),
  strokeJoin: (join: number) => sendOne(Call.StrokeJoin, JOINS.indexOf(join)),
  roundedRect: caller(Call.RoundedRect, 8),
  /** Colours one pixel, whatever the style and the transform. */
  set(x: number, y: number, colour: number): void {
    for (const call of [Call.PushStyle, Call.PushMatrix, Call.ResetMatrix, Call.NoStroke])
      send(call);
    sendOne(Call.RectMode, C.CORNER);
    sendOne(Call.Fill, colour);
    pen.rect(x, y, 1, 1);
    send(Call.PopMatrix);
    send(Call.PopStyle);
  },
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

  text: pen.text,
  textAt: (value: string | number | null, x: number, y: number) =>
    pen.text(String(value ?? wasNull()), x, y),
  textChar: (code: number, x: number, y: number) => pen.text(charText(code), x, y),
  textChars: (codes: JavaArray, start: number, end: number, x: number, y: number) =>
    pen.text(fromChars(codes, start, end - start), x, y),
  textFloat: (value: number, x: number, y: number) => pen.text(nfs(value, 0, DECIMALS_DRAWN), x, y),
  textLeading: (leading: number) => sendOne(Call.TextLeading, leading),
  textAlign: (across: number, down = C.BASELINE) =>
    send(Call.TextAlign, ALIGNS.indexOf(across), BASELINES.indexOf(down)),
  charWidth: (code: number) => textWidth(charText(code)),
  textAscent: () => FONT.ascent * style.textSize,
  textDescent: () => FONT.descent * style.textSize,
};
