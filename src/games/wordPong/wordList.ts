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
/** A cell in double quotes, which may hold a comma, or else all up to the next separator. */
const CELL = / *"[^"\n]*" *(?=[,;|\t\n]|$)|[^,;|\t\n]+/g;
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

/** Reads a list as a teacher might paste or save it. */
export function readWordList(text: string): WordList {
  checkSize(new TextEncoder().encode(text).length);
  checkIsText(text);

  const words = new Set<string>();
  const leftOut: WordList['leftOut'] = [];
  for (const word of entriesOf(text)) {
    const reason = words.has(word) ? 'Already in the list' : faultOf(word);
    if (reason) leftOut.push({ text: word, reason });
    else words.add(word);
    if (words.size > MOST_WORDS) {
      throw new WordListError(`The list is over the limit of ${counted(MOST_WORDS, 'word')}.`);
    }
  }
  if (words.size + leftOut.length === 0) throw new WordListError('The list is empty.');
  return { words: [...words], leftOut };
}

function checkSize(bytes: number): void {
  if (bytes > MOST_LIST_BYTES) throw new WordListError('The list is over the limit of 1 MB.');
}

/** Bytes that are not UTF-8 come out as zeros, or as the replacement character. */
function checkIsText(text: string): void {
  if (text.includes('\0') || text.includes('\ufffd')) {
    throw new WordListError(
      'The list is not plain UTF-8 text. Save it as “CSV UTF-8” or UTF-8 text, or paste its words.',
    );
  }
}

function entriesOf(text: string): string[] {
  const cells = tidy(text.replace(FENCE, '')).replace(BEFORE_NUMBERING, '\n').match(CELL) ?? [];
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
