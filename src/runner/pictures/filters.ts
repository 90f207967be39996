// `filter()`. Processing and p5 agree on all but how bright a colour is.
import { constrain, type Size } from '../../games/core/geometry';
import { pixelsOf } from '../drawing/paint';
import type { Playable } from '../drawing/playable';
import { type Bitmap, OPAQUE, type Picture } from '../drawing/shapes';
import { bitmapOf } from './editing';

export type Filter =
  'threshold' | 'gray' | 'opaque' | 'invert' | 'posterize' | 'blur' | 'erode' | 'dilate';
type Pixels = Bitmap['pixels'];
type Brightness = (red: number, green: number, blue: number) => number;

const WIDEST_BLUR = 248;
const BLUR_REACH = 3.5;

const javaBrightness: Brightness = (red, green, blue) => (77 * red + 151 * green + 28 * blue) >> 8;
const webBrightness: Brightness = (red, green, blue) =>
  0.2126 * red + 0.7152 * green + 0.0722 * blue;

export const blurRadius = (amount: number): number =>
  constrain(Math.floor(amount * BLUR_REACH) || 1, 1, WIDEST_BLUR);

export function filtered(
  picture: Picture,
  filter: Filter,
  amount: number | null,
  language: Playable['language'],
): Bitmap {
  const pixels = pixelsOf(picture).slice();
  switch (filter) {
    case 'gray':
      toGreys(pixels, language === 'p5' ? webBrightness : javaBrightness);
      break;
    case 'threshold': {
      const least = Math.floor((amount ?? 0.5) * 255);
      const brightness = language === 'p5' ? webBrightness : Math.max;
      toGreys(pixels, (red, green, blue) => (brightness(red, green, blue) >= least ? 255 : 0));
      break;
    }
    case 'opaque':
      for (let i = 3; i < pixels.length; i += 4) pixels[i] = OPAQUE;
      break;
    case 'invert':
      mapLevels(pixels, (level) => 255 - level);
      break;
    case 'posterize': {
      const steps = constrain(Math.floor(amount ?? 4), 2, 255);
      mapLevels(pixels, (level) => Math.floor((((level * steps) >> 8) * 255) / (steps - 1)));
      break;
    }
    case 'blur':
      blur(pixels, picture, blurRadius(amount ?? 1));
      break;
    default:
      spread(pixels, picture, filter === 'dilate' ? 1 : -1);
  }
  return bitmapOf(picture, pixels);
}

function toGreys(pixels: Pixels, brightness: Brightness): void {
  for (let i = 0; i < pixels.length; i += 4) {
    pixels[i] = pixels[i + 1] = pixels[i + 2] = brightness(pixels[i], pixels[i + 1], pixels[i + 2]);
  }
}

function mapLevels(pixels: Pixels, change: (level: number) => number): void {
  for (let i = 0; i < pixels.length; i++) if (i % 4 !== 3) pixels[i] = change(pixels[i]);
}

/** Along the rows and then down the columns. Nearer pixels count for more. */
function blur(pixels: Pixels, { width, height }: Size, radius: number): void {
  const blurLines = (lines: number, lineStep: number, length: number, step: number): void => {
    const from = pixels.slice();
    for (let line = 0; line < lines; line++) {
      for (let at = 0; at < length; at++) {
        let red = 0,
          green = 0,
          blue = 0,
          alpha = 0,
          total = 0;
        const last = Math.min(length - 1, at + radius - 1);
        for (let near = Math.max(0, at - radius + 1); near <= last; near++) {
          const closeness = radius - Math.abs(near - at);
          const weight = closeness * closeness;
          const i = line * lineStep + near * step;
          red += weight * from[i];
          green += weight * from[i + 1];
          blue += weight * from[i + 2];
          alpha += weight * from[i + 3];
          total += weight;
        }
        const i = line * lineStep + at * step;
        pixels[i] = Math.floor(red / total);
        pixels[i + 1] = Math.floor(green / total);
        pixels[i + 2] = Math.floor(blue / total);
        pixels[i + 3] = Math.floor(alpha / total);
      }
    }
  };
  blurLines(height, 4 * width, width, 4);
  blurLines(width, 4, height, 4 * width);
}

/** Each pixel becomes the brightest of itself and its four neighbours or, for -1, the darkest. */
function spread(pixels: Pixels, { width, height }: Size, sign: number): void {
  const from = pixels.slice();
  const [fromWords, words] = [from, pixels].map(({ buffer }) => new Int32Array(buffer));
  const rank = (i: number): number =>
    sign * (77 * from[4 * i] + 151 * from[4 * i + 1] + 28 * from[4 * i + 2]);
  for (let i = 0; i < width * height; i++) {
    let best = i;
    if (i % width > 0 && rank(i - 1) > rank(best)) best = i - 1;
    if (i % width < width - 1 && rank(i + 1) > rank(best)) best = i + 1;
    if (i >= width && rank(i - width) > rank(best)) best = i - width;
    if (i + width < words.length && rank(i + width) > rank(best)) best = i + width;
    words[i] = fromWords[best];
  }
}
