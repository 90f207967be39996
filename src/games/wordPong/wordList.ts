import { trim } from 'es-toolkit';
import { faultOf } from './letters';
import { counted } from './messages';
import { MOST_WORDS } from './settings';

export const MOST_LIST_BYTES = 1024 * 1024;

export interface WordList {
  words: string[];
  leftOut: { text: string; reason: string }[];
}

/** Its message is for the teacher. */
export class WordListError extends Error {}

const TEXT_FILE = /^[^.]*$|\.(txt|text|csv|tsv|md)$/i;
/** Text in double quotes. It may hold separators, line ends, and quotes that are written twice. */
export const QUOTED = /(?<=^|[,;|\t\r\n]) *"[^"]*(?:""[^"]*)*" *(?=[,;|\t\r\n]|$)/g;
const CELL = new RegExp(`(${QUOTED.source})|[^,;|\\t\\n]+`, 'g');
/** The space in `1. cat 2. dog`. */
const BEFORE_NUMBERING = / (?=\d{1,5}[.)] ?\p{L})/gu;
/** `1.`, `2)`, `(3)`, `4 -`, `#5`, `a)` or a bullet. */
const NUMBERING = /^(\(?\d+ ?[.):]|\d+ - |#\d+[.:]?|\(?[a-z]\)|[-•·◦▪‣])/;
/** `3 little pigs` and `j. smith` only count as numbered among other entries like them. */
const POSSIBLE_NUMBERING = /^(\d+[ -]|[a-z]\. )/;
/** A list that is copied from a chat or a notes app may come inside Markdown's fences. */
const FENCE = /```\w*/g;
const WRAPPING = ` "'“”„«»[].!?*`;

/** Call this before reading a file, so that a huge one is refused at once. */
export function checkListFile({ name, size }: { name: string; size: number }): void {
  if (!TEXT_FILE.test(name)) {
    throw new WordListError(`${name} is not a text or CSV file. Save the list as .txt or .csv.`);
  }
  checkSize(size);
}

/** Reads every entry of a list, as a teacher might paste or save it. */
export function readWordList(text: string): WordList {
  checkListText(text);
  const cells = tidy(text.replace(FENCE, '')).replace(BEFORE_NUMBERING, '\n').matchAll(CELL);
  const list = listOf([...cells].map(([cell, quoted]) => (quoted ? onOneLine(quoted) : cell)));
  if (list.words.length + list.leftOut.length === 0) throw new WordListError('The list is empty.');
  return list;
}

/** Reads cells that have already been told apart. */
export function readCells(cells: string[]): WordList {
  return listOf(cells.map((cell) => onOneLine(tidy(cell))));
}

function listOf(cells: string[]): WordList {
  const words = new Set<string>();
  const leftOut: WordList['leftOut'] = [];
  for (const word of withoutNumbering(cells)) {
    const reason = words.has(word) ? 'Already in the list' : faultOf(word);
    if (reason) leftOut.push({ text: word, reason });
    else words.add(word);
    if (words.size > MOST_WORDS) {
      throw new WordListError(`The list is over the limit of ${counted(MOST_WORDS, 'word')}.`);
    }
  }
  return { words: [...words], leftOut };
}

function checkSize(bytes: number): void {
  if (bytes > MOST_LIST_BYTES) throw new WordListError('The list is over the limit of 1 MB.');
}

export function checkListText(text: string): void {
  checkSize(new TextEncoder().encode(text).length);
  // Bytes that are not UTF-8 come out as zeros, or as the replacement character.
  if (text.includes('\0') || text.includes('\ufffd')) {
    throw new WordListError(
      'The list is not plain UTF-8 text. Save it as “CSV UTF-8” or UTF-8 text, or paste its words.',
    );
  }
}

function onOneLine(cell: string): string {
  return cell.replace(/["“”]/g, '').replace(/\s+/g, ' ');
}

function withoutNumbering(cells: string[]): string[] {
  const entries = cells.map(unwrap).filter((entry) => entry !== '');
  const numbered = entries.filter((entry) => POSSIBLE_NUMBERING.test(entry));
  const isNumberedList = numbered.length > entries.length / 2;
  return entries.map((entry) => {
    const word = entry.replace(NUMBERING, '');
    return unwrap(isNumberedList ? word.replace(POSSIBLE_NUMBERING, '') : word) || entry;
  });
}

/** Leaves one way to write each letter, space, line end, apostrophe and hyphen. */
function tidy(text: string): string {
  return text
    .toLowerCase()
    .normalize()
    .replace(/[\p{Cf}\u0300-\u036f]/gu, '')
    .replace(/[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/\p{Pd}/gu, '-');
}

/** Takes the quotes, spaces, stars and full stops off both ends. */
function unwrap(cell: string): string {
  return trim(cell, [...WRAPPING]);
}
