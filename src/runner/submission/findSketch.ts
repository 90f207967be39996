import { difference, sortBy, sumBy, uniqBy } from 'es-toolkit';
import { SketchError } from '../source/sketchError';
import type { SketchSource } from '../source/sketchSource';
import { readAssets } from './assets';
import { type Candidate, findCandidates } from './candidates';
import { checkIsText, readCodeFiles } from './codeFile';
import { checkSize, MAX_SOURCE_BYTES } from '../files/limits';
import {
  fileName,
  folderOf,
  isCode,
  isJava,
  isExported,
  isOtherArchive,
  isPage,
  isPde,
  joinPath,
  listPaths,
  soundsLikeBackup,
  stem,
} from '../files/paths';
import { readerOf, type StoredFile } from '../files/storedFile';
import { unpackAll } from '../files/unpackAll';

export interface SubmittedFile {
  /** Separated by `/`. */
  path: string;
  bytes: Uint8Array;
}

/** Picks the one sketch out of what a student handed in, or throws a `SketchError` that says why not. */
export function findSketch(files: SubmittedFile[]): SketchSource {
  return findStoredSketch(
    files.map(({ path, bytes }) => ({
      path: joinPath(path),
      size: bytes.length,
      open: () => readerOf(bytes),
    })),
  );
}

/** The same for files that have not been read. Only zips, code and the sketch's assets ever are. */
export function findStoredSketch(submitted: StoredFile[]): SketchSource {
  const files = sortBy(unpackAll(submitted), [(file) => file.path]);
  const code = filesWithCode(files);
  const candidates = narrow(findCandidates(readCodeFiles(code)));
  if (candidates.length === 1) return sourceOf(candidates[0], files);
  if (candidates.length === 0) throw new SketchError('submission', whyNoSketch(files));

  const found = listPaths(candidates.map(({ main }) => main.path));
  throw new SketchError(
    'submission',
    `There are ${candidates.length} sketches here, and there should be one: ${found}.`,
  );
}

export function filesWithCode(files: StoredFile[]): StoredFile[] {
  const pdeFolders = new Set(
    files.filter(({ path }) => isPde(path)).map(({ path }) => folderOf(path)),
  );
  // A very large page is a saved document, not a p5 project's.
  return files.filter(
    ({ path, size }) =>
      isCode(path) ||
      (isJava(path) && pdeFolders.has(folderOf(path))) ||
      (isPage(path) && size <= MAX_SOURCE_BYTES),
  );
}

export function sourceOf({ main, files, page }: Candidate, stored: StoredFile[]): SketchSource {
  const bytes = sumBy(files, (file) => file.size);
  checkSize("The sketch's code", bytes, MAX_SOURCE_BYTES);
  files.forEach(checkIsText);
  return {
    name: stem(main.path),
    language: isPde(main.path) ? 'processing' : 'p5',
    files: files.map(({ path, text }) => ({ name: fileName(path), text })),
    ...readAssets(folderOf((page ?? main).path), stored, files.map(({ text }) => text).join('\n')),
  };
}

/** Sets aside what is plainly not the student's answer. It never chooses between two real ones. */
function narrow(all: Candidate[]): Candidate[] {
  const written = all.filter(({ files }) => files.some((file) => file.text.trim() !== ''));
  const originals = prefer(written, ({ main }) => !isExported(main.path));
  const runnable = prefer(originals, ({ files }) =>
    files.some((file) => file.hasSetup || file.declares.has('draw')),
  );
  const current = runnable.filter((one) => !runnable.some((other) => supersedes(other, one)));
  return uniqBy(current, ({ files }) => files.map((file) => file.text).join('\0'));
}

function prefer(candidates: Candidate[], isBetter: (one: Candidate) => boolean): Candidate[] {
  return candidates.some(isBetter) ? candidates.filter(isBetter) : candidates;
}

/** Only the parts of the two paths that differ count: the student's own name may be Old. */
function supersedes(one: Candidate, other: Candidate): boolean {
  const parts = one.main.path.split('/');
  const otherParts = other.main.path.split('/');
  const own = difference(parts, otherParts).join('/');
  const others = difference(otherParts, parts).join('/');
  // `Pong copy` beside `Project2` is the answer beside an earlier project, as likely as not.
  const onlyOtherIsPong = /pong/i.test(others) && !/pong/i.test(one.main.path);
  return soundsLikeBackup(others) && !soundsLikeBackup(own) && !onlyOtherIsPong;
}

function whyNoSketch(files: StoredFile[]): string {
  if (files.length === 0) return 'There is no sketch here: the submission is empty.';
  const found = listPaths(files.map(({ path, size }) => (size === 0 ? `${path} (empty)` : path)));
  const advice = files.some(({ path }) => isOtherArchive(path))
    ? ' The only kind of archive that we open is a zip.'
    : '';
  return `There is no sketch here (a .pde, or a p5 .js). We found: ${found}.${advice}`;
}
