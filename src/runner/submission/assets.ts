// The pictures, fonts and data files that lie in a sketch's folder.
import { sortBy } from 'es-toolkit';
import {
  checkCount,
  checkSize,
  MAX_ALL_ASSETS_BYTES,
  MAX_ASSETS,
  MAX_DATA_BYTES,
  MAX_PICTURE_BYTES,
} from '../files/limits';
import { fileName, isAsset, isExported, isPictureOrFont } from '../files/paths';
import { readAll, type StoredFile } from '../files/storedFile';
import { SketchError } from '../source/sketchError';
import type { Asset, RefusedAsset, SketchSource } from '../source/sketchSource';

type Assets = Pick<SketchSource, 'assets' | 'refusedAssets'>;

/** A file that cannot be had does not stop the sketch here: it may be one that is never used. */
export function readAssets(folder: string, files: StoredFile[], code: string): Assets {
  const prefix = folder && `${folder}/`;
  const inFolder = files
    .filter(({ path }) => path.startsWith(prefix))
    .map((file) => ({ ...file, path: file.path.slice(prefix.length).normalize() }))
    .filter(({ path }) => isAsset(path) && !isExported(path));
  // Where there is not room for all, those that the code names come first, and then the small.
  const named = new Set(code.toLowerCase().split(/["'`/]/));
  const wanted = sortBy(inFolder, [
    ({ path }) => !named.has(fileName(path).toLowerCase()),
    ({ size }) => size,
  ]);

  const assets: Asset[] = [];
  const refusedAssets: RefusedAsset[] = [];
  let total = 0;
  for (const file of wanted) {
    const { path, size } = file;
    try {
      checkSize(path, size, isPictureOrFont(path) ? MAX_PICTURE_BYTES : MAX_DATA_BYTES);
      checkSize(`${path}, with the sketch's other files,`, total + size, MAX_ALL_ASSETS_BYTES);
      checkCount(`pictures and data files, so ${path} was left out`, assets.length + 1, MAX_ASSETS);
      total += size;
      // A copy: a part of a zip would take the whole zip with it to another thread.
      assets.push({ path, bytes: new Uint8Array(readAll(file)) });
    } catch (error) {
      if (!(error instanceof SketchError)) throw error;
      refusedAssets.push({ path, reason: error.reason });
    }
  }
  return {
    ...(assets.length > 0 && { assets: sortBy(assets, ['path']) }),
    ...(refusedAssets.length > 0 && { refusedAssets }),
  };
}
