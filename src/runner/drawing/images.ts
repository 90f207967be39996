// Images: placing one, looking at one, and making one small enough to keep.
import { deflateSync, strFromU8 } from 'fflate';
import { type Box, constrain, type Point, type Size } from '../../games/core/geometry';
import { boxAround, cornersOf } from './bounds';
import { pixelsOf } from './paint';
import {
  type Colour,
  type Drawing,
  type Image,
  OPAQUE,
  type Picture,
  type Shape,
  type Thumbnail,
  WHITE,
} from './shapes';
import { Transform } from './transform';

const CLEAR: Colour = { r: 0, g: 0, b: 0, a: 0 };
const SQUARE = cornersOf({ x: 0, y: 0, width: 1, height: 1 });
/** All the thumbnails of one drawing share this many pixels, which come to some 40 KB for a photo. */
const MOST_THUMBNAIL_PIXELS = 30_000;
const LEAST_THUMBNAIL_PIXELS = 16;
/** Fewer shades pack much smaller. 255 stays 255. */
const SHADE = 5;

export const wholeOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

/** Shows `source` in `box`, which may be of negative size to mirror it. */
export function imageOf(
  picture: Picture,
  source: Box,
  box: Box,
  transform = Transform.NONE,
): Image {
  const placed = transform.times(new Transform(box.width, 0, 0, box.height, box.x, box.y));
  const { x, y, width, height } = boxAround(
    SQUARE.map((corner) => placed.apply(corner.x, corner.y)),
  );
  const matrix: Image['matrix'] = [placed.a, placed.b, placed.c, placed.d, placed.e, placed.f];
  return {
    kind: 'image',
    x,
    y,
    width,
    height,
    picture,
    source,
    matrix,
    tint: null,
    isSmooth: true,
  };
}

/** The colour that an image gives a point of the canvas, with its tint. It is clear outside. */
export function colourOfImageAt(image: Image, point: Point): Colour {
  const [a, b, c, d, e, f] = image.matrix;
  const area = a * d - b * c;
  const across = (d * (point.x - e) - c * (point.y - f)) / area;
  const down = (a * (point.y - f) - b * (point.x - e)) / area;
  if (!(across >= 0 && across <= 1 && down >= 0 && down <= 1)) return CLEAR;

  const { source, picture } = image;
  const x = Math.floor(source.x + Math.min(across * source.width, source.width - 0.5));
  const y = Math.floor(source.y + Math.min(down * source.height, source.height - 0.5));
  const [red, green, blue, alpha] = pixelsOf(picture, { x, y, width: 1, height: 1 });
  const tint = image.tint ?? WHITE;
  const dim = (level: number, by: number): number => Math.round((level * by) / OPAQUE);
  return {
    r: dim(red, tint.r),
    g: dim(green, tint.g),
    b: dim(blue, tint.b),
    a: dim(alpha, tint.a),
  };
}

/** The same drawing with its pictures as thumbnails, which makes it small and fit for JSON. */
export function withThumbnails(drawing: Drawing): Drawing {
  const isHeavy = (shape: Shape): boolean =>
    shape.kind === 'image'
      ? !('packed' in shape.picture)
      : shape.kind === 'text' && !!shape.lettering?.glyphs;
  if (!drawing.shapes.some(isHeavy)) return drawing;

  const pictures = new Map<Picture, number>();
  const keyOf = ({ picture, source, tint }: Image): string => {
    if (!pictures.has(picture)) pictures.set(picture, pictures.size);
    return JSON.stringify([pictures.get(picture), source, tint && { ...tint, a: 0 }]);
  };
  const images = drawing.shapes.filter((shape) => shape.kind === 'image');
  const distinct = [...new Map(images.map((image) => [keyOf(image), image]))];
  // A sprite stays sharp beside a backdrop, since each gets its share by its side, not its area.
  const sideOf = ({ width, height }: Image): number =>
    Math.sqrt(Math.min(width, drawing.width) * Math.min(height, drawing.height));
  const allSides = distinct.reduce((sum, [, image]) => sum + sideOf(image), 0) || 1;
  const thumbnails = new Map(
    distinct.map(([key, image]) => [
      key,
      thumbnailOf(image, (MOST_THUMBNAIL_PIXELS * sideOf(image)) / allSides),
    ]),
  );

  const shapes = drawing.shapes.map((shape): Shape => {
    if (shape.kind === 'text')
      return { ...shape, lettering: { ...shape.lettering, glyphs: undefined } };
    if (shape.kind !== 'image') return shape;
    const picture = thumbnails.get(keyOf(shape)) ?? shape.picture;
    const tint = shape.tint && { ...WHITE, a: shape.tint.a };
    return { ...shape, picture, source: wholeOf(picture), tint };
  });
  return { ...drawing, shapes };
}

/** The part that an image shows, in its tint's colour, of at most `room` pixels. */
function thumbnailOf(image: Image, room: number): Thumbnail {
  const { picture, source } = image;
  const most = Math.max(LEAST_THUMBNAIL_PIXELS, Math.min(room, image.width * image.height));
  const scale = Math.min(1, Math.sqrt(most / (source.width * source.height)));
  const [width, height] = [source.width, source.height].map((side) =>
    constrain(Math.round(side * scale), 1, Math.ceil(most)),
  );
  const from = pixelsOf(picture);
  const { r, g, b } = image.tint ?? WHITE;
  const tint = [r, g, b, OPAQUE];
  const pixels = new Uint8Array(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const x = Math.floor(source.x + (((i % width) + 0.5) * source.width) / width);
    const y = Math.floor(source.y + ((Math.floor(i / width) + 0.5) * source.height) / height);
    if (x < 0 || y < 0 || x >= picture.width || y >= picture.height) continue;
    for (let part = 0; part < 4; part++) {
      const level = (from[4 * (y * picture.width + x) + part] * tint[part]) / OPAQUE;
      pixels[4 * i + part] = Math.round(level / SHADE) * SHADE;
    }
  }
  const packed = btoa(strFromU8(deflateSync(pixels), true));
  return { name: picture.name, width, height, isOpaque: picture.isOpaque, packed };
}
