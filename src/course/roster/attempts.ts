// Which of one student's uploads count, when they have handed in more than once.
import { attempt, sortBy, uniq } from 'es-toolkit';
import { isCode, isPage } from '../../runner/files/paths';
import { type CodeFile, readCodeFiles } from '../../runner/submission/codeFile';
import { holdsSketch, type Item } from './folder';
import { type Assignment, namesTheAnswer } from './names';
import type { SiteName } from './siteNames';

export interface Upload extends SiteName {
  item: Item;
}

export interface Chosen {
  /** The newest first. */
  current: Upload[];
  doubt?: string;
}

/** Canvas makes a second `P3.zip` into `P3-1.zip`. */
const COUNT = /-(\d+)(?=\.\w+$|$)/;

/** Blackboard and Brightspace give every attempt whole. The last that holds a sketch counts. */
export function lastAttempt(uploads: Upload[]): Chosen {
  const sorted = newestFirst(uploads);
  if (sorted.some(({ account }) => account.sequence === 0)) {
    const times = uniq(sorted.map(({ item, fileName }) => item.name.replace(fileName, '')));
    const doubt = 'The times of the attempts could not be read, so all were taken together.';
    return { current: sorted, ...(times.length > 1 && { doubt }) };
  }
  const { sequence } = (sorted.find(({ item }) => holdsSketch(item)) ?? sorted[0]).account;
  const current = sorted.filter(({ account }) => account.sequence === sequence);
  if (sorted[0].account.sequence === sequence) return { current };
  return {
    current,
    doubt: 'The last attempt holds no whole sketch, so an earlier one was graded.',
  };
}

/**
 * Canvas counts each file by itself, so the last upload of each name counts, and gets its name back.
 * A student's own `level-2.js` looks just like a second `level.js`, and only the code can tell.
 */
export function lastOfEachFile(uploads: Upload[], assignment: Assignment): Chosen {
  const sorted = newestFirst(uploads);
  if (sorted.length === 1)
    return { current: [{ ...sorted[0], fileName: bare(sorted[0].fileName) }] };
  const code = new Map(sorted.map((upload) => [upload, codeOf(upload)]));
  const allText = [...code.values()].map((file) => file?.text.toLowerCase()).join('\n');
  const isMentioned = (name: string): boolean =>
    [...`"'\`/`].some((before) => allText.includes(before + name.toLowerCase()));
  const ownName = ({ fileName }: Upload): string =>
    possibleNames(fileName).find(isMentioned) ?? bare(fileName);
  const ownNames = new Map(sorted.map((upload) => [upload, ownName(upload).toLowerCase()]));
  const shareName = (one: Upload, other: Upload): boolean =>
    ownNames.get(one) === ownNames.get(other);

  function replaces(newer: Upload, older: Upload): boolean {
    if (!shareName(newer, older)) return false;
    const name = older.fileName.toLowerCase();
    if (name === newer.fileName.toLowerCase() || isMentioned(ownName(older))) return true;
    const [now, before] = [code.get(newer)?.declares, code.get(older)?.declares];
    if (now?.size && before?.size) return [...now].some((each) => before.has(each));
    const isFirstHere = sorted.some((each) => each.fileName.toLowerCase() === ownNames.get(older));
    return isFirstHere || namesTheAnswer(ownName(older), assignment);
  }

  const kept = sorted.filter((older, at) => !sorted.slice(0, at).some((it) => replaces(it, older)));
  const current = kept.map((upload) =>
    kept.some((other) => other !== upload && shareName(other, upload))
      ? upload
      : { ...upload, fileName: ownName(upload) },
  );
  return { current };
}

function newestFirst(uploads: Upload[]): Upload[] {
  return sortBy(uploads, [
    ({ account }) => -account.sequence,
    ({ fileName }) => -Number(COUNT.exec(fileName)?.[1] ?? 0),
  ]);
}

/** `level-2-1.js`, `level-2.js` and `level.js`. */
function possibleNames(name: string): string[] {
  return COUNT.test(name) ? [name, ...possibleNames(name.replace(COUNT, ''))] : [name];
}

function bare(name: string): string {
  const names = possibleNames(name);
  return names[names.length - 1];
}

function codeOf({ item, fileName }: Upload): CodeFile | undefined {
  if (item.isFolder || !(isCode(bare(fileName)) || isPage(fileName))) return undefined;
  const [, read] = attempt(() => readCodeFiles(item.files));
  return read?.[0];
}
