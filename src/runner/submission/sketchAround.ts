import { SketchError } from '../source/sketchError';
import type { SketchSource } from '../source/sketchSource';
import { findCandidates, inRunningOrder, isNamedForFolder } from './candidates';
import { type CodeFile, readCodeFiles } from './codeFile';
import { filesWithCode, sourceOf } from './findSketch';
import { folderOf, isJava, isPage, isPde } from '../files/paths';
import type { StoredFile } from '../files/storedFile';

/** The sketch that one chosen file belongs to, given the files that lie beside it. */
export function sketchAround(chosen: StoredFile, beside: StoredFile[]): SketchSource {
  const [main] = readCodeFiles([chosen]);
  const related = filesWithCode([chosen, ...beside]).filter(
    (file) => file !== chosen && (isPde(file.path) || isJava(file.path)) === isPde(chosen.path),
  );
  const inSketchFolder = [chosen, ...related].some(
    ({ path }) => isPde(path) && isNamedForFolder(path),
  );
  // Anywhere else, a stranger beside the file is no reason to refuse it.
  const others = inSketchFolder ? readCodeFiles(related) : related.flatMap(readIfPossible);
  const hasPage = others.some(({ path }) => isPage(path));

  if (inSketchFolder || hasPage) {
    const holding = findCandidates([main, ...others]).filter(
      (sketch) => sketch.files.includes(main) && (inSketchFolder || sketch.page),
    );
    if (holding.length > 0) return sourceOf(holding[0], beside);
  }
  const code = others.filter(
    ({ path }) => !isPage(path) && folderOf(path) === folderOf(chosen.path),
  );
  const sketch = inRunningOrder(main, neededBy(main, code));
  // Among strangers, a file may be an asset only if the code names a file of its kind.
  const text = sketch.files.map((file) => file.text.toLowerCase()).join('\n');
  const isOfNamedKind = ({ path }: StoredFile): boolean =>
    text.includes(path.slice(path.lastIndexOf('.')).toLowerCase());
  return sourceOf(sketch, beside.filter(isOfNamedKind));
}

function readIfPossible(file: StoredFile): CodeFile[] {
  try {
    return readCodeFiles([file]);
  } catch (error) {
    if (error instanceof SketchError) return [];
    throw error;
  }
}

/** The files that declare something which the sketch uses and lacks. */
function neededBy(main: CodeFile, others: CodeFile[]): CodeFile[] {
  const taken = [main];
  const isDeclared = (name: string): boolean => taken.some((file) => file.declares.has(name));
  for (const user of taken) {
    for (const file of others) {
      const names = [...file.declares];
      const isUsed = names.some((name) => user.mentions.has(name));
      if (isUsed && !file.hasSetup && !names.some(isDeclared)) taken.push(file);
    }
  }
  return taken.slice(1);
}
