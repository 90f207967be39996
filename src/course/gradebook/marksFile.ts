// A person's marks, as files of comma-separated values.
import { groupBy, uniq } from 'es-toolkit';
import type { RowOutline } from '../../checks/grade';
import type { Book, Change, Mark } from './book';
import type { Enrolled } from './enrol';
import { type History, saysTheSame } from './history';
import { type MarkLine, MarksError, readMarkLines } from './marksTable';

export interface MarksFile {
  name: string;
  text: string;
}

export type Known = Pick<Enrolled, 'key' | 'submission' | 'aliases' | 'code'>;

export interface FileMarks {
  marks: { student: Known; row: string; mark: Mark }[];
  /** A file had only headings, which clears the marks of everyone in the run. */
  clears: boolean;
}

type Rows = Pick<Book, 'rubric' | 'earlierRows'>;

const POINTS = /^\+?(\d*)(?:[.,](\d{1,2}))?(?:\s*\/\s*(\d+(?:\.\d+)?))?$/;

class Refusal extends Error {}

/** Reads the files as one, or throws a `MarksError` with every line that is wrong. */
export function readMarks(
  files: MarksFile[],
  rows: Rows,
  inRun: Known[],
  others: Known[],
): FileMarks {
  const found = new Map<string, FileMarks['marks'][number] & { file: string; line: number }>();
  const problems: string[] = [];
  const findStudent = studentFinder(inRun, others);
  let clears = false;

  function take(file: string, line: MarkLine): void {
    if (line.submission === '') throw new Refusal('It does not say whose mark this is.');
    const student = findStudent(line.submission);
    const row = findRow(line.row, rows);
    const points = readPoints(line.points, row);
    if (points === undefined && line.comment === '') return;
    const mark = rowMark(row, points, line.comment, student.code);
    const slot = `${row.number}/${student.key}`;
    const first = found.get(slot);
    if (first && !saysTheSame(first.mark, mark)) {
      const where = `Line ${first.line}${first.file === file ? '' : ` of ${first.file}`}`;
      throw new Refusal(`${where} already marks row ${row.number} of ${student.submission}.`);
    }
    found.set(slot, { student, row: row.name, mark, file, line: line.line });
  }

  for (const { name, text } of files) {
    try {
      const lines = readMarkLines(text);
      clears ||= lines.length === 0;
      for (const line of lines) {
        try {
          take(name, line);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          problems.push(`${name}, line ${line.line}: ${error.message}`);
        }
      }
    } catch (error) {
      if (!(error instanceof MarksError)) throw error;
      problems.push(...error.problems.map((problem) => `${name}, ${problem}`));
    }
  }
  if (problems.length > 0) throw new MarksError(problems);
  return { marks: [...found.values()], clears };
}

function rowMark(row: RowOutline, points: number | undefined, comment: string, code: string): Mark {
  return { ...(points !== undefined && { points, outOf: row.maxPoints }), comment, code };
}

/** The files' marks take the place of all that earlier files gave the students whom they name. */
export function changesFrom(
  { marks, clears }: FileMarks,
  history: History,
  inRun: Known[],
): Change[] {
  const named = groupBy(marks, ({ student }) => `/${student.key}`);
  const students = [...marks.map(({ student }) => student), ...(clears ? inRun : [])];
  return uniq(students.map(({ key }) => key)).flatMap((key) => {
    const wanted = new Map<string, Mark | null>();
    const clearsAll = clears && inRun.some((student) => student.key === key);
    for (const { subject, words } of history.standingFor(key)) {
      const stays = !clearsAll && words.some(({ mark }) => mark?.inPage);
      if (subject.kind === 'row' && !stays) wanted.set(subject.row, null);
    }
    for (const { row, mark } of named[`/${key}`] ?? []) wanted.set(row, mark);
    return [...wanted].flatMap(([row, mark]) => {
      const words = history.wordsOn(key, { kind: 'row', row });
      // A mark that is only repeated stays a mark on the code that it was first given to.
      const stands = words.length > 0 && words.every((word) => saysTheSame(word.mark, mark));
      return stands ? [] : history.change(key, { kind: 'row', row }, mark);
    });
  });
}

/** A name that two students share means the one who is in this run, if only one is. */
function studentFinder(inRun: Known[], others: Known[]): (typed: string) => Known {
  const index = new Map<string, Known[]>();
  for (const student of [...inRun, ...others]) {
    for (const name of new Set([student.submission, ...student.aliases].map(loosely))) {
      index.set(name, [...(index.get(name) ?? []), student]);
    }
  }
  return (typed) => {
    const all = index.get(loosely(typed)) ?? [];
    const exact = all.filter(({ submission }) => submission === typed);
    const here = all.filter((student) => inRun.includes(student));
    const [match] = [exact, all, here].find((some) => some.length === 1) ?? [];
    if (match) return match;
    if (all.length === 0) throw new Refusal(`There is no submission called "${typed}".`);
    throw new Refusal(`"${typed}" could be ${all.map((each) => each.submission).join(' or ')}.`);
  };
}

/** `grades.csv` puts an apostrophe before a name that looks like a formula. */
function loosely(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').replace(/^'/, '');
}

/** `3`, `Trail`, `row 3`, or `3 Trail` as in `grades.csv`. */
function findRow(typed: string, { rubric: { rows }, earlierRows }: Rows): RowOutline {
  const wanted = loosely(typed)
    .replace(/^row ?|[.,]0+$|\.(?= |$)/g, '')
    .replace(/^0/, '');
  const spellings = [loosely(typed), wanted];
  const named = rows.find(({ number, name }) =>
    [name, `${number} ${name}`].some((each) => spellings.includes(loosely(each))),
  );
  const numbered = rows.find(({ number }) => `${number}` === wanted);
  if (named && numbered && named !== numbered) {
    throw new Refusal(
      `"${typed}" could be row ${numbered.number} or row ${named.number}. Write both its number and its name.`,
    );
  }
  if (named) return named;
  if (!numbered)
    throw new Refusal(`There is no row "${typed}". Rows run from 1 to ${rows.length}.`);

  const { number, name } = numbered;
  const was = earlierRows.map((names) => names[number - 1]).find((old) => old && old !== name);
  if (was) {
    throw new Refusal(`Row ${number} was "${was}", and is now "${name}". Write the row's name.`);
  }
  return numbered;
}

function readPoints(typed: string, { number, maxPoints }: RowOutline): number | undefined {
  if (typed === '') return undefined;
  const points = pointsIn(typed, maxPoints);
  if (points !== undefined) return points;
  throw new Refusal(
    `"${typed}" is not a mark for row ${number}. Give 0 to ${maxPoints}, with at most two decimals.`,
  );
}

/** `7.5`, `7,5` or `7.5/10`. Anything else, or more than the most, gives nothing. */
export function pointsIn(typed: string, most: number): number | undefined {
  const [, whole, fraction, outOf = most] = POINTS.exec(typed) ?? [];
  const points = whole || fraction ? Number(`${whole}.${fraction ?? 0}`) : NaN;
  return points <= most && Number(outOf) === most ? points : undefined;
}
