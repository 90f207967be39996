// PImage. The picture lies outside the sandbox, and its pixels come in only if the sketch wants them.
import type { Blend } from '../../drawing/shapes';
import { type Filter, Picture } from '../../guest/picture';
import { raise } from '../java/errors';
import { pathOf } from '../java/files';
import { JavaObject } from '../java/objects';
import { CONSTANTS } from '../library/constants';
import { OPAQUE } from './colour';
import { locate } from './files';

const C = CONSTANTS;
type Box = [x: number, y: number, width: number, height: number];

const BLENDS = new Map<number, Blend | 'subtract'>([
  [C.REPLACE, 'replace'],
  [C.BLEND, 'blend'],
  [C.ADD, 'add'],
  [C.SUBTRACT, 'subtract'],
  [C.LIGHTEST, 'lightest'],
  [C.DARKEST, 'darkest'],
  [C.DIFFERENCE, 'difference'],
  [C.EXCLUSION, 'exclusion'],
  [C.MULTIPLY, 'multiply'],
  [C.SCREEN, 'screen'],
  [C.OVERLAY, 'overlay'],
  [C.HARD_LIGHT, 'hardLight'],
  [C.SOFT_LIGHT, 'softLight'],
  [C.DODGE, 'dodge'],
  [C.BURN, 'burn'],
]);
const FILTERS = new Map<number, Filter>([
  [C.BLUR, 'blur'],
  [C.GRAY, 'gray'],
  [C.INVERT, 'invert'],
  [C.OPAQUE, 'opaque'],
  [C.POSTERIZE, 'posterize'],
  [C.THRESHOLD, 'threshold'],
  [C.ERODE, 'erode'],
  [C.DILATE, 'dilate'],
]);

export const blendOf = (mode: number): Blend | 'subtract' => BLENDS.get(mode) ?? 'blend';

export class PImage extends JavaObject {
  width = 0;
  height = 0;
  pixelWidth = 0;
  pixelHeight = 0;
  format = C.RGB;
  declare picture: Picture;
  /** Its pixels, once the sketch has asked for them or set one. They then outrank the picture. */
  private held?: Int32Array;
  /** The sketch has `pixels`, and may change them without our knowing. */
  private isLent = false;
  /** Processing shows a change to `pixels` the first time that it draws, and after `updatePixels()`. */
  private isShown = false;

  static of(picture: Picture, format: number): PImage {
    return new PImage().adopt(picture, format);
  }

  init(width = 0, height = 0, format = C.RGB): this {
    if (width < 0 || height < 0) raise('NegativeArraySizeException', String(width * height));
    return this.adopt(
      Picture.blank(width, height, format === C.RGB ? OPAQUE : 0),
      format,
      width,
      height,
    );
  }

  get pixels(): Int32Array | null {
    this.isLent = true;
    return this.held ?? this.hold();
  }

  set pixels(pixels: Int32Array | null) {
    this.isLent = true;
    this.held = pixels ?? undefined;
  }

  loadPixels(): void {}

  updatePixels(): void {
    this.isShown = false;
  }

  get(x: number, y: number): number {
    const pixels = this.held;
    if (!pixels) return this.picture.get(x, y);
    if (!this.has(x, y)) return 0;
    const colour = pixels[y * this.pixelWidth + x];
    return this.format === C.RGB ? colour | OPAQUE : colour;
  }

  set(x: number, y: number, colour: number): void {
    if (!this.has(x, y)) return;
    this.hold()[y * this.pixelWidth + x] = this.format === C.RGB ? colour | OPAQUE : colour;
    this.isShown = false;
  }

  crop(x = 0, y = 0, width = this.pixelWidth, height = this.pixelHeight): PImage {
    if (width * height < 0) raise('NegativeArraySizeException', String(width * height));
    const isInside = this.has(x, y) && this.has(x + width - 1, y + height - 1);
    const part = this.latest().crop(x, y, width, height);
    return new PImage().adopt(part, isInside ? this.format : C.ARGB, width, height);
  }

