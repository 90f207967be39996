import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { type Known, readMarks } from '../course/reports/marks';
import { MarksError } from '../course/reports/marksTable';
import type { Mark } from '../course/reports/result';
import { RUBRIC } from '../rubrics/pong/rubric';
import type { SourceFile } from '../runner/source/sketchSource';
import { MEGABYTE } from '../runner/files/limits';
import { statOf } from './disk';
import { type OutFolder, RECORD } from './outFolder';
import { reasonFor, UsageError } from './usageError';

const VERSION = 1;
const MAX_MARKS_BYTES = 10 * MEGABYTE;
const MOST_PROBLEMS_SHOWN = 20;

const KeptMark = v.pipe(
  v.object({
    submission: v.string(),
    row: v.picklist(RUBRIC.map((row) => row.number)),
    points: v.optional(v.pipe(v.number(), v.minValue(0))),
    comment: v.string(),
    /** A hash of the code that the mark was first given to. */
    code: v.optional(v.string()),
  }),
  v.check(({ row, points = 0 }) => points <= (RUBRIC[row - 1]?.maxPoints ?? 0)),
);
type KeptMark = v.InferOutput<typeof KeptMark>;

const KeptMarks = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), marks: v.array(KeptMark) }),
);

/** A person's marks. They are kept beside the reports, so that a regrade cannot lose them. */
export class MarkBook {
  private marks: KeptMark[] = [];

  constructor(private readonly out: OutFolder) {
    if (!out.has(RECORD)) return;
    const kept = v.safeParse(KeptMarks, out.read(RECORD));
    if (!kept.success) {
      const file = join(out.location, RECORD);
      throw new UsageError(
        `${file} is damaged, or from a newer version. Use another --out folder.`,
      );
    }
    this.marks = kept.output.marks;
  }

  get all(): readonly Mark[] {
    return this.marks;
  }

  /** For the submissions in this run, the file's marks replace all that were kept. */
  takeFrom(file: string, known: Known[]): void {
    const fresh = readMarksFile(file, known).map(
      (mark) => this.marks.find((kept) => isSame(kept, mark)) ?? mark,
    );
    const names = new Set(known.map(({ name }) => name));
    this.marks = [...this.marks.filter((kept) => !names.has(kept.submission)), ...fresh];
  }

  /** One submission's marks, and which of them were given to code that has since changed. */
  lookUp(submission: string, files: SourceFile[]): { marks: Mark[]; outdatedRows: number[] } {
    const marks = this.marks.filter((mark) => mark.submission === submission);
    const texts = JSON.stringify(files.map((file) => file.text));
    const code = createHash('sha256').update(texts).digest('hex');
    for (const mark of marks) mark.code ??= code;
    const outdatedRows = marks.filter((mark) => mark.code !== code).map((mark) => mark.row);
    return { marks, outdatedRows: outdatedRows.sort((a, b) => a - b) };
  }

  save(): void {
    this.out.write(RECORD, `${JSON.stringify({ version: VERSION, marks: this.marks }, null, 2)}\n`);
  }
}

function isSame(one: Mark, other: Mark): boolean {
  return (['submission', 'row', 'points', 'comment'] as const).every(
    (field) => one[field] === other[field],
  );
}

function readMarksFile(file: string, known: Known[]): Mark[] {
  if (statOf(file).size > MAX_MARKS_BYTES) {
    throw new UsageError(`${file} is over ${MAX_MARKS_BYTES / MEGABYTE} MB, the limit for marks.`);
  }
  try {
    return readMarks(new TextDecoder().decode(readFileSync(file)), known);
  } catch (error) {
    if (!(error instanceof MarksError)) {
      throw new UsageError(`Cannot read ${file}: ${reasonFor(error)}.`);
    }
    const shown = error.problems.slice(0, MOST_PROBLEMS_SHOWN).map((each) => `${file}, ${each}`);
    const more = error.problems.length - shown.length;
    const last = `${more > 0 ? `There are ${more} more. ` : ''}Nothing was graded or changed.`;
    throw new UsageError([...shown, last].join('\n'));
  }
}
