import { statSync } from 'node:fs';
import * as v from 'valibot';
import type { RubricOutline } from '../../checks/grade';
import { Book, type Entry } from '../../course/gradebook/book';
import { FirstRecord, fromFirstRelease } from '../../course/gradebook/firstRelease';
import { History } from '../../course/gradebook/history';
import { gradeFrom, resultOf, summaryOf } from '../../course/gradebook/results';
import type { Result } from '../../course/reports/result';
import { studentReport } from '../../course/reports/studentReport';
import type { Summary } from '../../course/reports/summary';
import type { SketchSource } from '../../runner/source/sketchSource';
import { hashOf } from '../hash';
import { OutFolder, RECORD } from '../outFolder';
import { UsageError } from '../usageError';
import { codeHashesOf, type Graded, SketchStore } from './sketchStore';

type Named = Pick<Summary, 'submission'>;

const AnyVersion = v.pipe(v.string(), v.parseJson(), v.union([Book, FirstRecord]));

/** A gradebook as it was at one time. `changeGradebook` makes the next. */
export class Gradebook {
  readonly history: History;
  private readonly entries: Map<string, Entry>;
  private summaries?: Summary[];

  constructor(
    readonly book: Book,
    readonly store: SketchStore,
  ) {
    this.history = new History(book.edits);
    this.entries = new Map(book.students.map((entry) => [entry.submission, entry]));
  }

  get rubric(): RubricOutline {
    return this.book.rubric;
  }

  /** In the order of `book.students`, which is by name. */
  get students(): Summary[] {
    this.summaries ??= this.book.students.map((entry) => summaryOf(this.book, this.history, entry));
    return this.summaries;
  }

  sketchOf(student: Named): SketchSource | undefined {
    const { sketch } = this.entryOf(student);
    return sketch === undefined ? undefined : this.store.get('sketch', sketch);
  }

  /** If the file with the evidence is lost, the points are still known. */
  gradedOf(student: Named): Graded {
    const { grade, brief } = this.entryOf(student);
    return this.store.get('grade', grade) ?? { grade: gradeFrom(this.rubric, brief) };
  }

  resultOf(student: Named, { grade } = this.gradedOf(student)): Result {
    return resultOf(this.book, this.history, this.entryOf(student), grade);
  }

  reportOf(student: Named, result = this.resultOf(student)): string {
    return studentReport(result, this.sketchOf(student)?.files ?? []);
  }

  private entryOf({ submission }: Named): Entry {
    const entry = this.entries.get(submission);
    if (!entry) throw new UsageError(`There is no submission called "${submission}".`);
    return entry;
  }
}

/** Reading needs no lock, and changes nothing on disk. */
export function readGradebook(location: string): Gradebook {
  const out = new OutFolder(location);
  const store = new SketchStore(out);
  return new Gradebook(readBook(out, store), store);
}

export function readBook(out: OutFolder, store: SketchStore, ifNew?: Book): Book {
  if (!out.has(RECORD)) {
    if (ifNew) return ifNew;
    throw new UsageError(
      `${out.location} is not a gradebook: it has no ${RECORD}. Give the folder that was grade's --out.`,
    );
  }
  const record = v.safeParse(AnyVersion, out.read(RECORD));
  if (!record.success) {
    throw new UsageError(
      `${out.at(RECORD)} is damaged, or from a newer version. Nothing was changed. Use another folder.`,
    );
  }
  if (record.output.version !== 1) return record.output;

  return fromFirstRelease(record.output.marks, {
    time: statSync(out.at(RECORD)).mtime.toISOString(),
    read: (path) => out.read(path),
    locate: (path) => out.locate(path),
    hash: hashOf,
    keep: (sketch, grade) => ({
      code: codeHashesOf(sketch).code,
      sketch: sketch && store.hold('sketch', sketch),
      grade: store.hold('grade', { grade }),
    }),
  });
}
