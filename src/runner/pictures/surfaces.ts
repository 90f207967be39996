import type { Size } from '../../games/core/geometry';
import type { Playable } from '../drawing/playable';
import type { Picture } from '../drawing/shapes';
import { gap } from '../source/sketchError';
import { bareCanvas, clearPicture, layersOf } from './layers';
import {
  inMillions,
  LARGEST_CANVAS_SIDE,
  limitPassed,
  MOST_PICTURES_HELD,
  MOST_PIXELS_HELD,
} from './limits';
import { Surface } from './surface';

export const CANVAS = 0;
const FIRST_SIZE = { width: 100, height: 100 };

/** Refuses a size before any room is made for it. A side of less than 1 is taken as 1. */
export function pictureSize(width: number, height: number): Size {
  const size = wholeSize(width, height);
  const limit = limitPassed(size);
  if (limit) throw gap(`A picture of ${size.width} × ${size.height}, past the limit of ${limit},`);
  return size;
}

function wholeSize(width: number, height: number): Size {
  return {
    width: Math.max(1, Math.floor(width) || 1),
    height: Math.max(1, Math.floor(height) || 1),
  };
}

/** One run's canvas and pictures, by the numbers that the sandbox knows them by. */
export class Surfaces {
  private pixelsHeld = 0;

  constructor(
    readonly language: Playable['language'],
    readonly canvas = new Surface(bareCanvas(FIRST_SIZE, language), language, true),
    private readonly pictures = new Map<number, { surface: Surface; pixels: number }>(),
  ) {}

  copy(): Surfaces {
    const pictures = new Map(this.pictures);
    for (const [id, { surface, pixels }] of pictures)
      pictures.set(id, { surface: surface.copy(), pixels });
    const copy = new Surfaces(this.language, this.canvas.copy(), pictures);
    copy.pixelsHeld = this.pixelsHeld;
    return copy;
  }

  get(id: number): Surface {
    return this.pictures.get(id)?.surface ?? this.canvas;
  }

  /** Makes the picture, if there is none by that number yet. */
  show(id: number, picture: Picture): void {
    if (id === CANVAS) return this.canvas.show(picture);
    const surface = this.pictures.get(id)?.surface ?? new Surface(layersOf(picture), this.language);
    surface.show(picture);
    this.forget(id);
    this.pictures.set(id, { surface, pixels: surface.pixelsHeld });
    this.pixelsHeld += surface.pixelsHeld;
    if (this.pixelsHeld > MOST_PIXELS_HELD)
      throw gap(`Holding pictures of more than ${inMillions(MOST_PIXELS_HELD)} in all`);
    if (this.pictures.size > MOST_PICTURES_HELD)
      throw gap(`Holding more than ${MOST_PICTURES_HELD} pictures`);
  }

  setSize(id: number, width: number, height: number): void {
    if (id !== CANVAS) return this.show(id, clearPicture(pictureSize(width, height)));
    const size = wholeSize(width, height);
    if (Math.max(size.width, size.height) > LARGEST_CANVAS_SIDE) {
      throw gap(
        `A canvas of ${size.width} × ${size.height}, past the limit of ${LARGEST_CANVAS_SIDE} pixels a side,`,
      );
    }
    this.canvas.reset(bareCanvas(size, this.language));
  }

  forget(id: number): void {
    this.pixelsHeld -= this.pictures.get(id)?.pixels ?? 0;
    this.pictures.delete(id);
  }
}
