// A sketch's whole folder, as a student edits it and hands it in.
import { sortBy, sumBy } from 'es-toolkit';
import { checkSize, MAX_ALL_ASSETS_BYTES, MAX_SOURCE_BYTES } from '../files/limits';
import { fileName, folderOf, isCode, isExported, isJava, isPage, stem } from '../files/paths';
import { readAll, type StoredFile } from '../files/storedFile';
import { unpackAll } from '../files/unpackAll';
import { parseFile } from '../p5/syntax';
import { chooseVersion } from '../p5/version';
import type { Asset, SketchSource } from '../source/sketchSource';
import { findSketch, findStoredSketch } from './findSketch';
import { pageFor } from './projectPage';

export interface Tab {
  /** From the sketch's folder, separated by `/`. */
  path: string;
  text: string;
}

export interface Work {
  /** Its folder's name. */
  name: string;
  language: SketchSource['language'];
  /** The files that can be edited, with the main one first. */
  tabs: Tab[];
  /** All the rest, such as pictures and sounds. */
  others: Asset[];
}

/** Just what the command would find in the zip that this work is handed in as. */
export function sourceOfWork({ name, tabs, others }: Work): SketchSource {
  const typed = tabs.map(({ path, text }) => ({ path, bytes: new TextEncoder().encode(text) }));
  return findSketch(
    [...typed, ...others].map((file) => ({ ...file, path: `${name}/${file.path}` })),
  );
}

const textOf = (file: StoredFile): string =>
  new TextDecoder().decode(readAll(file)).replace(/\r\n?/g, '\n');

/** Picks out the sketch as the grader does, and keeps every file in its folder. */
export async function openWork(submitted: StoredFile[]): Promise<Work> {
  const source = findStoredSketch(submitted);
  const all = unpackAll(submitted);
  const { main, home } = locate(source, all);
  const files = all
    .filter(({ path }) => path.startsWith(home))
    .map((file) => ({ ...file, path: file.path.slice(home.length) }))
    .filter(({ path }) => !isExported(path));
  const size = sumBy(files, (file) => file.size);
  checkSize("The sketch's folder", size, MAX_ALL_ASSETS_BYTES);

  const isProcessing = source.language === 'processing';
  const isTab = ({ path, size }: StoredFile): boolean =>
    size <= MAX_SOURCE_BYTES && (isCode(path) || (isProcessing ? isJava(path) : isPage(path)));
  const mainPath = main.slice(home.length);
  const tabs = sortBy(files.filter(isTab), [
    ({ path }) => path !== mainPath,
    ({ path }) => isPage(path),
    'path',
  ]).map((file) => ({ path: file.path, text: textOf(file) }));
  const others = files
    .filter((file) => !isTab(file))
    .map((file) => ({ path: file.path, bytes: new Uint8Array(readAll(file)) }));

  if (isProcessing) return namedForProcessing({ name: '', language: 'processing', tabs, others });
  const name = fileName(home.slice(0, -1)).replace(/\.zip$/i, '') || source.name;
  return { name, language: 'p5', tabs: [...tabs, ...(await missingPage(source, tabs))], others };
}

/** The path of the main file, and that of the project's folder with its last slash. */
function locate(source: SketchSource, all: StoredFile[]): { main: string; home: string } {
  const { name, text } =
    source.files.find((file) => stem(file.name) === source.name) ?? source.files[0];
  const named = all.filter(({ path }) => `/${path}`.endsWith(`/${name}`));
  // A script that is written inside a page has only part of that file's text.
  const { path: main } = named.find((file) => textOf(file) === text) ?? named[0];
  const own = main.slice(0, -name.length);
  if (source.language === 'processing') return { main, home: own };
  const marks = all
    .filter(({ path }) => isPage(path) || fileName(path) === 'package.json')
    .map(({ path }) => folderOf(path) && `${folderOf(path)}/`)
    .filter((folder) => own.startsWith(folder));
  return { main, home: marks.sort().at(-1) ?? own };
}

/** Processing opens a folder only if it has its main tab's name, which `Pong (1)` cannot be. */
function namedForProcessing(work: Work): Work {
  const [main, ...rest] = work.tabs;
  const name = stem(main.path)
    .replace(/\W+/g, '_')
    .replace(/^(?![A-Za-z])/, 'sketch_')
    .slice(0, 63);
  return { ...work, name, tabs: [{ ...main, path: `${name}.pde` }, ...rest] };
}

/** Plain scripts need a page before a browser can run them. Modules have their own build. */
async function missingPage(source: SketchSource, tabs: Tab[]): Promise<Tab[]> {
  if (!tabs.every(({ path }) => /^[^/]+\.js$/i.test(path))) return [];
  const parsed = await Promise.all(source.files.map(parseFile)).catch(() => []);
  if (parsed.some(({ isModule }) => isModule)) return [];
  const scripts = source.files.map(({ name }) => name);
  return [{ path: 'index.html', text: pageFor(scripts, chooseVersion(source, parsed).major) }];
}
