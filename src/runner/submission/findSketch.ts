import { difference, sortBy, uniqBy } from 'es-toolkit';
import { MAX_SOURCE_BYTES } from '../files/limits';
import {
  folderOf,
  isCode,
  isExported,
  isJava,
  isOtherArchive,
  isPage,
  isPde,
  isSketchProperties,
  joinPath,
  listPaths,
  soundsLikeBackup,
} from '../files/paths';
import { readerOf, type StoredFile } from '../files/storedFile';
import { unpackAll } from '../files/unpackAll';
import { SketchError } from '../source/sketchError';
import type { SketchSource } from '../source/sketchSource';
import { allFilesOf, type Candidate, findCandidates } from './candidates';
import { readCodeFiles } from './codeFile';
import { sourceOf } from './sourceOf';

const BUILT_FOLDER = /(?<=^|\/)(dist|build|out|coverage)\/.*/;
const TEST_FOLDER = /(^|\/)(tests?|specs?)\//i;

export interface SubmittedFile {
  /** Separated by `/`. */
  path: string;
  bytes: Uint8Array | ArrayBuffer;
}

/** Picks the one sketch out of what a student handed in, or throws a `SketchError` that says why not. */
export function findSketch(files: SubmittedFile[]): SketchSource {
  if (!Array.isArray(files)) throw new TypeError('findSketch takes a list of { path, bytes }.');
  return findStoredSketch(files.map(storedFile));
}

function storedFile(file: SubmittedFile): StoredFile {
  if (typeof file?.path !== 'string') throw new TypeError('Each file needs a path, as a string.');
  const bytes = isArrayBuffer(file.bytes) ? new Uint8Array(file.bytes) : file.bytes;
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError(`The bytes of ${file.path} must be a Uint8Array or an ArrayBuffer.`);
  }
  const view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return { path: joinPath(file.path), size: view.length, open: () => readerOf(view) };
}

/** `instanceof` fails for one that was made in another frame, or under jest. */
function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === '[object ArrayBuffer]';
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
  const paths = new Set(files.map(({ path }) => path));
  // What a build has made from the student's code is not read in its place.
  const isBuilt = (path: string): boolean =>
    (BUILT_FOLDER.test(path) && paths.has(path.replace(BUILT_FOLDER, 'package.json'))) ||
    (path.endsWith('.js') && paths.has(path.replace(/js$/, 'ts')));
  const mayHoldCode = ({ path, size }: StoredFile): boolean => {
    if (isJava(path) || isSketchProperties(path)) return pdeFolders.has(folderOf(path));
    // A very large page is a saved document, not a p5 project's.
    return isCode(path) || (isPage(path) && size <= MAX_SOURCE_BYTES);
  };
  const code = files.filter(mayHoldCode);
  const written = code.filter(({ path }) => !isBuilt(path));
  return written.some(({ path }) => isCode(path)) ? written : code;
}

/** Sets aside what is plainly not the student's answer. It never chooses between two real ones. */
function narrow(all: Candidate[]): Candidate[] {
  const written = all.filter(({ files }) => files.some((file) => file.text.trim() !== ''));
  const originals = prefer(written, ({ main }) => !isExported(main.path));
  const runnable = prefer(originals, (sketch) =>
    allFilesOf(sketch).some((file) => file.hasSetup || file.declares.has('draw')),
  );
  const meant = prefer(
    runnable,
    ({ files }) => !files.some(({ path }) => TEST_FOLDER.test(path) && !isPde(path)),
  );
  const current = meant.filter((one) => !meant.some((other) => supersedes(other, one)));
  return uniqBy(current, (sketch) =>
    allFilesOf(sketch)
      .map((file) => file.text)
      .join('\0'),
  );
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
  return `There is no sketch here (a .pde, or a p5 .js or .ts). We found: ${found}.${advice}`;
}
