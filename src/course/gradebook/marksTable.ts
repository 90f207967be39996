// Finds the table in a marks file, however a spreadsheet or a person has laid it out.
import { maxBy } from 'es-toolkit';
import Papa from 'papaparse';

const COLUMNS = ['submission', 'row', 'points', 'comment'] as const;
type Column = (typeof COLUMNS)[number];

const TITLES: Record<Column, RegExp> = {
  submission: /^submissions?$/i,
  row: /^rows?$/i,
  points: /^(points?|marks?|scores?)$/i,
  comment: /^comments?$/i,
};
const DELIMITERS = [',', ';', '\t', '|'];

export interface MarkLine extends Record<Column, string> {
  line: number;
}

interface Line {
  number: number;
  cells: string[];
  badQuotes: boolean;
}

/** Every fault found in a marks file, each with its line. */
export class MarksError extends Error {
  constructor(readonly problems: string[]) {
    super(problems.join('\n'));
  }
}

export function readMarkLines(original: string): MarkLine[] {
  const text = original.replace(/\r\n?/g, '\n');
  const garbled = text.split('\n').findIndex((line) => /[\0\ufffd]/.test(line));
  if (garbled >= 0) {
    throw new MarksError([`line ${garbled + 1}: This is not UTF-8. Save the file as "CSV UTF-8".`]);
  }
  const readings = DELIMITERS.map((delimiter) => ({ delimiter, lines: split(text, delimiter) }));
  const { delimiter, lines } =
    readings.find((reading) => reading.lines.some(isHeading)) ??
    maxBy(readings, (reading) => reading.lines.filter(looksLikeMark).length) ??
    readings[0];

  const headingAt = lines.findIndex(isHeading);
  if (lines.length === 0) throw new MarksError(['line 1: The file is empty.']);
  if (headingAt < 0 && !looksLikeMark(lines[0])) {
    throw new MarksError([`line ${lines[0].number}: Expected the headings ${COLUMNS.join(', ')}.`]);
  }
  let headings: string[] = [...COLUMNS];
  // Two markers' sheets may have been pasted together, each under its own headings.
  return lines.slice(Math.max(0, headingAt)).flatMap((line) => {
    if (!isHeading(line)) return underHeadings(line, headings, delimiter);
    refuseTwins(line);
    headings = line.cells;
    return [];
  });
}

function refuseTwins({ number, cells }: Line): void {
  for (const column of COLUMNS) {
    const twins = cells.map(unquoted).filter((heading) => TITLES[column].test(heading));
    if (twins.length < 2) continue;
    const names = twins.map((heading) => `"${heading}"`).join(' and ');
    throw new MarksError([
      `line ${number}: The columns ${names} could each hold the ${column}. Rename or remove all but one.`,
    ]);
  }
}

function split(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (data.some((cell) => cell.trim() !== '')) {
        lines.push({ number, cells: data, badQuotes: errors.length > 0 });
      }
      // A quoted comment may run over several lines.
      number += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return lines;
}

function indexOf(column: Column, headings: string[]): number {
  return headings.findIndex((heading) => TITLES[column].test(unquoted(heading)));
}

function isHeading({ cells }: Line): boolean {
  return COLUMNS.every((column) => column === 'comment' || indexOf(column, cells) >= 0);
}

function looksLikeMark({ cells }: Line): boolean {
  return cells.length >= 3 && /^\d/.test(cells[2].trim());
}

function underHeadings(line: Line, headings: string[], delimiter: string): MarkLine {
  const refusal = (problem: string): Error => new MarksError([`line ${line.number}: ${problem}`]);
  if (line.badQuotes) throw refusal('A quotation mark is not closed where it should be.');

  const cells = line.cells.slice(0, line.cells.findLastIndex((cell) => cell.trim() !== '') + 1);
  const [pointsAt, commentAt] = [indexOf('points', headings), indexOf('comment', headings)];
  const next = cells[pointsAt + 1] ?? '';
  const overflows = cells.length > headings.length;
  if (delimiter === ',' && /^\d\d?$/.test(next) && (overflows || commentAt === pointsAt + 1)) {
    throw refusal(`Is the mark ${cells[pointsAt]}.${next}? Write it with a point, or in quotes.`);
  }
  if (overflows) {
    if (commentAt !== headings.length - 1) throw refusal('There are more cells than headings.');
    // A comment that was typed without quotes, and has a comma in it.
    cells[commentAt] = cells.slice(commentAt).join(delimiter);
  }
  const cell = (column: Column): string => unquoted(cells[indexOf(column, headings)] ?? '');
  return {
    line: line.number,
    submission: cell('submission'),
    row: cell('row'),
    points: cell('points'),
    comment: cell('comment'),
  };
}

/** A space before the opening quote hides the quotes from the parser. */
function unquoted(cell: string): string {
  return /^\s+"([^]*)"\s*$/.exec(cell)?.[1] ?? cell.trim();
}
