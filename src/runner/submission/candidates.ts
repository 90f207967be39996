// Sorts files of code into the sketches that they make up.
import { groupBy, sortBy, uniq } from 'es-toolkit';
import { checkCount, MAX_SOURCE_FILES } from '../files/limits';
import {
  fileName,
  findImport,
  folderOf,
  importedPath,
  isBackupOf,
  isJava,
  isPage,
  isPde,
  isScript,
  isSketchProperties,
  stem,
} from '../files/paths';
import type { CodeFile } from './codeFile';
import { type Page, readPage } from './project';

export interface Candidate {
  main: CodeFile;
  /** In the order that they run, the main file among them. */
  files: CodeFile[];
  /** The modules that those import, and that those import in turn. */
  imported?: CodeFile[];
  /** The `index.html` that lists them, if one does. */
  page?: Page;
}

/** Gives the script at a path, if there is one. */
export type Scripts = Pick<Map<string, CodeFile>, 'get'>;

/** Processing leaves out a tab with any other name, such as `Ball 2.pde`. */
const TAB_NAME = /^[A-Za-z]\w{0,62}$/;
const MAIN_PROPERTY = /^\s*main\s*=\s*(.*?)\s*$/m;

export function findCandidates(files: CodeFile[]): Candidate[] {
  const scripts = files.filter((file) => isScript(file.path));
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const pages = files
    .filter((file) => isPage(file.path))
    .flatMap((file) => sketchOfPage(readPage(file, scripts), byPath));
  // A page says what runs: another script with a setup() near it is one that the student set aside.
  const unclaimed = outsideOf(pages, scripts);
  const modular = sketchesOfModules(unclaimed, byPath);
  const tabs = files.filter(({ path }) => isPde(path) || isJava(path));
  return [
    ...byFolder(tabs).flatMap((inFolder) => sketchesInFolder(inFolder, mainTabOf(inFolder, files))),
    ...pages,
    ...modular,
    ...byFolder(outsideOf(modular, unclaimed)).flatMap((inFolder) => sketchesInFolder(inFolder)),
  ];
}

export function allFilesOf({ files, imported = [] }: Candidate): CodeFile[] {
  return [...imported, ...files];
}

/** Processing's rule for the main tab: it has its folder's name. */
export function isNamedForFolder(path: string): boolean {
  return stem(path).toLowerCase() === fileName(folderOf(path)).toLowerCase();
}

/** Processing runs the main tab first. A p5 sketch comes last, after the classes that it uses. */
export function inRunningOrder(main: CodeFile, others: CodeFile[]): Candidate {
  const rest = sortBy(others, [({ path }) => isJava(path), ({ path }) => path]);
  return { main, files: isPde(main.path) ? [main, ...rest] : [...rest, main] };
}

/** The sketch that these files start, with all that they import. */
export function withImports(files: CodeFile[], scripts: Scripts, root = ''): Candidate {
  const reached = new Set(files);
  for (const { path, imports } of reached) {
    checkCount('files of code', reached.size, MAX_SOURCE_FILES);
    for (const specifier of imports) {
      const target = importedPath(path, specifier, root);
      const file = target === undefined ? undefined : findImport(target, scripts);
      if (file) reached.add(file);
    }
  }
  const all = [...reached];
  const main =
    all.find((file) => file.hasSetup && file.mentions.has('setup')) ??
    all.find((file) => file.hasSetup) ??
    all.find((file) => file.declares.has('draw')) ??
    files[files.length - 1];
  return { main, files, imported: all.slice(files.length) };
}

/** The files that declare something which the sketch uses and lacks. */
export function neededBy(sketch: CodeFile[], others: CodeFile[]): CodeFile[] {
  const taken = [...sketch];
  const isDeclared = (name: string): boolean => taken.some((file) => file.declares.has(name));
  for (const user of taken) {
    for (const file of others) {
      const names = [...file.declares];
      const isUsed = names.some((name) => user.mentions.has(name));
      if (isUsed && !file.hasSetup && !names.some(isDeclared)) taken.push(file);
    }
  }
  return taken.slice(sketch.length);
}

