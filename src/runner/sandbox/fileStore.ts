import { MEGABYTE } from '../files/limits';
import { joinPath } from '../files/paths';
import { gap, SketchError } from '../source/sketchError';
import type { Asset, RefusedAsset, SketchSource } from '../source/sketchSource';
import { MOST_SAVED_FILES, SAVED_MEGABYTES } from './limits';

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
    private saved: readonly Asset[] = [],
  ) {}

  copy(): FileStore {
    return new FileStore(this.source, this.saved);
  }

  list(): string[] {
    return [...new Set(this.all.map(({ path }) => path))].sort();
  }

  has(path: string): boolean {
    return named(path, this.all) !== undefined;
  }

  /** Throws for a file that is damaged or past a limit. */
  read(path: string): Asset | undefined {
    const file = named(path, this.all);
    if (file && 'reason' in file) throw new SketchError('submission', file.reason);
    return file;
  }

  private get all(): (Asset | RefusedAsset)[] {
    const { assets = [], refusedAssets = [] } = this.source;
    return [...this.saved, ...assets, ...refusedAssets];
  }

  save(written: string, bytes: Uint8Array): void {
    const path = joinPath(written);
    const saved = [{ path, bytes }, ...this.saved.filter((file) => file.path !== path)];
    if (saved.length > MOST_SAVED_FILES) throw gap(`Saving more than ${MOST_SAVED_FILES} files`);
    const size = saved.reduce((sum, file) => sum + file.path.length + file.bytes.length, 0);
    if (size > SAVED_MEGABYTES * MEGABYTE) throw gap(`Saving more than ${SAVED_MEGABYTES} MB`);
    this.saved = saved;
  }
}
