import {
  checkCount,
  checkSize,
  MAX_ALL_ZIPS_BYTES,
  MAX_FILES,
  MAX_PATH_LENGTH,
  MAX_ZIP_BYTES,
  MAX_ZIP_DEPTH,
} from './limits';
import { isClutter, isExported, isZip, sharedFolder } from './paths';
import type { StoredFile } from './storedFile';
import { entriesInZip } from './zip';

/** A sketch's sounds and pictures, which hold no code. */
const DATA_FOLDER = /(^|\/)(data|assets)\/[^/]+$/i;

/** One submission's files, with each zip replaced by what it holds, and without the clutter. */
export function unpackAll(submitted: StoredFile[]): StoredFile[] {
  const found: StoredFile[] = [];
  // The folders that lead to the submission are not its own, and may be hidden.
  const ownFolder = sharedFolder(submitted);
  let fileCount = 0;
  let zipBytes = 0;

  function visit(
    files: Iterable<StoredFile & { isFolder?: boolean }>,
    depth: number,
    zipPath: string,
  ): void {
    for (const file of files) {
      checkCount('files', ++fileCount, MAX_FILES);
      checkCount('characters in one path', file.path.length, MAX_PATH_LENGTH);
      const inner = file.path.slice(zipPath.length);
      if (file.isFolder || isClutter(depth === 0 ? inner.slice(ownFolder.length) : inner)) continue;
      if (!isZip(inner) || isExported(inner) || DATA_FOLDER.test(inner)) {
        found.push(file);
        continue;
      }
      checkCount('zips, one inside another', depth + 1, MAX_ZIP_DEPTH);
      checkSize(file.path, file.size, MAX_ZIP_BYTES);
      zipBytes += file.size;
      checkSize("The size of the submission's zips", zipBytes, MAX_ALL_ZIPS_BYTES);
      visit(entriesInZip(file), depth + 1, file.path);
    }
  }

  visit(submitted, 0, '');
  return found;
}
