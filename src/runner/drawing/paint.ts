// The one painter, for the page and for Node.
import { inflateSync, strToU8 } from 'fflate';
import type { Box } from '../../games/core/geometry';
import { SHARE_LEFT_OF_X } from './bounds';
import { type Context, newCanvas } from './canvas';
import { css, paintFigure, paintLetters, traceThrough } from './paintFigure';
import {
  type Background,
  type Bitmap,
  type Blend,
  type Colour,
  type Image,
  OPAQUE,
  type Painting,
  type Picture,
  type Shape,
  type Text,
} from './shapes';

const OPERATIONS: Record<Blend, GlobalCompositeOperation> = {
  blend: 'source-over',
  replace: 'source-over',
  add: 'lighter',
  darkest: 'darken',
  lightest: 'lighten',
  difference: 'difference',
  exclusion: 'exclusion',
  multiply: 'multiply',
  screen: 'screen',
  overlay: 'overlay',
  hardLight: 'hard-light',
  softLight: 'soft-light',
  dodge: 'color-dodge',
  burn: 'color-burn',
  erase: 'destination-out',
};

const canvases = new WeakMap<Picture, Context>();
const lastTinted = new WeakMap<Picture, { tint: Colour; picture: Bitmap }>();

/** Paints shapes over what is on the canvas already. */
export function paint(context: Context, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    const { blend, clip } = shape;
    if (!blend && !clip) {
      paintShape(context, shape);
      continue;
    }
    context.save();
    if (clip) {
      context.beginPath();
      traceThrough(context, clip, true);
      context.clip();
    }
    if (blend === 'replace' && (shape.kind === 'image' || (shape.kind === 'rect' && shape.fill))) {
      context.clearRect(shape.x, shape.y, shape.width, shape.height);
    }
    context.globalCompositeOperation = OPERATIONS[blend ?? 'blend'];
    paintShape(context, shape);
    context.restore();
  }
}

function paintShape(context: Context, shape: Shape): void {
  if (shape.kind === 'background') paintBackground(context, shape);
  else if (shape.kind === 'image') paintImage(context, shape);
  else if (shape.kind === 'text') paintText(context, shape);
  else paintFigure(context, shape);
}

function paintBackground(context: Context, { colour, isClear }: Background): void {
  const { width, height } = context.canvas;
  context.save();
  context.resetTransform();
  context.fillStyle = css(colour);
  context[isClear ? 'clearRect' : 'fillRect'](0, 0, width, height);
  context.restore();
}

function paintImage(context: Context, { picture, source, matrix, tint, isSmooth }: Image): void {
  context.save();
  context.transform(...matrix);
  context.imageSmoothingEnabled = isSmooth;
  context.globalAlpha = (tint?.a ?? OPAQUE) / OPAQUE;
  const { canvas } = canvasOf(tint ? tinted(picture, tint) : picture);
  context.drawImage(canvas, source.x, source.y, source.width, source.height, 0, 0, 1, 1);
  context.restore();
}

function paintText(context: Context, text: Text): void {
  context.save();
  context.translate(text.x, text.y);
  context.rotate(text.angle);
  const glyphs = text.lettering?.glyphs;
  if (glyphs) {
    context.translate(-text.width * SHARE_LEFT_OF_X[text.align], 0);
    context.scale(text.size, text.size);
    context.globalAlpha = text.fill.a / OPAQUE;
    for (let i = 0; i < text.text.length; i++) {
      const glyph = glyphs[text.text.charCodeAt(i)];
      if (!glyph) continue;
      const { canvas } = canvasOf(tinted(glyph.picture, text.fill));
      context.drawImage(canvas, glyph.x, glyph.y, glyph.width, glyph.height);
      context.translate(glyph.advance, 0);
    }
  } else {
    paintLetters(context, text);
  }
  context.restore();
}

/** Leaves the tint's alpha to the caller. */
function tinted(picture: Picture, tint: Colour): Picture {
  const { r, g, b } = tint;
  if ((r & g & b) === 255) return picture;
  const last = lastTinted.get(picture);
  if (last?.tint.r === r && last.tint.g === g && last.tint.b === b) return last.picture;

  const pixels = pixelsOf(picture).slice();
  for (let i = 0; i < pixels.length; i += 4) {
    pixels[i] *= r / 255;
    pixels[i + 1] *= g / 255;
    pixels[i + 2] *= b / 255;
  }
  const { width, height, isOpaque } = picture;
  const made = { width, height, isOpaque, pixels };
  lastTinted.set(picture, { tint, picture: made });
  return made;
}

/** A canvas that shows a picture. A painting takes over the canvas of the one under it. */
export function canvasOf(picture: Picture): Context {
  const coats: Painting[] = [];
  let base: Picture | undefined = picture;
  for (; base && 'shapes' in base && !canvases.has(base); base = base.under) coats.push(base);

  let context = base && canvases.get(base);
  if (!context) {
    context = newCanvas(picture.width, picture.height);
    if (base) {
      const data = context.createImageData(base.width, base.height);
      data.data.set(pixelsOf(base));
      context.putImageData(data, 0, 0);
    }
  }
  if (base) canvases.delete(base);
  for (const { shapes } of coats.reverse()) paint(context, shapes);
  canvases.set(picture, context);
  return context;
}

/** Red, green, blue and alpha, not to be changed. Whatever is outside the picture is clear. */
export function pixelsOf(picture: Picture, part?: Box): Bitmap['pixels'] {
  const { x, y, width, height } = part ?? { ...picture, x: 0, y: 0 };
  if ('shapes' in picture) {
    if (!picture.under && picture.shapes.length === 0)
      return new Uint8ClampedArray(4 * width * height);
    return canvasOf(picture).getImageData(x, y, width, height).data;
  }
  const all =
    'pixels' in picture
      ? picture.pixels
      : new Uint8ClampedArray(inflateSync(strToU8(atob(picture.packed), true)));
  if (!part) return all;

  const pixels = new Uint8ClampedArray(4 * width * height);
  const [left, right] = [Math.max(x, 0), Math.min(x + width, picture.width)];
  for (
    let row = Math.max(y, 0);
    row < Math.min(y + height, picture.height) && left < right;
    row++
  ) {
    const start = row * picture.width;
    pixels.set(
      all.subarray(4 * (start + left), 4 * (start + right)),
      4 * ((row - y) * width + left - x),
    );
  }
  return pixels;
}
