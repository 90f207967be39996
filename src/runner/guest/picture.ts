// The canvas and pictures. Their pixels are the host's, and come inside only when they are read.
import { type Blend, BLENDS } from '../drawing/shapes';
import type { Filter } from '../pictures/filters';
import { Call, type PixelFormat } from '../sandbox/protocol';
import { ask, skip } from './host';
import { flush, numbersSent, send, sendOne } from './pen';
import { newStyles, type Styles, useStyles } from './style';

export type { Filter };

/** Fetching this many pixels at once costs about as much as asking for one. */
const PIXELS_A_READ = 2000;
const MOST_CACHED_PIXELS = 4_000_000;
/** The host hears which pictures the sketch has let go of after this many new pixels, or pictures. */
const SWEEP_AFTER = { pixels: 4_000_000, pictures: 1000 };

const living = new Map<number, WeakRef<Picture>>();
const unswept = { pixels: 0, pictures: 0 };
let lastId = 0;

function sweep(): void {
  unswept.pixels = unswept.pictures = 0;
  living.forEach((picture, id) => {
    if (picture.deref()) return;
    living.delete(id);
    sendOne(Call.Forget, id);
  });
}

function newPicture(width: number, height: number): Picture {
  if (unswept.pixels > SWEEP_AFTER.pixels || ++unswept.pictures > SWEEP_AFTER.pictures) sweep();
  const picture = new Picture(++lastId);
  living.set(lastId, new WeakRef(picture));
  noteSize(picture, width, height);
  flush();
  return picture;
}

function noteSize(picture: Picture, width: number, height: number): void {
  picture.width = Math.max(1, Math.min(Math.floor(width) || 1, 2 ** 31));
  picture.height = Math.max(1, Math.min(Math.floor(height) || 1, 2 ** 31));
  unswept.pixels += picture.width * picture.height;
}

export class Picture {
  width = 100;
  height = 100;
  /** As it was loaded. */
  isOpaque = false;
  styles?: Styles;
  private cache?: Int32Array;
  private reads = 0;
  private sentWhenRead = 0;

  constructor(readonly id: number) {}

  /** Gives null if there is no such file. */
  static load(path: string): Picture | null {
    const picture = newPicture(1, 1);
    const loaded = ask('loadPicture', picture.id, path);
    return loaded && Object.assign(picture, loaded);
  }

  static blank(width: number, height: number, argb = 0): Picture {
    const picture = newPicture(width, height);
    ask('makePicture', picture.id, picture.width, picture.height, argb | 0);
    return picture;
  }

  /** Whatever `work` draws goes on this picture, in this picture's own style. */
  drawOn<T>(work: () => T): T {
    if (this === current) return work();
    const last = aimAt(this);
    const sent = numbersSent();
    try {
      return work();
    } finally {
      if (numbersSent() !== sent) this.changed();
      aimAt(last);
    }
  }

  /** Gives 0 outside the picture. */
  get(x: number, y: number): number {
    const { width, height } = this;
    if (!(x >= 0 && y >= 0 && x < width && y < height)) return 0;
    if ((this === current || this === canvas) && this.sentWhenRead !== numbersSent()) {
      this.changed();
      this.sentWhenRead = numbersSent();
    }
    const area = width * height;
    if (!this.cache && area <= MOST_CACHED_PIXELS && ++this.reads * PIXELS_A_READ > area) {
      this.cache = this.readPixels();
    }
    if (this.cache) return this.cache[(y | 0) * width + (x | 0)];
    flush();
    return ask('getPixel', this.id, x, y);
  }

  set(x: number, y: number, argb: number): void {
    if (this === current) send(Call.Pixel, x, y, argb);
    else this.drawOn(() => send(Call.Pixel, x, y, argb));
  }

  readPixels(into: Int32Array = new Int32Array(this.width * this.height)): Int32Array {
    flush();
    ask('readPixels', this.id, 'argb', into.buffer);
    return into;
  }

  writePixels(pixels: Int32Array, isOpaque: boolean): void {
    this.write(isOpaque ? 'rgb' : 'argb', pixels);
  }

  readBytes(): Uint8ClampedArray {
    const bytes = new Uint8ClampedArray(4 * this.width * this.height);
    flush();
    ask('readPixels', this.id, 'rgba', bytes.buffer);
    return bytes;
  }

  writeBytes(bytes: Uint8ClampedArray): void {
    this.write('rgba', bytes);
  }

  /** A copy of a part, which is clear where it reaches outside. */
  crop(x = 0, y = 0, width = this.width, height = this.height): Picture {
    const part = newPicture(width, height);
    ask('cropPicture', part.id, this.id, { x, y, width: part.width, height: part.height });
    return part;
  }

  /** Stretches what it shows. */
  resize(width: number, height: number): void {
    noteSize(this, width, height);
    this.beforeChange();
    ask('resizePicture', this.id, this.width, this.height);
  }

  /** Wipes what it shows. */
  setSize(width: number, height: number): void {
    noteSize(this, width, height);
    this.drawOn(() => send(Call.Size, this.width, this.height));
    // A size that is refused is then reported at the sketch's own line.
    flush();
  }

  paste(
    from: Picture,
    sx: number,
    sy: number,
    sw: number,
    sh: number,
    x: number,
    y: number,
    width: number,
    height: number,
    blend: Blend | 'subtract' = 'replace',
  ): void {
    this.beforeChange();
    const source = { x: sx, y: sy, width: sw, height: sh };
    ask('pastePicture', this.id, from.id, source, { x, y, width, height }, known(blend));
  }

  mask(mask: Picture): void {
    this.beforeChange();
    ask('maskPicture', this.id, mask.id);
  }

  filter(filter: Filter, amount?: number): void {
    this.beforeChange();
    ask('filterPicture', this.id, filter, amount ?? null);
  }

  /** It lasts for this run, and `load()` finds it. */
  save(path: string): void {
    flush();
    ask('savePicture', this.id, path);
  }

  private write(format: PixelFormat, pixels: Int32Array | Uint8ClampedArray): void {
    this.beforeChange();
    ask('writePixels', this.id, format, pixels.buffer);
  }

  private beforeChange(): void {
    flush();
    this.changed();
  }

  private changed(): void {
    this.cache = undefined;
    this.reads = 0;
  }
}

export const canvas = new Picture(0);
let current = canvas;

/** What is being drawn on now. */
export const target = (): Picture => current;

/** Gives what was being drawn on before. */
function aimAt(picture: Picture): Picture {
  const last = current;
  last.styles = useStyles(picture.styles ?? newStyles());
  sendOne(Call.Target, picture.id);
  current = picture;
  return last;
}

/** `a` to `d` follow `imageMode()`, and with no `c` and `d` it has its own size. The rest is the part to show. */
export function drawPicture(
  picture: Picture,
  a: number,
  b: number,
  c = NaN,
  d = NaN,
  x = 0,
  y = 0,
  width = picture.width,
  height = picture.height,
): void {
  send(Call.Image, picture.id, a, b, c, d, x, y, width, height);
}

export function backgroundPicture(picture: Picture): void {
  sendOne(Call.BackgroundImage, picture.id);
}

function known(blend: string): Blend {
  if (BLENDS.includes(blend as Blend)) return blend as Blend;
  skip(`The blend mode "${blend}"`);
  return 'blend';
}

export function blendMode(blend: Blend | 'subtract'): void {
  sendOne(Call.BlendMode, BLENDS.indexOf(known(blend)));
}
