import { SketchError } from '../source/sketchError';

export const MEGABYTE = 1024 * 1024;

/** One student's zip. A zip that holds a whole class may be any size. */
export const MAX_ZIP_BYTES = 50 * MEGABYTE;
/** One sketch's code, all tabs together. */
export const MAX_SOURCE_BYTES = 1 * MEGABYTE;
/** A zip in a zip in a zip. */
export const MAX_ZIP_DEPTH = 3;
/** All of a submission's zips together, those inside others too. */
export const MAX_ALL_ZIPS_BYTES = 2 * MAX_ZIP_BYTES;
/** All of a submission's code, copies and backups too. */
export const MAX_ALL_SOURCE_BYTES = 10 * MAX_SOURCE_BYTES;
export const MAX_SOURCE_FILES = 200;
export const MAX_PICTURE_BYTES = 25 * MEGABYTE;
export const MAX_DATA_BYTES = 10 * MEGABYTE;
/** One sketch's pictures, fonts and data files together. */
export const MAX_ALL_ASSETS_BYTES = 100 * MEGABYTE;
export const MAX_ASSETS = 5000;
export const MAX_PATH_LENGTH = 1000;
export const MAX_FILES = 50_000;

/** Refuses by size alone, so that nothing too large is ever read. */
export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const size = Math.ceil((bytes / MEGABYTE) * 10) / 10;
  throw new SketchError(
    'submission',
    `${what} is ${size} MB, and the limit is ${limit / MEGABYTE} MB.`,
  );
}

export function checkCount(things: string, count: number, limit: number): void {
  if (count <= limit) return;
  throw new SketchError('submission', `The submission holds more than ${limit} ${things}.`);
}
