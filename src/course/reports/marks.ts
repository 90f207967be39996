import { RUBRIC, type RubricRow } from '../../rubrics/pong/rubric';
import { type MarkLine, MarksError, readMarkLines } from './marksTable';
import type { Mark } from './result';

/** A submission's name in the reports, and the other names that a person might call it by. */
export interface Known {
  name: string;
  aliases: string[];
}

const POINTS = /^\+?(\d*)(?:[.,](\d{1,2}))?(?:\s*\/\s*(\d+))?$/;

class Refusal extends Error {}

/** Reads a person's marks, or throws a `MarksError` with every line that is wrong. */
export function readMarks(text: string, known: Known[]): Mark[] {
  const marks = new Map<string, { mark: Mark; line: number }>();
  const problems: string[] = [];
  const index = indexByName(known);
  for (const line of readMarkLines(text)) {
    try {
      const mark = readMark(line, index);
      if (mark.points === undefined && mark.comment === '') continue;
      const key = `${mark.submission}/${mark.row}`;
      const first = marks.get(key);
      if (first && (first.mark.points !== mark.points || first.mark.comment !== mark.comment)) {
        throw new Refusal(
          `Line ${first.line} already marks row ${mark.row} of ${mark.submission}.`,
        );
      }
      marks.set(key, { mark, line: line.line });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(`line ${line.line}: ${error.message}`);
    }
  }
  if (problems.length > 0) throw new MarksError(problems);
  return [...marks.values()].map(({ mark }) => mark);
}

function readMark(line: MarkLine, index: Map<string, string[]>): Mark {
  const submission = findSubmission(line.submission, index);
  const row = findRow(line.row);
  return {
    submission,
    row: row.number,
    points: readPoints(line.points, row),
    comment: line.comment,
  };
}

/** For each name that a person might type, the submissions that it could mean. */
function indexByName(known: Known[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const { name, aliases } of known) {
    for (const key of new Set([name, ...aliases].map(loosely))) {
      index.set(key, [...(index.get(key) ?? []), name]);
    }
  }
  return index;
}

function findSubmission(typed: string, index: Map<string, string[]>): string {
  const matches = index.get(loosely(typed)) ?? [];
  if (matches.includes(typed)) return typed;
  if (matches.length === 1) return matches[0];
  if (matches.length === 0) throw new Refusal(`There is no submission called "${typed}".`);
  throw new Refusal(`"${typed}" could be ${matches.join(' or ')}.`);
}

/** `grades.csv` puts an apostrophe before a name that looks like a formula. */
function loosely(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').replace(/^'/, '');
}

/** `3`, `Trail`, `row 3`, or `3 Trail` as in `grades.csv`. */
function findRow(typed: string): RubricRow {
  const wanted = loosely(typed).replace(/^row ?|[.,]0+$|\.(?= |$)/g, '');
  const row = RUBRIC.find(({ number, name }) =>
    [`${number}`, name, `${number} ${name}`].map(loosely).includes(wanted.replace(/^0/, '')),
  );
  if (!row) throw new Refusal(`There is no row "${typed}". Rows run from 1 to ${RUBRIC.length}.`);
  return row;
}

function readPoints(typed: string, { number, maxPoints }: RubricRow): number | undefined {
  if (typed === '') return undefined;
  const [, whole, fraction, outOf = maxPoints] = POINTS.exec(typed) ?? [];
  const points = whole || fraction ? Number(`${whole}.${fraction ?? 0}`) : NaN;
  if (points <= maxPoints && Number(outOf) === maxPoints) return points;
  throw new Refusal(
    `"${typed}" is not a mark for row ${number}. Give 0 to ${maxPoints}, with at most two decimals.`,
  );
}
