// Version 1 kept only marks. The rest of its gradebook is read back from the reports beside them.
import { groupBy, maxBy } from 'es-toolkit';
import Papa from 'papaparse';
import * as v from 'valibot';
import type { Grade } from '../../checks/grade';
import type { SketchSource } from '../../runner/source/sketchSource';
import { accountsOfNames } from '../roster/repeats';
import { type Book, briefOf, type Edit, emptyBook, type Entry, FolderName, inOrder } from './book';
import { keyFor } from './enrol';
import { gradeIn, RUBRIC, sketchIn } from './firstReports';

export const FirstRecord = v.object({
  version: v.literal(1),
  marks: v.array(
    v.pipe(
      v.object({
        submission: FolderName,
        row: v.picklist(RUBRIC.rows.map((row) => row.number)),
        points: v.optional(v.pipe(v.number(), v.minValue(0))),
        comment: v.string(),
        code: v.optional(v.string()),
      }),
      v.check(({ row, points = 0 }) => points <= (RUBRIC.rows[row - 1]?.maxPoints ?? 0)),
    ),
  ),
});
type FirstMark = v.InferOutput<typeof FirstRecord>['marks'][number];

export interface FirstFolder {
  /** When the marks were last saved. */
  time: string;
  /** A file's text, or nothing if it is missing. */
  read(path: string): string;
  locate(path: string): string;
  hash(text: string): string;
  keep(sketch: SketchSource | undefined, grade: Grade): Pick<Entry, 'sketch' | 'grade' | 'code'>;
}

export function fromFirstRelease(marks: FirstMark[], folder: FirstFolder): Book {
  const table = Papa.parse<Record<string, string>>(folder.read('grades.csv'), {
    header: true,
    skipEmptyLines: true,
    transform: (cell) => cell.replace(/^'(?=\s*[=+\-@])/, ''),
  }).data.filter(
    ({ submission }) => v.is(FolderName, submission) && folder.read(`${submission}/results.json`),
  );
  const lines = new Map(table.map((line) => [line.submission, line]));
  const names = [...new Set([...lines.keys(), ...marks.map((mark) => mark.submission)])];
  const accounts = accountsOfNames(names);
  const people = names.map((submission) => {
    const person = {
      submission,
      account: accounts.get(submission),
      path: lines.get(submission)?.path ?? '',
    };
    return { ...person, key: person.account ? keyFor(person) : submission };
  });

  // Each of a student's attempts had a row of its own.
  const students = Object.values(groupBy(people, ({ key }) => `/${key}`)).map((attempts): Entry => {
    const entries = attempts.map((person) => ({
      ...entryFor(person.submission, lines.get(person.submission) ?? {}, marks, folder),
      ...person,
      aliases: attempts.map(({ submission }) => submission),
    }));
    const withCode = entries.filter(({ sketch }) => sketch);
    return maxBy(withCode, ({ account }) => account?.sequence ?? 0) ?? entries[0];
  });
  const edits = people.flatMap(({ submission, key }) =>
    editFor(
      key,
      marks.filter((mark) => mark.submission === submission),
      folder,
    ),
  );
  return { ...emptyBook(RUBRIC, 'pong'), students: inOrder(students), edits };
}

function editFor(student: string, marks: FirstMark[], { hash, time }: FirstFolder): Edit[] {
  const changes = marks.map(({ row, points, comment, code }) => {
    const { name, maxPoints } = RUBRIC.rows[row - 1];
    const mark = { ...(points !== undefined && { points, outOf: maxPoints }), comment, code };
    return { student, subject: { kind: 'row' as const, row: name }, mark, replaces: [] };
  });
  // The same in each marker's copy, so that a merge knows it for one edit.
  const id = `c${hash(JSON.stringify(marks)).slice(0, 10)}`;
  return marks.length > 0 ? [{ id, time, by: 'a marks file', changes }] : [];
}

function entryFor(
  name: string,
  line: Partial<Record<string, string>>,
  marks: FirstMark[],
  folder: FirstFolder,
): Omit<Entry, 'key' | 'submission' | 'path' | 'aliases'> {
  const grade = gradeIn(folder.read(`${name}/results.json`));
  const kept = folder.keep(sketchIn(folder.read(`${name}/report.html`)), grade);
  // The table names the rows whose marks were given to earlier code.
  const outdated = /Rows? ([\d, to]+) had a person's mark/.exec(line.needs_a_look ?? '')?.[1] ?? '';
  const numbers = outdated.match(/\d+/g)?.map(Number) ?? [];
  const isOutdated = (row: number): boolean =>
    outdated.includes('to') ? row >= numbers[0] && row <= numbers[1] : numbers.includes(row);
  const current = marks.find((mark) => mark.submission === name && !isOutdated(mark.row));
  const { remarks = '', section = '', path } = line;
  return {
    ...kept,
    exactCode: current?.code ?? '',
    late: remarks.includes('Late.'),
    location: path ? folder.locate(path) : '',
    header: {
      name: line.name ?? '',
      directoryId: line.directory_id ?? '',
      universityId: line.university_id ?? '',
      section,
    },
    remarks: remarks ? [remarks] : [],
    earlier: [],
    strict: grade.rows.some(({ notes }) => notes.some((note) => note.breaksHandout)),
    brief: briefOf(grade),
  };
}
