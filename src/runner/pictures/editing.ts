// Each of these makes a new picture from an old one.
import type { Box, Size } from '../../games/core/geometry';
import { newCanvas } from '../drawing/canvas';
import { canvasOf, pixelsOf } from '../drawing/paint';
import type { Playable } from '../drawing/playable';
import { type Bitmap, OPAQUE, type Picture } from '../drawing/shapes';

/** Students often load a picture and resize it in every frame. */
const lastResized = new WeakMap<Picture, Bitmap>();

export function bitmapOf({ width, height }: Size, pixels: Bitmap['pixels']): Bitmap {
  let alpha = 3;
  while (pixels[alpha] === OPAQUE) alpha += 4;
  return { width, height, isOpaque: alpha >= pixels.length, pixels };
}

export function flattened(picture: Picture): Bitmap {
  return 'pixels' in picture ? picture : bitmapOf(picture, pixelsOf(picture));
}

export function cropped(picture: Picture, part: Box): Bitmap {
  const isWhole = part.x === 0 && part.y === 0 && isSameSize(part, picture);
  return isWhole ? flattened(picture) : bitmapOf(part, pixelsOf(picture, part));
}

export function resized(picture: Picture, size: Size): Picture {
  if (isSameSize(picture, size)) return picture;
  const last = lastResized.get(picture);
  if (last && isSameSize(last, size)) return last;

  const { width, height } = size;
  const context = newCanvas(width, height);
  context.imageSmoothingQuality = width < picture.width ? 'medium' : 'low';
  context.drawImage(canvasOf(picture).canvas, 0, 0, width, height);
  const made = bitmapOf(size, context.getImageData(0, 0, width, height).data);
  lastResized.set(picture, made);
  return made;
}

/** Processing takes its alpha from the mask's blue. p5 multiplies the two alphas. */
export function masked(picture: Picture, mask: Picture, language: Playable['language']): Bitmap {
  const pixels = pixelsOf(picture).slice();
  const stencil = pixelsOf(resized(mask, picture));
  for (let i = 3; i < pixels.length; i += 4) {
    pixels[i] = language === 'p5' ? (pixels[i] * stencil[i]) / OPAQUE : stencil[i - 1];
  }
  return bitmapOf(picture, pixels);
}

/** Turns Processing's 0xAARRGGBB numbers into red, green, blue and alpha bytes, or back. */
export function swapRedAndBlue(
  { buffer, byteOffset, length }: Uint8Array | Uint8ClampedArray,
  alpha = 0,
): void {
  const words = new Int32Array(buffer, byteOffset, length >> 2);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    words[i] = (word & 0xff00ff00) | ((word >> 16) & 255) | ((word & 255) << 16) | (alpha << 24);
  }
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
