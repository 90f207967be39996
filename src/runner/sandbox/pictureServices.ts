// What the guest can have done to a picture. The loops over pixels run out here, where they are quick.
import type { Box } from '../../games/core/geometry';
import { FONTS } from '../drawing/fonts';
import { pixelsOf } from '../drawing/paint';
import { BLENDS, colourOf, OPAQUE, type Picture } from '../drawing/shapes';
import { fileName } from '../files/paths';
import { bitmapOf, cropped, masked, resized, swapRedAndBlue } from '../pictures/editing';
import { blurRadius, filtered } from '../pictures/filters';
import { clearPicture } from '../pictures/layers';
import type { Media } from '../pictures/media';
import { pictureSize, type Surfaces } from '../pictures/surfaces';
import { gap, SketchError } from '../source/sketchError';
import type { FileStore } from './fileStore';
import { PIXELS_A_STEP } from './limits';
import type { PictureServices } from './protocol';

/** Reading one pixel takes about as long as working on this many. */
const COST_OF_ONE_READ = 1000;

export interface PictureHost {
  surfaces: Surfaces;
  files: FileStore;
  media: Media;
  notice(message: string): void;
  work(steps: number): void;
}

function wholeBox({ x, y, width, height }: Box): Box {
  return { x: x | 0, y: y | 0, ...pictureSize(width, height) };
}

export function pictureServices(host: PictureHost): PictureServices<Uint8Array> {
  const { surfaces, files, media } = host;
  const { language } = surfaces;
  const charge = (pixels: number): void => host.work(pixels / PIXELS_A_STEP);
  const pictureOf = (id: number, passes = 1): Picture => {
    const { picture } = surfaces.get(id);
    const { width, height } = pictureSize(picture.width, picture.height);
    charge(passes * width * height);
    return picture;
  };
  const decoded = <T>(what: string, all: Map<string, T | SketchError>, path: string): T => {
    const found = all.get(path) ?? gap(`Loading "${fileName(path)}" as a ${what}`);
    if (found instanceof SketchError) throw found;
    return found;
  };

  return {
    loadPicture(id, path) {
      const file = files.find(path);
      if (!file) return null;
      const picture =
        'picture' in file ? file.picture : decoded('picture', media.pictures, file.path);
      surfaces.show(id, picture);
      return { width: picture.width, height: picture.height, isOpaque: picture.isOpaque };
    },
    savePicture(id, path) {
      if (files.save({ path, picture: surfaces.get(id).picture }).length > 0) {
        host.notice('Of the pictures that the sketch saves, all but the latest few are skipped.');
      }
    },
    makePicture(id, width, height, argb) {
      const size = pictureSize(width, height);
      if (argb === 0) return surfaces.show(id, clearPicture(size));
      charge(size.width * size.height);
      const { r, g, b, a } = colourOf(argb);
      const pixels = new Uint8ClampedArray(4 * size.width * size.height);
      new Int32Array(pixels.buffer).fill((a << 24) | (b << 16) | (g << 8) | r);
      surfaces.show(id, { ...size, isOpaque: a === OPAQUE, pixels });
    },
    cropPicture(id, from, part) {
      const box = wholeBox(part);
      charge(COST_OF_ONE_READ + box.width * box.height);
      surfaces.show(id, cropped(pictureOf(from, 0), box));
    },
    resizePicture(id, width, height) {
      const size = pictureSize(width, height);
      charge(COST_OF_ONE_READ + size.width * size.height);
      surfaces.show(id, resized(pictureOf(id, 0), size));
    },
    pastePicture(id, from, source, box, blend) {
      if (
        !BLENDS.includes(blend) ||
        !(source.width >= 1 && source.height >= 1 && box.width >= 1 && box.height >= 1)
      )
        return;
      pictureOf(from, Number(from === id || from === 0));
      surfaces.get(id).paste(surfaces.get(from), wholeBox(source), wholeBox(box), blend);
    },
    maskPicture: (id, mask) => surfaces.show(id, masked(pictureOf(id), pictureOf(mask), language)),
    filterPicture(id, filter, amount) {
      const passes = filter === 'blur' ? 4 * blurRadius(amount ?? 1) : 2;
      surfaces.show(id, filtered(pictureOf(id, passes), filter, amount, language));
    },
    placeOnPicture: (id, x, y) => surfaces.get(id).recorder.placeOf(x, y),
    getPixel(id, x, y) {
      charge(COST_OF_ONE_READ);
      const [r, g, b, a] = pixelsOf(pictureOf(id, 0), wholeBox({ x, y, width: 1, height: 1 }));
      return (a << 24) | (r << 16) | (g << 8) | b;
    },
    readPixels(id, format, into) {
      into.set(pixelsOf(pictureOf(id)).subarray(0, into.length));
      if (format !== 'rgba') swapRedAndBlue(into);
    },
    writePixels(id, format, given) {
      const { size } = surfaces.get(id);
      charge(size.width * size.height);
      const pixels = new Uint8ClampedArray(4 * size.width * size.height);
      pixels.set(given.subarray(0, pixels.length));
      if (format !== 'rgba') swapRedAndBlue(pixels, format === 'rgb' ? OPAQUE : 0);
      surfaces.show(id, bitmapOf(size, pixels));
    },
    loadFont(path) {
      const file = files.find(path);
      return file ? media.fonts.offer(decoded('font', media.typefaces, file.path)) : null;
    },
    namedFont: (name) => media.fonts.named(name, FONTS[language]),
  };
}
