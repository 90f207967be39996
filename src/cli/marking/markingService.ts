import { statSync } from 'node:fs';
import { round } from 'es-toolkit';
import { mostPoints } from '../../checks/totals';
import { type Book, type Change, type Entry, GradebookError } from '../../course/gradebook/book';
import {
  type ClassView,
  classView,
  gradingOf,
  LONGEST_COMMENT,
  type MarksView,
  marksView,
  type Saved,
  type EvidenceView,
} from '../../course/gradebook/views';
import { changeGradebook, ReportsBehind, withEdit, withUndo } from '../gradebook/changeGradebook';
import { pairsWith, updateSimilar } from '../gradebook/updateSimilar';
import { type Gradebook, readGradebook } from '../gradebook/gradebook';
import { summaryOf } from '../../course/gradebook/results';
import { OutFolder, RECORD } from '../outFolder';

/** One marker's work on a gradebook, which other runs may be changing too. */
export class MarkingService {
  private readonly out: OutFolder;
  private read?: { stamp: string; gradebook: Gradebook };
  private saving: Promise<unknown> = Promise.resolve();

  constructor(
    dir: string,
    private readonly marker: string,
  ) {
    this.out = new OutFolder(dir);
    this.current();
  }

  classView(): ClassView {
    const { book, history, students } = this.current();
    return classView(book, history, students, this.marker);
  }

  studentView(key: string): { marks: MarksView; evidence: EvidenceView } {
    const gradebook = this.current();
    const entry = entryWith(key, gradebook.book);
    const { rows, style, notes, fault, runsOn } = gradebook.resultOf(entry);
    const evidence = {
      sketch: gradebook.sketchOf(entry),
      grade: { rows, style, notes, fault, runsOn },
      doubts: entry.doubt ? [entry.doubt] : [],
      pairs: pairsWith(entry.submission, gradebook, this.out),
    };
    return { marks: this.marksView(key), evidence };
  }

  /** It overrules only the edits that the page had seen, so a mark given meanwhile becomes a clash. */
  change({ grading, ...change }: Change & { grading: string }): Promise<Saved> {
    return this.save(change.student, ({ book }) => {
      if (grading !== gradingOf(entryWith(change.student, book))) {
        throw new GradebookError('The student was graded again after this page showed their work.');
      }
      insistThatItFits(change, book);
      const mark = change.mark && { ...change.mark, inPage: true };
      return withEdit(book, this.marker, [{ ...change, mark, by: undefined }]);
    });
  }

  async undo({ id, student }: { id: string; student: string }): Promise<Saved> {
    const saved = await this.save(student, (before) => withUndo(before, this.marker, id));
    if (this.current().book.edits.at(-1)?.replacements) updateSimilar(this.out);
    return saved;
  }

  async idle(): Promise<void> {
    await this.saving;
  }

  private async save(key: string, change: (before: Gradebook) => Book): Promise<Saved> {
    entryWith(key, this.current().book);
    const saved = this.saving.then(() => changeGradebook(this.out, change));
    this.saving = saved.catch(() => {});
    const warning = await saved.then(
      () => undefined,
      (error) => (error instanceof ReportsBehind ? error.message : Promise.reject(error)),
    );
    return { marks: this.marksView(key), class: this.classView(), warning };
  }

  private marksView(key: string): MarksView {
    const { book, history } = this.current();
    const entry = entryWith(key, book);
    return marksView(book, history, entry, summaryOf(book, history, entry));
  }

  private current(): Gradebook {
    const { ino, size, mtimeMs } = statSync(this.out.at(RECORD), { throwIfNoEntry: false }) ?? {};
    const stamp = `${ino} ${size} ${mtimeMs}`;
    if (this.read?.stamp !== stamp)
      this.read = { stamp, gradebook: readGradebook(this.out.location) };
    return this.read.gradebook;
  }
}

function entryWith(key: string, { students }: Book): Entry {
  const entry = students.find((each) => each.key === key);
  if (!entry) throw new GradebookError('That student is no longer in the gradebook.');
  return entry;
}

function insistThatItFits({ subject, mark }: Change, { rubric }: Book): void {
  if (!mark) return;
  const { points, outOf, comment } = mark;
  if (comment.length > LONGEST_COMMENT) {
    throw new GradebookError(`A comment may have up to ${LONGEST_COMMENT} characters.`);
  }
  const row = rubric.rows.find(({ name }) => subject.kind === 'row' && name === subject.row);
  if (subject.kind === 'row' && (!row || (points !== undefined && outOf !== row.maxPoints))) {
    throw new GradebookError(
      'The rubric has changed since that mark was given. Reload the page, and mark the row again.',
    );
  }
  const most = row?.maxPoints ?? (subject.kind === 'lateness' ? mostPoints(rubric) : 0);
  if (points !== undefined && (points > most || (points !== most && points !== round(points, 2)))) {
    throw new GradebookError(`Give 0 to ${most}, with at most two decimals.`);
  }
}
