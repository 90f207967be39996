// A list may be a sheet, such as terms beside their definitions, of which one column is wanted.
import { maxBy, range, sumBy } from 'es-toolkit';
import Papa from 'papaparse';
import { truncate } from './messages';
import { checkListText, QUOTED, readCells, readWordList, type WordList } from './wordList';
import { WordListError } from './wordList';

export interface Column {
  title: string;
  list: WordList;
}

export interface Columns {
  /** A list that is not a sheet has just one. */
  choices: Column[];
  /** The index of the choice to offer first. */
  likeliest: number;
}

/** A comma is last, since it is the likeliest to be part of a definition. */
const SEPARATORS = ['\t', ';', '|', ','];
const MOST_COLUMNS = 26;
const WORDS_HEADING = /^\W*((spelling|key|vocab\w*) ?)?(words?|terms?|phrases?|vocab\w*)\W*$/i;
/** A column whose entries have more words than this, on average, holds explanations. */
const LONGEST_TERM = 2.5;
const LONGEST_TITLE = 30;

/** The ways to take words from a list: from each of its columns, or from every cell. */
export function readColumns(text: string): Columns {
  checkListText(text);
  const rows = rowsOf(text);
  const headingRow = headingRowOf(rows);
  const headings = rows[headingRow] ?? [];
  const body = rows.slice(headingRow + 1);
  const isSheet =
    body.filter((row) => cellsIn(row) > 1).length > 1 || (headingRow >= 0 && body.length > 0);
  if (!isSheet) return { choices: [everyCell(text)], likeliest: 0 };

  const columns = range(MOST_COLUMNS)
    .map((index) => columnOf(body, index, headings[index]))
    .filter(({ list }) => list.words.length > 0);
  const aboveBody = readCells(rows.slice(0, headingRow + 1).flat()).words;
  for (const { list } of columns) {
    list.leftOut.unshift(...aboveBody.map((word) => ({ text: word, reason: 'Title or heading' })));
  }
  const named = columns.findIndex(({ heading }) => WORDS_HEADING.test(heading));
  const terms = columns.findIndex(holdsTerms);
  const isGrid = columns.every(holdsTerms) && (headingRow < 0 || columns.length === 0);
  const likeliest = isGrid ? columns.length : named >= 0 ? named : Math.max(0, terms);
  try {
    return { choices: [...columns, everyCell(text)], likeliest };
  } catch (error) {
    // A glossary's terms may be within the limit on words, though all of its cells are not.
    if (isGrid || !(error instanceof WordListError)) throw error;
    return { choices: columns, likeliest };
  }
}

function rowsOf(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n');
  const unquoted = lines.replace(QUOTED, '').split('\n');
  const delimiter = maxBy(SEPARATORS, (each) => sumBy(unquoted, (line) => +line.includes(each)));
  // Papa takes a quote for plain text if a space comes before it.
  const csv = lines.replace(QUOTED, (cell) => cell.trim());
  const options = { delimiter, newline: '\n', skipEmptyLines: 'greedy' } as const;
  const { data, errors } = Papa.parse<string[]>(csv, options);
  // A typed list may have a stray quote, which would swallow all the rows after it.
  return errors.length === 0 ? data : Papa.parse<string[]>(csv.replaceAll('"', ''), options).data;
}

function cellsIn(row: string[]): number {
  return row.filter((cell) => cell.trim() !== '').length;
}

/** −1 if there is none. A title may come first, but no row that is as full as the headings. */
function headingRowOf(rows: string[][]): number {
  const isNamed = (row: string[]): boolean => row.some((cell) => WORDS_HEADING.test(cell));
  if (rows.every((row) => cellsIn(row) === 1)) return isNamed(rows[0] ?? []) ? 0 : -1;
  const index = rows.findIndex((row) => cellsIn(row) > 1 && isNamed(row));
  if (index < 0) return -1;
  return rows.slice(0, index).every((row) => cellsIn(row) < cellsIn(rows[index])) ? index : -1;
}

function columnOf(body: string[][], index: number, heading = ''): Column & { heading: string } {
  const list = readCells(body.map((row) => row[index] ?? ''));
  const letter = String.fromCharCode('A'.charCodeAt(0) + index);
  const sample = heading.trim() || list.words.slice(0, 3).join(', ');
  return { title: `Column ${letter}: ${truncate(sample, LONGEST_TITLE)}`, list, heading };
}

function holdsTerms({ list: { words } }: Column): boolean {
  return sumBy(words, (word) => word.split(' ').length) <= LONGEST_TERM * words.length;
}

function everyCell(text: string): Column {
  return { title: 'Every cell', list: readWordList(text) };
}