  /** A side of 0 keeps the picture's proportions. */
  resize(width: number, height: number): void {
    if (width <= 0 && height <= 0)
      raise('IllegalArgumentException', 'width or height must be > 0 for resize');
    const scaled = (side: number, to: number, from: number): number =>
      Math.trunc(Math.fround(side * Math.fround(to / from)));
    const picture = this.latest();
    picture.resize(
      width || scaled(this.width, height, this.height),
      height || scaled(this.height, width, this.width),
    );
    this.held = undefined;
    this.adopt(picture, this.format);
  }

  put(x: number, y: number, from: PImage): void {
    this.copyFrom(from, 0, 0, from.width, from.height, x, y, from.width, from.height);
  }

  copyFrom(from: PImage, ...boxes: [...Box, ...Box]): void {
    this.blendFrom(from, ...boxes, C.REPLACE);
  }

  copyWithin(...boxes: [...Box, ...Box]): void {
    this.copyFrom(this, ...boxes);
  }

  blendFrom(from: PImage, ...numbers: [...Box, ...Box, mode: number]): void {
    const boxes = numbers.slice(0, 8) as [...Box, ...Box];
    this.change((picture) => picture.paste(from.latest(), ...boxes, blendOf(numbers[8])));
  }

  blendWithin(...numbers: [...Box, ...Box, mode: number]): void {
    this.blendFrom(this, ...numbers);
  }

  mask(stencil: PImage | Int32Array): void {
    const isImage = stencil instanceof PImage;
    const count = isImage ? stencil.pixelWidth * stencil.pixelHeight : stencil.length;
    if (count !== this.pixelWidth * this.pixelHeight || (isImage && stencil.width !== this.width))
      raise(
        'IllegalArgumentException',
        "mask() can only be used with an image that's the same size",
      );
    const image = isImage
      ? stencil
      : Object.assign(new PImage().init(this.width, this.height), { pixels: stencil });
    this.change((picture) => picture.mask(image.latest()));
    this.format = C.ARGB;
  }

  filter(kind: number, amount?: number): void {
    const name = FILTERS.get(kind);
    if (name === 'posterize' && !(Number(amount) >= 2 && Number(amount) < 256))
      raise('RuntimeException', 'Levels must be between 2 and 255 for filter(POSTERIZE, levels)');
    if (name) this.change((picture) => picture.filter(name, amount));
    if (name === 'opaque') this.format = C.RGB;
  }

  save(file: string): boolean {
    this.latest().save(pathOf(file));
    return true;
  }

  /** The picture, as `image()` draws it. */
  shown(): Picture {
    return this.isShown ? this.picture : this.latest();
  }

  /** The picture, with every change to the pixels. */
  latest(): Picture {
    const pixels = this.held;
    if (pixels && (!this.isShown || this.isLent))
      this.picture.writePixels(pixels, this.format === C.RGB);
    this.isShown = true;
    return this.picture;
  }

  /** A picture has at least one pixel, and a PImage may have none. */
  protected adopt(
    picture: Picture,
    format: number,
    width = picture.width,
    height = picture.height,
  ): this {
    return Object.assign(this, {
      picture,
      format,
      width,
      height,
      pixelWidth: width,
      pixelHeight: height,
    });
  }

  private hold(): Int32Array {
    return (this.held ??= this.picture.readPixels());
  }

  private change(work: (picture: Picture) => void): void {
    work(this.latest());
    const pixels = this.held;
    if (pixels) this.picture.readPixels(pixels);
  }

  private has(x: number, y: number): boolean {
    return x >>> 0 < this.pixelWidth && y >>> 0 < this.pixelHeight;
  }
}

export function loadImage(file: string): PImage | null {
  const path = locate(file);
  const picture = path === undefined ? null : Picture.load(path);
  return picture && PImage.of(picture, picture.isOpaque ? C.RGB : C.ARGB);
}
