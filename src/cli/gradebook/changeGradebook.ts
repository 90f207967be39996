// The one way in which a gradebook is written. The record is replaced in a single step, under a
// lock, and the reports are then made from it. A run that is killed leaves the old marks or the new.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isEqual } from 'es-toolkit';
import { lock } from 'proper-lockfile';
import {
  type Book,
  type Change,
  type Edit,
  type Entry,
  GradebookError,
} from '../../course/gradebook/book';
import {
  replacedIn,
  replacementsBetween,
  withWorkRestored,
} from '../../course/gradebook/replacements';
import { withAgreement } from '../../course/gradebook/results';
import { classIndex } from '../../course/reports/classIndex';
import { gradescopeResults } from '../../course/reports/gradescope';
import { gradesCsv } from '../../course/reports/gradesCsv';
import { GRADES, INDEX, type OutFolder, RECORD, STORE } from '../outFolder';
import { reasonFor, UsageError } from '../usageError';
import { Gradebook, readBook } from './gradebook';
import { SketchStore } from './sketchStore';

const PREVIOUS_GRADES = 'grades.previous.csv';
const STUDENT_FILES = ['report.html', 'results.json'];
/** While this file is there, the reports may be behind the record. */
const WRITING = join(STORE, 'writing');
const LOCK = join(STORE, 'lock');
/** A lock that has not been touched for this long was left by a run that was killed. */
const STALE_MS = 10_000;
const RETRIES = { retries: 300, minTimeout: 100, maxTimeout: 400 };

/** The change is saved, but a report or table does not show it yet. */
export class ReportsBehind extends UsageError {}

/** A run of `grade`: the book to start from in a new folder, and the run's new files. */
interface Run {
  ifNew: Book;
  store: SketchStore;
}

/** `change` is given the gradebook as it is once the lock is held, so no other run's work is lost. */
export async function changeGradebook(
  out: OutFolder,
  change: (before: Gradebook) => Book,
  run?: Run,
): Promise<Gradebook> {
  const store = run?.store ?? new SketchStore(out);
  // Refuses a folder that is no gradebook, before the lock leaves anything in it.
  if (!run && !out.has(RECORD)) readBook(out, store);
  const { release, insistOnLock } = await lockOf(out);
  try {
    const before = new Gradebook(readBook(out, store, run?.ifNew), store);
    const after = new Gradebook(change(before), store);
    const wasCutShort = out.has(WRITING);
    store.commit();
    out.write(WRITING, 'The reports are being written.\n');
    await setImmediate();
    insistOnLock();
    out.write(RECORD, `${JSON.stringify(after.book)}\n`);
    try {
      const behind = wasCutShort || run ? after.book.students : changedIn(before.book, after.book);
      removeLeavers(out, before.book, after.book);
      await writeReports(out, after, behind);
      writeTables(out, after, run ? undefined : before);
      if (before.book.students !== after.book.students)
        store.sweep([...after.book.students, ...replacedIn(after.book.edits)]);
      out.remove(WRITING);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      throw new ReportsBehind(
        `${error.message} Every mark is saved, and the next change will bring the reports up to date.`,
      );
    }
    return after;
  } finally {
    store.discard();
    await release();
  }
}

export function withEdit(book: Book, by: string, changes: Change[]): Book {
  return withAdded(book, { by, changes: withAgreement(changes, book) });
}

/** `after`, with an edit that keeps whatever work it has lost since `before`. */
export function withReplacements(before: Book, after: Book, by: string): Book {
  return withAdded(after, { by, changes: [], replacements: replacementsBetween(before, after) });
}

export function withUndo({ book, history }: Gradebook, by: string, id: string): Book {
  const edit = book.edits.find((each) => each.id === id);
  if (!edit) throw new GradebookError(`There is no change called ${id}.`);
  const restored = withWorkRestored(book, edit);
  const replacements = edit.replacements && replacementsBetween(book, restored);
  return withAdded(restored, { by, undoes: id, changes: history.undo(edit), replacements });
}

function withAdded(book: Book, edit: Omit<Edit, 'id' | 'time'>): Book {
  if (edit.changes.length === 0 && !edit.replacements?.length && !edit.undoes) return book;
  const id = `c${randomBytes(5).toString('hex')}`;
  return { ...book, edits: [...book.edits, { id, time: new Date().toISOString(), ...edit }] };
}

/** Who is marking, unless they say otherwise. */
export function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user who has no name.
    return 'someone';
  }
}

async function lockOf(out: OutFolder): Promise<{ release(): Promise<void>; insistOnLock(): void }> {
  out.attempt('write', STORE, (store) => mkdirSync(store, { recursive: true }));
  let isLost = false;
  const release = await lock(out.at(LOCK), {
    ...{ lockfilePath: out.at(LOCK), realpath: false, stale: STALE_MS, retries: RETRIES },
    onCompromised: () => (isLost = true),
  }).catch((error) => {
    const reason = error.code === 'ELOCKED' ? 'another run is still writing' : reasonFor(error);
    throw new UsageError(`Cannot write in ${out.location}: ${reason}. Nothing was changed.`);
  });
  return {
    release: async () => (isLost ? undefined : release()),
    insistOnLock(): void {
      if (isLost) throw new UsageError(`Another run took over ${out.location}. Try again.`);
    },
  };
}

function changedIn(before: Book, after: Book): Entry[] {
  if (!isEqual(before.rubric, after.rubric)) return after.students;
  const old = new Set<unknown>([...before.edits, ...before.students]);
  const marked = new Set(
    after.edits.flatMap((edit) =>
      old.has(edit) ? [] : edit.changes.map(({ student }) => student),
    ),
  );
  return after.students.filter((entry) => marked.has(entry.key) || !old.has(entry));
}

/** A report under a name that is no one's any more could be sent out by mistake. */
function removeLeavers(out: OutFolder, before: Book, after: Book): void {
  const names = new Set(after.students.map(({ submission }) => submission));
  for (const { submission } of before.students.filter((entry) => !names.has(entry.submission))) {
    for (const file of STUDENT_FILES) out.remove(join(submission, file));
    out.removeIfEmpty(submission);
  }
}

async function writeReports(
  out: OutFolder,
  gradebook: Gradebook,
  students: Entry[],
): Promise<void> {
  for (const student of students) {
    const graded = gradebook.gradedOf(student);
    const result = gradebook.resultOf(student, graded);
    const texts = [gradebook.reportOf(student, result), gradescopeResults(result, graded.pictures)];
    STUDENT_FILES.forEach((file, index) =>
      out.write(join(student.submission, file), texts[index], { canBeRemade: true }),
    );
    // The lock is kept fresh by a timer.
    await setImmediate();
  }
}

/** A table that is replaced is kept, unless a single mark replaces one that no one has typed in. */
function writeTables(
  out: OutFolder,
  { rubric, students, book }: Gradebook,
  before?: Gradebook,
): void {
  const strict = book.students.length > 0 && book.students.every((entry) => entry.strict);
  out.write(INDEX, classIndex(rubric, students, { ...book, strict }), { canBeRemade: true });
  const [previous, table] = [out.read(GRADES), gradesCsv(rubric, students)];
  const isWorthKeeping = !before || previous !== gradesCsv(before.rubric, before.students);
  if (previous !== '' && previous !== table && isWorthKeeping) out.write(PREVIOUS_GRADES, previous);
  out.write(GRADES, table, { canBeRemade: true });
}
