import { FONTS } from '../../drawing/fonts';
import { ALIGNS, ARC_MODES, BASELINES, Call, CAPS, JOINS, MODES } from '../../sandbox/protocol';
import {
  applyMatrix,
  PICTURE_GREY,
  rotate,
  sharedDrawing,
  shearX,
  shearY,
} from '../../guest/drawing';
import { nothing, skip, unsupported } from '../../guest/host';
import * as pen from '../../guest/pen';
import { send, sendOne } from '../../guest/pen';
import { popMatrix, popStyle, pushMatrix, pushStyle } from '../../guest/style';
import { pack } from './colour';
import { Picture } from './media';
import { canvasElement } from './elements';
import { angles, publish, style } from './state';
import { Vector } from './vector';

const OPAQUE_WHITE = 0xffffffff;

/** p5 ignores a choice that it does not know. */
function choose(call: Call, choices: readonly string[]): (choice: string) => void {
  return (choice) => {
    const index = choices.indexOf(choice);
    if (index >= 0) sendOne(call, index);
  };
}

/** Lets a function of x and y take a vector or an array. */
function takingVector(use: (x: number, y: number) => void): (x: unknown, y: number) => void {
  return (x, y) => {
    if (x instanceof Vector) use(x.x, x.y);
    else if (Array.isArray(x)) use(x[0], x[1]);
    else use(x as number, y);
  };
}

function onlyInProcessing(name: string, instead: string): () => never {
  return () => {
    throw new Error(`p5 has no ${name}(). Use ${instead}().`);
  };
}

/** A corner with no radius of its own has that of the one before. */
function rect(
  x: number,
  y: number,
  width: number,
  height = width,
  a = 0,
  b = a,
  c = b,
  d = c,
): void {
  if (a === b && b === c && c === d) pen.rect(x, y, width, height, a);
  else send(Call.RoundedRect, x, y, width, height, a, b, c, d);
}

export function resizeCanvas(width = 100, height = 100): void {
  publish({ width, height });
  canvasElement.size(width, height);
  send(Call.Size, width, height);
  clear();
}

function clear(): void {
  // The page shows through a clear canvas.
  sendOne(Call.Background, OPAQUE_WHITE);
}

export const drawingFunctions = {
  ...sharedDrawing,
  createCanvas(width: number, height: number, renderer?: string): object {
    if (renderer === 'webgl' || renderer === 'webgl2') unsupported('3D drawing (WEBGL)');
    resizeCanvas(width, height);
    return canvasElement;
  },
  resizeCanvas,
  clear,
  background(a: unknown, b?: number, c?: number, d?: number): void {
    sendOne(Call.Background, a instanceof Picture ? PICTURE_GREY : pack(a, b, c, d));
  },
  fill: (a: unknown, b?: number, c?: number, d?: number) => sendOne(Call.Fill, pack(a, b, c, d)),
  stroke: (a: unknown, b?: number, c?: number, d?: number) =>
    sendOne(Call.Stroke, pack(a, b, c, d)),
  strokeCap: choose(Call.StrokeCap, CAPS),
  strokeJoin: choose(Call.StrokeJoin, JOINS),
  rectMode: choose(Call.RectMode, MODES),
  ellipseMode: choose(Call.EllipseMode, MODES),

  point: takingVector(sharedDrawing.point),
  rect,
  square: (x: number, y: number, side: number, ...radii: number[]) =>
    rect(x, y, side, side, ...radii),
  ellipse: (x: number, y: number, width: number, height = width) =>
    pen.ellipse(x, y, width, height),
  arc(
    x: number,
    y: number,
    width: number,
    height: number,
    start: number,
    stop: number,
    mode: 'open',
  ): void {
    send(
      Call.Arc,
      x,
      y,
      width,
      height,
      angles.toRadians(start),
      angles.toRadians(stop),
      ARC_MODES.indexOf(mode),
    );
  },

  push(): void {
    pushStyle();
    pushMatrix();
  },
  pop(): void {
    popStyle();
    popMatrix();
  },
  pushMatrix: onlyInProcessing('pushMatrix', 'push'),
  pushStyle: onlyInProcessing('pushStyle', 'push'),
  popMatrix: onlyInProcessing('popMatrix', 'pop'),
  popStyle: onlyInProcessing('popStyle', 'pop'),
  translate: takingVector(sharedDrawing.translate),
  scale: takingVector(sharedDrawing.scale),
  rotate: (angle: number) => rotate(angles.toRadians(angle)),
  shearX: (angle: number) => shearX(angles.toRadians(angle)),
  shearY: (angle: number) => shearY(angles.toRadians(angle)),
  applyMatrix: (...numbers: number[]) => applyMatrix(...numbers.flat()),

  text(value: unknown, x: number, y: number, width?: number, height?: number): void {
    if (value !== undefined && value !== null) pen.text(String(value), x, y, width, height);
  },
  textSize(size?: number): number {
    if (typeof size === 'number') sendOne(Call.TextSize, (style.textSize = size));
    return style.textSize;
  },
  textLeading(leading?: number): number {
    if (typeof leading === 'number') sendOne(Call.TextLeading, (style.textLeading = leading));
    return style.textLeading ?? style.textSize * FONTS.p5.leading;
  },
  textAlign(horizontal?: 'left', vertical?: 'top'): object | undefined {
    if (horizontal === undefined) return { horizontal: style.horizontal, vertical: style.vertical };
    style.horizontal = horizontal;
    style.vertical = vertical ?? style.vertical;
    send(Call.TextAlign, ALIGNS.indexOf(horizontal), vertical ? BASELINES.indexOf(vertical) : -1);
    return undefined;
  },
  textFont(font: unknown, size?: number): void {
    if (typeof font === 'string') skip(`The font "${font}"`);
    drawingFunctions.textSize(size);
  },
  textWidth: (value: unknown) => pen.textWidth(String(value), FONTS.p5, style.textSize),
  textAscent: () => FONTS.p5.ascent * style.textSize,
  textDescent: () => FONTS.p5.descent * style.textSize,
  textStyle: nothing,
  textWrap: nothing,
};
