// Sorts files of code into the sketches that they make up.
import { sortBy } from 'es-toolkit';
import type { CodeFile } from './codeFile';
import { scriptsOfPage } from './pageScripts';
import {
  fileName,
  folderOf,
  isBackupOf,
  isJava,
  isPage,
  isPde,
  isScript,
  stem,
} from '../files/paths';

export interface Candidate {
  main: CodeFile;
  /** In the order that they run, the main file among them. */
  files: CodeFile[];
  /** The `index.html` that lists them, if one does. */
  page?: CodeFile;
}

/** A second download: `Ball (1).pde`. Processing leaves a tab with such a name out. */
const DOWNLOAD_NUMBER = /\s*\(\d+\)$/;

export function findCandidates(files: CodeFile[]): Candidate[] {
  const scripts = files.filter((file) => isScript(file.path));
  const pages = files
    .filter((file) => isPage(file.path))
    .flatMap((page) => sketchOfPage(page, scripts));
  // A page says what runs: another script with a setup() near it is one that the student set aside.
  const claimed = new Set(pages.flatMap((page) => page.files.map(({ path }) => folderOf(path))));
  const unclaimed = scripts.filter(({ path }) => !claimed.has(folderOf(path)));
  const tabs = files.filter((file) => isPde(file.path) || isJava(file.path));
  return [
    ...byFolder(tabs).flatMap(sketchesInFolder),
    ...pages,
    ...byFolder(unclaimed).flatMap(sketchesInFolder),
  ];
}

/** Processing's rule for the main tab: it has its folder's name. */
export function isNamedForFolder(path: string): boolean {
  return stem(path).toLowerCase() === fileName(folderOf(path)).toLowerCase();
}

/** Processing runs the main tab first. A p5 sketch comes last, after the classes that it uses. */
export function inRunningOrder(main: CodeFile, others: CodeFile[]): Candidate {
  const rest = sortBy(others, [(file) => file.path]);
  return { main, files: isPde(main.path) ? [main, ...rest] : [...rest, main] };
}

function sketchOfPage(page: CodeFile, scripts: CodeFile[]): Candidate[] {
  const files = scriptsOfPage(page, scripts);
  const main = files.find((file) => file.hasSetup);
  return main ? [{ main, files, page }] : [];
}

function byFolder(files: CodeFile[]): CodeFile[][] {
  const folders = new Map<string, CodeFile[]>();
  for (const file of files) {
    const folder = folderOf(file.path);
    folders.set(folder, [...(folders.get(folder) ?? []), file]);
  }
  return [...folders.values()];
}

function sketchesInFolder(all: CodeFile[]): Candidate[] {
  const named = all.find((file) => isPde(file.path) && isNamedForFolder(file.path));
  const files = all.filter(
    (file) =>
      file === named ||
      (!isExportedJava(file, all) &&
        !all.some((other) => isSpareCopy(file, other, named !== undefined))),
  );
  const withSetup = files.filter((file) => file.hasSetup);
  const tabs = files.filter((file) => !file.hasSetup && !isForNode(file));
  if (withSetup.length > 1) return withSetup.map((main) => inRunningOrder(main, tabs));

  const main = named ?? withSetup[0] ?? files.find(({ path }) => !isJava(path)) ?? files[0];
  const others = [...withSetup, ...tabs].filter((file) => file !== main);
  return [inRunningOrder(main, others)];
}

/** Processing turns `Pong.pde` into `Pong.java`, and an export leaves the two side by side. */
function isExportedJava({ path }: CodeFile, all: CodeFile[]): boolean {
  return isJava(path) && all.some((other) => isPde(other.path) && stem(other.path) === stem(path));
}

/** A little server or build script beside a p5 sketch. */
function isForNode({ path, mentions }: CodeFile): boolean {
  return isScript(path) && mentions.has('require');
}

/** A `BallCopy.pde` that declares a class of its own is a tab like any other. */
function isSpareCopy(file: CodeFile, original: CodeFile, inSketchFolder: boolean): boolean {
  if (file === original) return false;
  const name = stem(file.path);
  const originalName = stem(original.path);
  if (name !== originalName && name.replace(DOWNLOAD_NUMBER, '') === originalName) {
    return inSketchFolder;
  }
  const overlaps =
    file.declares.size === 0 || [...file.declares].some((each) => original.declares.has(each));
  return overlaps && isBackupOf(file.path, original.path);
}
