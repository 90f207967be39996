// `p5.Image`. The canvas and each `p5.Graphics` have the same ways to their pixels.
import type { Blend } from '../../drawing/shapes';
import { nothing, unsupported } from '../../guest/host';
import { canvas, type Filter, Picture } from '../../guest/picture';
import { Color } from './colour';
import { canvasElement } from './elements';

/** By the values of p5's constants. The rest have the same name here as there. */
const BLENDS: Record<string, Blend> = {
  'source-over': 'blend',
  'destination-out': 'erase',
  lighter: 'add',
  darken: 'darkest',
  lighten: 'lightest',
  copy: 'replace',
  'hard-light': 'hardLight',
  'soft-light': 'softLight',
  'color-dodge': 'dodge',
  'color-burn': 'burn',
};
const FILTER = /^(threshold|gray|opaque|invert|posterize|blur|erode|dilate)$/;
const FIRST_AMOUNTS: Record<string, number> = { threshold: 0.5, posterize: 4, blur: 4 };

export const blendOf = (mode: unknown): Blend => BLENDS[String(mode)] ?? mode;

/** A picture has whole pixels, and at least one. */
export const sideOf = (length: number): number => Math.max(1, Math.floor(length) || 0);

export function imageOf(thing: unknown): Image {
  if (thing instanceof Image) return thing;
  if (thing === canvasElement) return screen;
  if (thing instanceof Promise)
    throw new Error('this picture is still a promise. Is `await` missing?');
  throw new TypeError(`${String(thing)} is not a picture.`);
}

export class Image {
  pixels: Uint8ClampedArray | never[] = [];
  width: number;
  height: number;
  /** It stands in for a file that we do not have. */
  isMissing = false;
  readonly #picture: Picture;

  constructor(source: Picture | number, height = 1) {
    this.#picture =
      source instanceof Picture ? source : Picture.blank(sideOf(source), sideOf(height));
    this.width = this.#picture.width;
    this.height = this.#picture.height;
  }

  get picture(): Picture {
    return this.#picture;
  }

  loadPixels(): void {
    this.pixels = this.#picture.readBytes();
  }

  updatePixels(): void {
    const { width, height } = this.#picture;
    if (this.pixels.length === 4 * width * height)
      this.#picture.writeBytes(this.pixels as Uint8ClampedArray);
  }

  get(x?: number, y = 0, width?: number, height = width): Image | number[] {
    if (x === undefined) return new Image(this.#picture.crop());
    if (width !== undefined && height !== undefined) {
      return new Image(
        this.#picture.crop(Math.floor(x), Math.floor(y), sideOf(width), sideOf(height)),
      );
    }
    const colour = this.#picture.get(Math.floor(x), Math.floor(y));
    return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255, colour >>> 24];
  }

  /** A colour shows only after `updatePixels()`, and a picture at once. */
  set(x: number, y: number, value: number | number[] | Color | Image): void {
    if (value instanceof Image) {
      const { width, height } = value.picture;
      return this.#picture.paste(value.picture, 0, 0, width, height, x, y, width, height);
    }
    if (this.pixels.length === 0) this.loadPixels();
    const pixels = this.pixels as Uint8ClampedArray;
    const at = 4 * (Math.floor(y) * this.#picture.width + Math.floor(x));
    const given = value instanceof Color ? value.levels : value;
    const levels = typeof given === 'number' ? [given, given, given, 255] : given;
    for (let i = 0; i < 4; i++) pixels[at + i] = levels[i];
  }

  resize(width: number, height = 0): void {
    const shape = this.#picture.width / this.#picture.height;
    if (!width && !height) return;
    this.width = sideOf(width || height * shape);
    this.height = sideOf(height || width / shape);
    this.#picture.resize(this.width, this.height);
    if (this.pixels.length > 0) this.loadPixels();
  }

  copy(...args: unknown[]): void {
    this.blend(...args, 'blend');
  }

  blend(...args: unknown[]): void {
    const mode = blendOf(args.pop());
    const from = typeof args[0] === 'number' ? this : imageOf(args.shift());
    if (args.length !== 8) throw new Error('copy() and blend() take eight numbers.');
    const [sx, sy, sw, sh, x, y, width, height] = args as number[];
    this.#picture.paste(from.picture, sx, sy, sw, sh, x, y, width, height, mode);
  }

  mask(other: unknown): void {
    this.#picture.mask(imageOf(other ?? this).picture);
  }

  filter(name: Filter, amount?: number | boolean): void {
    if (!FILTER.test(String(name))) unsupported(`The filter ${String(name)}`);
    this.#picture.filter(name, typeof amount === 'number' ? amount : FIRST_AMOUNTS[name]);
  }

  save(name = 'untitled', ending = 'png'): void {
    this.#picture.save(/\.\w+$/.test(name) ? name : `${name}.${ending}`);
  }
}

// A GIF is only its first frame here, and a picture has one pixel for each of the sketch's.
Object.assign(Image.prototype, {
  ...{ play: nothing, pause: nothing, reset: nothing, delay: nothing, setFrame: nothing },
  ...{ numFrames: () => 1, getCurrentFrame: () => 0, pixelDensity: () => 1 },
});

export const screen = new Image(canvas);
