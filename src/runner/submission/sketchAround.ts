import { memoize } from 'es-toolkit';
import { folderOf, isCode, isPage, isPde, isScript, isSketchProperties } from '../files/paths';
import type { StoredFile } from '../files/storedFile';
import { SketchError } from '../source/sketchError';
import type { SketchSource } from '../source/sketchSource';
import {
  allFilesOf,
  findCandidates,
  inRunningOrder,
  isNamedForFolder,
  neededBy,
  withImports,
} from './candidates';
import { type CodeFile, readCodeFiles } from './codeFile';
import { filesWithCode } from './findSketch';
import { sourceOf } from './sourceOf';

/**
 * The sketch that one chosen file belongs to, given the files that lie beside it.
 * `lookUp` gives any other file of the project, for a module to import.
 */
export function sketchAround(
  chosen: StoredFile,
  beside: StoredFile[],
  lookUp: (path: string) => StoredFile | undefined,
): SketchSource {
  const [main] = readCodeFiles([chosen]);
  const isForP5 = ({ path }: StoredFile): boolean => isScript(path) || isPage(path);
  const related = filesWithCode([chosen, ...beside]).filter(
    (file) => file !== chosen && isForP5(file) === isForP5(chosen),
  );
  const inSketchFolder = [chosen, ...related].some(({ path }) => marksSketchFolder(path));
  // Anywhere else, a stranger beside the file is no reason to refuse it.
  const others = inSketchFolder ? readCodeFiles(related) : related.flatMap(readIfPossible);

  if (inSketchFolder || others.some(({ path }) => isPage(path))) {
    const holding = findCandidates([main, ...others]).find(
      (sketch) => allFilesOf(sketch).includes(main) && (inSketchFolder || sketch.page),
    );
    if (holding) return sourceOf(holding, beside);
  }
  const get = memoize((path: string) => {
    if (path === main.path) return main;
    const file = isCode(path) ? lookUp(path) : undefined;
    return file && readCodeFiles([file])[0];
  });
  const code = others.filter(
    ({ path, isModule }) => !isPage(path) && !isModule && folderOf(path) === folderOf(chosen.path),
  );
  const { files } = inRunningOrder(main, main.isModule ? [] : neededBy([main], code));
  const sketch = { ...withImports(files, { get }), main };

  // Among strangers, a file may be an asset only if the code names a file of its kind.
  const text = allFilesOf(sketch)
    .map((file) => file.text.toLowerCase())
    .join('\n');
  const isOfNamedKind = ({ path }: StoredFile): boolean =>
    path.endsWith('/package.json') ||
    text.includes(path.slice(path.lastIndexOf('.')).toLowerCase());
  return sourceOf(sketch, beside.filter(isOfNamedKind));
}

export function marksSketchFolder(path: string): boolean {
  return isSketchProperties(path) || (isPde(path) && isNamedForFolder(path));
}

function readIfPossible(file: StoredFile): CodeFile[] {
  try {
    return readCodeFiles([file]);
  } catch (error) {
    if (error instanceof SketchError) return [];
    throw error;
  }
}
