// A submission's pictures and fonts. Decoders answer by promise, so they are read before any run.
import { decodeImage, newCanvas } from '../drawing/canvas';
import { FONTS } from '../drawing/fonts';
import type { Bitmap } from '../drawing/shapes';
import { stem } from '../files/paths';
import { gap, SketchError } from '../source/sketchError';
import type { Asset, SketchSource } from '../source/sketchSource';
import { bitmapOf } from './editing';
import { readHeader } from './header';
import { inMillions, limitPassed, MOST_PIXELS_HELD } from './limits';
import { FontList, readOutlineFont, readVlwFont, type Typeface } from './typefaces';

const LOADS_PICTURES = /loadImage|requestImage|createImg/;
const LOADS_FONTS = /loadFont|createFont/;
const PICTURE = /\.(png|jpe?g|jfif|gif|bmp|webp)$/i;
const FONT = /\.(ttf|otf|ttc|woff2?|vlw)$/i;

/** By path. A file's fault matters only if the sketch asks for that file. */
export interface Media {
  pictures: Map<string, Bitmap | SketchError>;
  typefaces: Map<string, Typeface | SketchError>;
  fonts: FontList;
}

export async function readMedia({ language, files, assets = [] }: SketchSource): Promise<Media> {
  const media: Media = { pictures: new Map(), typefaces: new Map(), fonts: new FontList() };
  const code = files.map(({ text }) => text).join('\n');

  if (LOADS_PICTURES.test(code)) {
    // If there is not room for all, the ones that the code names come first.
    const isUnnamed = ({ path }: Asset): number => Number(!code.includes(stem(path)));
    const pictures = assets.filter(({ path }) => PICTURE.test(path));
    let room = MOST_PIXELS_HELD;
    for (const asset of pictures.sort((a, b) => isUnnamed(a) - isUnnamed(b))) {
      const picture = await readPicture(asset, room);
      if ('pixels' in picture) room -= picture.width * picture.height;
      media.pictures.set(asset.path, picture);
    }
  }
  if (LOADS_FONTS.test(code)) {
    for (const { path, bytes } of assets.filter((asset) => FONT.test(asset.path))) {
      const read = /\.vlw$/i.test(path) ? readVlwFont : readOutlineFont;
      try {
        media.typefaces.set(path, await read(bytes, FONTS[language]));
      } catch {
        media.typefaces.set(path, refusal(`The font "${path}" is damaged, and cannot be read.`));
      }
    }
  }
  return media;
}

const refusal = (reason: string): SketchError => new SketchError('submission', reason);

async function readPicture({ path, bytes }: Asset, room: number): Promise<Bitmap | SketchError> {
  const name = `The picture "${path}"`;
  const header = readHeader(bytes);
  if (!header) return refusal(`${name} is damaged, or is not a PNG, JPEG, GIF, BMP or WebP.`);
  const limit = limitPassed(header);
  if (limit)
    return refusal(`${name} is ${header.width} × ${header.height}, and the limit is ${limit}.`);
  if (!header.isWhole) return refusal(`${name} is damaged: it is cut short or garbled.`);
  if (header.width * header.height > room) {
    return gap(`Loading pictures of more than ${inMillions(MOST_PIXELS_HELD)} in all`);
  }
  try {
    const image = await decodeImage(bytes);
    const { width, height } = image;
    const context = newCanvas(width, height);
    context.drawImage(image, 0, 0);
    return {
      name: path,
      ...bitmapOf({ width, height }, context.getImageData(0, 0, width, height).data),
    };
  } catch {
    return refusal(`${name} is damaged, and cannot be read.`);
  }
}
