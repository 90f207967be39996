import { randomUUID } from 'node:crypto';
import {
  closeSync,
  type Dirent,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { SketchError } from '../runner/source/sketchError';
import { isClutter, isZip } from '../runner/files/paths';
import type { StoredFile } from '../runner/files/storedFile';
import { reasonFor, UsageError } from './usageError';

export interface Listing {
  files: StoredFile[];
  /** Those with no files too: a student's folder may be empty. */
  folders: string[];
}

/** Looks at a path that the user typed. */
export function statOf(location: string): Stats {
  try {
    return statSync(location);
  } catch (error) {
    throw new UsageError(`Cannot read ${location}: ${reasonFor(error)}.`);
  }
}

/**
 * Replaces a file whole, or not at all. write-file-atomic will not do: when a filling disk takes
 * only part of a write, it puts that part in the file's place and reports no error.
 */
export function replaceFile(
  file: string,
  content: string | Uint8Array,
  { drafts = dirname(file), flush = true } = {},
): void {
  for (const folder of [dirname(file), drafts]) mkdirSync(folder, { recursive: true });
  const draft = join(drafts, `draft-${randomUUID()}`);
  try {
    writeFileSync(draft, content, { flush });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** `location` is where it is on disk, and `path` is what messages call it. */
export function fileOnDisk(location: string, path: string): StoredFile {
  const size = statSync(location).size;
  return { path, size, open: () => (start, length) => readPart(location, path, start, length) };
}

/** The files directly in a folder. */
export function filesIn(location: string, path: string): StoredFile[] {
  return entriesOf(location)
    .filter((entry) => entry.isFile())
    .map(({ name }) => fileOnDisk(join(location, name), `${path}/${name}`));
}

/** All that is under a folder, with paths that start with `path`, but for folders to `skip`. */
export function listFolder(
  location: string,
  path: string,
  skip: (location: string) => boolean = () => false,
): Listing {
  const listing: Listing = { files: [], folders: [] };

  function visit(folder: string, folderPath: string): void {
    for (const entry of entriesOf(folder)) {
      const inner = join(folder, entry.name);
      const innerPath = `${folderPath}/${entry.name}`;
      // A teacher may link folders and zips into a class. A student's links could lead anywhere.
      const linked =
        entry.isSymbolicLink() && folder === location
          ? statSync(inner, { throwIfNoEntry: false })
          : undefined;
      if (entry.isFile() || (linked?.isFile() && isZip(inner))) {
        listing.files.push(fileOnDisk(inner, innerPath));
      } else if ((linked ?? entry).isDirectory() && !skip(inner)) {
        listing.folders.push(innerPath);
        try {
          visit(inner, innerPath);
        } catch (error) {
          listing.files.push(unreadable(innerPath, error));
        }
      }
    }
  }

  visit(location, path);
  return listing;
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
}

/** Stands for whatever a locked folder holds, so that only its own student's grading fails. */
function unreadable(folderPath: string, error: unknown): StoredFile {
  return {
    path: `${folderPath}/*.pde`,
    size: 0,
    open() {
      throw cannotRead(folderPath, error);
    },
  };
}

function readPart(location: string, path: string, start: number, length: number): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(location, 'r');
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
  } catch (error) {
    throw cannotRead(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function cannotRead(path: string, error: unknown): SketchError {
  return new SketchError('submission', `Cannot read ${path}: ${reasonFor(error)}.`);
}
