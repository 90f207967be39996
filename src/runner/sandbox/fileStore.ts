import { difference } from 'es-toolkit';
import { MEGABYTE } from '../files/limits';
import type { Picture } from '../drawing/shapes';
import { toPng } from '../drawing/png';
import { joinPath } from '../files/paths';
import { gap, SketchError } from '../source/sketchError';
import type { Asset, RefusedAsset, SketchSource } from '../source/sketchSource';
import type { FileServices } from './protocol';
import { MOST_SAVED_FILES, MOST_SAVED_PICTURES, SAVED_MEGABYTES } from './limits';

/** A saved picture is kept as it is, and becomes a PNG only if its bytes are asked for. */
type SavedFile = Asset | { path: string; picture: Picture };

/** Windows and macOS mind neither letter case nor how an accent is spelled. */
const loosely = (path: string): string => path.normalize().toLowerCase();

function named<T extends { path: string }>(written: string, files: T[]): T | undefined {
  const path = joinPath(written);
  const loose = loosely(path);
  return (
    files.find((file) => file.path === path) ?? files.find((file) => loosely(file.path) === loose)
  );
}

/** The files that one run sees: the submission's, and over them the ones that it has saved. */
export class FileStore {
  constructor(
    private readonly source: SketchSource,
    private saved: readonly SavedFile[] = [],
  ) {}

  copy(): FileStore {
    return new FileStore(this.source, this.saved);
  }

  /** Throws for a file that is damaged or past a limit. */
  find(path: string): SavedFile | undefined {
    const file = named(path, this.all);
    if (file && 'reason' in file) throw new SketchError('submission', file.reason);
    return file;
  }

  /** Gives the paths of the pictures that had to make way. A sketch may well save every frame. */
  save(file: SavedFile): string[] {
    const path = joinPath(file.path);
    const all = [{ ...file, path }, ...this.saved.filter((old) => old.path !== path)];
    const data = all.filter((each) => 'bytes' in each);
    if (data.length > MOST_SAVED_FILES) throw gap(`Saving more than ${MOST_SAVED_FILES} files`);
    const size = data.reduce((sum, each) => sum + each.path.length + each.bytes.length, 0);
    if (size > SAVED_MEGABYTES * MEGABYTE) throw gap(`Saving more than ${SAVED_MEGABYTES} MB`);

    const dropped = all.filter((each) => 'picture' in each).slice(MOST_SAVED_PICTURES);
    this.saved = difference(all, dropped);
    return dropped.map((each) => each.path);
  }

  services(): FileServices<Uint8Array> {
    const read = (path: string): Uint8Array | undefined => {
      const file = this.find(path);
      return file && ('bytes' in file ? file.bytes : toPng(file.picture));
    };
    return {
      hasFile: (path) => named(path, this.all) !== undefined,
      listFiles: () => [...new Set(this.all.map(({ path }) => path))].sort(),
      readText(path) {
        const bytes = read(path);
        return bytes ? new TextDecoder().decode(bytes) : null;
      },
      countBytes: (path) => read(path)?.length ?? null,
      readBytes: (path, into) => into.set(read(path) ?? []),
      saveText: (path, text) => void this.save({ path, bytes: new TextEncoder().encode(text) }),
      saveBytes: (path, bytes) => void this.save({ path, bytes: bytes.slice() }),
    };
  }

  private get all(): (SavedFile | RefusedAsset)[] {
    const { assets = [], refusedAssets = [] } = this.source;
    return [...this.saved, ...assets, ...refusedAssets];
  }
}
