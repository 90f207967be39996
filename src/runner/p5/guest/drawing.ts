import { applyMatrix, rotate, sharedDrawing, shearX, shearY } from '../../guest/drawing';
import { nothing, skip, unsupported } from '../../guest/host';
import * as pen from '../../guest/pen';
import { send, sendOne } from '../../guest/pen';
import { backgroundPicture, blendMode, canvas } from '../../guest/picture';
import { popMatrix, popStyle, pushMatrix, pushStyle } from '../../guest/style';
import { ARC_MODES, Call, CAPS, JOINS, MODES } from '../../sandbox/protocol';
import { standIn } from './browser';
import { pack } from './colour';
import { canvasElement } from './elements';
import { blendOf, Image, screen } from './image';
import { angles, publish, style } from './state';
import { Vector } from './vector';

/** Stands in for a background picture that is missing, so that each frame still covers the last. */
const MISSING_GREY = 0xffcccccc;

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
    if (typeof x === 'number') use(x, y);
    else if (x instanceof Vector) use(x.x, x.y);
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
function roundedRect(box: number[], a = 0, b = a, c = b, d = c): void {
  send(Call.RoundedRect, ...box, a, b, c, d);
}

function rect(
  x: number,
  y: number,
  width: number,
  height?: number,
  a?: number,
  b?: number,
  c?: number,
  d?: number,
): void {
  if ((b ?? c ?? d) === undefined) pen.rect(x, y, width, height ?? width, a);
  else roundedRect([x, y, width, height ?? width], a, b, c, d);
}

export function checkIsFlat(renderer: unknown): void {
  if (/^web(gl|gpu)/.test(String(renderer))) unsupported('3D drawing (WEBGL)');
}

function resizeCanvas(width = 100, height = 100): void {
  publish({ width, height });
  canvasElement.size(width, height);
  canvas.setSize(width, height);
  Object.assign(screen, { width, height, pixels: [] });
  send(Call.Clear);
}

/** The browser's own way to draw. Of what sketches use it for, we have only dashed lines. */
const drawingContext = new Proxy(
  { setLineDash: ([on = 0, off = on]: number[]) => send(Call.Dash, on, off) },
  {
    get(known, name): unknown {
      if (name in known) return Reflect.get(known, name);
      skip(`drawingContext.${String(name)}`);
      return standIn();
    },
    set(_, name): boolean {
      skip(`drawingContext.${String(name)}`);
      return true;
    },
  },
);

export const canvasFunctions = {
  createCanvas(width: number, height: number, renderer?: unknown): object {
    checkIsFlat(renderer);
    resizeCanvas(width, height);
    return canvasElement;
  },
  resizeCanvas,
  noCanvas: nothing,
  drawingContext,
  canvas: canvasElement.elt,
};

function background(a: unknown, b?: number, c?: number, d?: number): void {
  if (!(a instanceof Image)) return sendOne(Call.Background, pack(a, b, c, d));
  if (a.isMissing) return sendOne(Call.Background, MISSING_GREY);
  if (b !== undefined) skip('The alpha of a background picture');
  backgroundPicture(a.picture);
}

/** What is drawn until `endClip()` would only mark out the area. */
function beginClip(): void {
  skip('Clipping');
  pushStyle();
  sharedDrawing.noFill();
  sharedDrawing.noStroke();
}

export const drawingFunctions = {
  ...sharedDrawing,
  clear: () => send(Call.Clear),
  background,
  blendMode: (mode: unknown) => blendMode(blendOf((style.blendMode = mode))),
  erase(fillStrength = 255, strokeStrength = 255): void {
    if (fillStrength < 255 || strokeStrength < 255) skip('The strength of erase()');
    blendMode('erase');
  },
  noErase: () => blendMode(blendOf(style.blendMode)),
  clip: () => skip('Clipping'),
  beginClip,
  endClip: () => void popStyle(),
  fill: (a: unknown, b?: number, c?: number, d?: number) => sendOne(Call.Fill, pack(a, b, c, d)),
  stroke: (a: unknown, b?: number, c?: number, d?: number) =>
    sendOne(Call.Stroke, pack(a, b, c, d)),
  strokeCap: choose(Call.StrokeCap, CAPS),
  strokeJoin: choose(Call.StrokeJoin, JOINS),
  rectMode: choose(Call.RectMode, MODES),
  ellipseMode: choose(Call.EllipseMode, MODES),

  point: takingVector(sharedDrawing.point),
  rect,
  square: (x: number, y: number, side: number, a?: number, b?: number, c?: number, d?: number) =>
    rect(x, y, side, side, a, b, c, d),
  ellipse: pen.ellipse,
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
};