function sketchOfPage(page: Page, scripts: Scripts): Candidate[] {
  if (page.scripts.length === 0) return [];
  const sketch = { ...withImports(page.scripts, scripts, folderOf(page.path)), page };
  return sketch.main.hasSetup || sketch.main.declares.has('draw') ? [sketch] : [];
}

/** With no page to say so, a sketch starts at a module that no other brings in. */
function sketchesOfModules(files: CodeFile[], scripts: Scripts): Candidate[] {
  const sketches = files
    .filter((file) => file.isModule)
    .map((file) => withImports([file], scripts))
    // A plain `function setup()` that imports only p5's types shares its names with its neighbours.
    .filter(
      ({ main, imported }) => main.hasSetup && (imported?.length || !main.declares.has('setup')),
    );
  // Of two that import each other, the one that says `new p5` goes first.
  const ranked = sortBy(sketches, [
    (sketch) => -allFilesOf(sketch).length,
    ({ files: [entry] }) => !entry.hasSetup,
  ]);
  return ranked.filter(({ files: [entry] }, rank) =>
    ranked.slice(0, rank).every(({ imported }) => !imported?.includes(entry)),
  );
}

function outsideOf(sketches: Candidate[], files: CodeFile[]): CodeFile[] {
  const claimed = new Set(sketches.flatMap(allFilesOf).map(({ path }) => folderOf(path)));
  return files.filter(({ path }) => !claimed.has(folderOf(path)));
}

function byFolder(files: CodeFile[]): CodeFile[][] {
  return Object.values(groupBy(files, ({ path }) => `${folderOf(path)}/`));
}

/** The tab that `sketch.properties` names, or else the one that is named for its folder. */
function mainTabOf(inFolder: CodeFile[], all: CodeFile[]): CodeFile | undefined {
  const tabs = inFolder.filter(({ path }) => isPde(path));
  const folder = folderOf(inFolder[0].path);
  const properties = all.find(({ path }) => isSketchProperties(path) && folderOf(path) === folder);
  const name = MAIN_PROPERTY.exec(properties?.text ?? '')?.[1];
  return (
    tabs.find(({ path }) => fileName(path) === name) ??
    tabs.find(({ path }) => isNamedForFolder(path))
  );
}

function sketchesInFolder(all: CodeFile[], named?: CodeFile): Candidate[] {
  const current = all.filter(
    (file) => file === named || !all.some((other) => isSpareCopy(file, other)),
  );
  const files = named ? withoutSkippedTabs(current, named) : current;
  const withSetup = files.filter((file) => file.hasSetup);
  const tabs = files.filter((file) => !file.hasSetup && !isForNode(file));
  if (withSetup.length > 1) return withSetup.map((main) => inRunningOrder(main, tabs));

  const main = named ?? withSetup[0] ?? files.find(({ path }) => !isJava(path));
  const others = [...withSetup, ...tabs].filter((file) => file !== main);
  return main ? [inRunningOrder(main, others)] : [];
}

/** One that the sketch cannot do without is kept: an upload or a download has renamed it. */
function withoutSkippedTabs(files: CodeFile[], main: CodeFile): CodeFile[] {
  const kept = files.filter((file) => file === main || TAB_NAME.test(stem(file.path)));
  const isRenamed = (file: CodeFile): boolean =>
    file.hasSetup
      ? !kept.some(({ hasSetup }) => hasSetup)
      : file.declares.size === 0 && !main.hasSetup;
  return uniq([...kept, ...files.filter(isRenamed), ...neededBy(kept, files)]);
}

/** A little server or build script beside a p5 sketch. */
function isForNode({ path, mentions, imports }: CodeFile): boolean {
  return isScript(path) && (mentions.has('require') || imports.some((name) => name !== 'p5'));
}

/** A `BallCopy.pde` that declares a class of its own is a tab like any other. */
function isSpareCopy(file: CodeFile, original: CodeFile): boolean {
  if (file === original) return false;
  // Processing turns `Pong.pde` into `Pong.java`, and an export leaves the two side by side.
  if (isJava(file.path) && stem(file.path) === stem(original.path)) return isPde(original.path);
  const overlaps =
    file.declares.size === 0 || [...file.declares].some((each) => original.declares.has(each));
  return overlaps && isBackupOf(file.path, original.path);
}
