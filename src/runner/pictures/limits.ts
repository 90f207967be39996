import type { Size } from '../../games/core/geometry';

export const LARGEST_CANVAS_SIDE = 8192;
/** A strip of sprites or a level's map can be very wide. */
export const LARGEST_PICTURE_SIDE = 32_000;
/** One picture, once decoded. A phone's photo has 12 to 24 million. */
export const MOST_PIXELS = 32_000_000;
/** All of a submission's pictures together, and again all that one run has made and still holds. */
export const MOST_PIXELS_HELD = 100_000_000;
export const MOST_PICTURES_HELD = 100_000;

export const inMillions = (pixels: number): string => `${pixels / 1e6} million pixels`;

/** The limit that a picture of this size is past, if any. */
export function limitPassed({ width, height }: Size): string | undefined {
  if (Math.max(width, height) > LARGEST_PICTURE_SIDE)
    return `${LARGEST_PICTURE_SIDE} pixels a side`;
  return width * height > MOST_PIXELS ? inMillions(MOST_PIXELS) : undefined;
}
