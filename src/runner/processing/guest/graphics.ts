// PGraphics: the window, which a sketch knows as `g`, or a picture that is drawn on off screen.
import type { Point } from '../../../games/core/geometry';
import { ask, nothing, notice, skip, unsupported } from '../../guest/host';
import { flush, send } from '../../guest/pen';
import {
  backgroundPicture,
  blendMode,
  canvas,
  drawPicture,
  Picture,
  target,
} from '../../guest/picture';
import { Call } from '../../sandbox/protocol';
import { raise } from '../java/errors';
import { CONSTANTS } from '../library/constants';
import { colourFunctions, OPAQUE } from './colour';
import { drawingFunctions } from './drawing';
import { blendOf, loadImage, PImage } from './images';
import { shapeFunctions } from './shapes';
import { style, variables } from './state';
import { textFunctions } from './text';

type Method = (...args: unknown[]) => unknown;

function image(
  source: PImage,
  ...[a, b, c, d, left = 0, top = 0, right = source.width, bottom = source.height]: number[]
): void {
  if (source.width <= 0 || source.height <= 0) return;
  const [width, height] = [c ?? source.width, d ?? source.height];
  drawPicture(source.shown(), a, b, width, height, left, top, right - left, bottom - top);
}

function onScreen(x: number, y: number): Point {
  flush();
  return ask('placeOnPicture', target().id, x, y);
}

/** All that can be done to the window and to a PGraphics alike. */
const drawing = {
  ...{
    ...drawingFunctions,
    ...colourFunctions,
    ...textFunctions,
    ...shapeFunctions,
    image,
    nothing,
  },
  no3d(): number {
    notice('A call for 3D was skipped, as Processing skips it in a 2D sketch.');
    return 0;
  },
  screenX: (x: number, y: number) => onScreen(x, y).x,
  screenY: (x: number, y: number) => onScreen(x, y).y,
  blendMode: (mode: number) => blendMode(blendOf(mode)),
};

export class PGraphics extends PImage {
  /** Unlike a PImage's, these are only a copy, from `loadPixels()`. */
  private copied: Int32Array | null = null;

  static {
    for (const [name, code] of Object.entries(drawing)) {
      Object.assign(this.prototype, {
        [name](this: PGraphics, ...args: unknown[]): unknown {
          return this.picture.drawOn(() => (code as Method)(...args));
        },
      });
    }
    // `g.textSize` and its kin, whose names in JavaScript are taken by the functions.
    for (const name of Object.keys(style) as (keyof typeof style)[]) {
      Object.defineProperty(this.prototype, `style_${name}`, {
        get(this: PGraphics): unknown {
          return this.picture.drawOn(() => style[name]);
        },
        set: () => unsupported("Changing a PGraphics's style through its variables"),
      });
    }
  }

  static on(picture: Picture, format: number): PGraphics {
    return new PGraphics().adopt(picture, format);
  }

  override get pixels(): Int32Array | null {
    // Processing loads them in passing on many occasions, and sketches lean on that.
    if (!this.copied) this.loadPixels();
    return this.copied;
  }

  override set pixels(pixels: Int32Array | null) {
    this.copied = pixels;
  }

  setSize(width: number, height: number): void {
    this.picture.setSize(width, height);
    this.adopt(this.picture, this.format);
  }

  beginDraw(): void {
    this.picture.drawOn(() => send(Call.ResetMatrix));
  }

  override loadPixels(): void {
    const fits = this.copied?.length === this.width * this.height;
    this.copied = this.picture.readPixels(fits ? (this.copied ?? undefined) : undefined);
  }

  override updatePixels(): void {
    if (this.copied) this.picture.writePixels(this.copied, this.format === CONSTANTS.RGB);
  }

  override set(x: number, y: number, colour: number): void {
    this.picture.set(x, y, this.format === CONSTANTS.RGB ? colour | OPAQUE : colour);
  }

  backgroundPicture(source: PImage): void {
    if (source.width !== this.width || source.height !== this.height)
      raise(
        'RuntimeException',
        `A background picture must be the size of the window, ${this.width} by ${this.height}. This one is ${source.width} by ${source.height}`,
      );
    this.picture.drawOn(() => backgroundPicture(source.shown()));
  }
}

const SAVING_DRAWING = 'Saving a PDF or an SVG';

/** What would go to a PDF or an SVG is drawn like anything else. */
export function checkRenderer(renderer: string): void {
  if (renderer === 'P3D') unsupported('3D drawing (P3D)');
  if (renderer === 'PDF' || renderer === 'SVG') skip(SAVING_DRAWING);
  else if (!renderer.endsWith('2D')) unsupported(`Drawing with the renderer ${renderer}`);
}

export const g = PGraphics.on(canvas, CONSTANTS.RGB);
variables.g = g;

const onWindow = (name: keyof PGraphics): [string, Method] => [name, (g[name] as Method).bind(g)];
const PIXEL_FUNCTIONS = [
  ...(['get', 'set', 'put', 'crop', 'copyFrom', 'copyWithin', 'blendFrom', 'blendWithin'] as const),
  ...(['filter', 'mask', 'save', 'updatePixels', 'backgroundPicture'] as const),
];

export const graphicsFunctions = {
  ...drawing,
  ...Object.fromEntries(PIXEL_FUNCTIONS.map(onWindow)),
  loadImage,
  createImage: (width: number, height: number, format: number) =>
    new PImage().init(width, height, format),
  getGraphics: () => g,
  saveFrame: () => skip('saveFrame()'),
  loadPixels(): void {
    g.loadPixels();
    variables.pixels = g.pixels;
  },
  createGraphics(width: number, height: number, renderer = 'JAVA2D'): PGraphics {
    checkRenderer(renderer);
    return PGraphics.on(Picture.blank(width, height), CONSTANTS.ARGB);
  },
  /** The sketch draws on the window as well, so only the file is lost. */
  beginRecord(recorder: PGraphics | string): PGraphics {
    skip(SAVING_DRAWING);
    return typeof recorder === 'string' ? PGraphics.on(Picture.blank(1, 1), CONSTANTS.ARGB) : g;
  },
};
