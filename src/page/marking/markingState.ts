// What the page knows of the gradebook, and every way in which it changes it.
import { sortBy, uniq } from 'es-toolkit';
import type { Mark, MarkSubject } from '../../course/gradebook/book';
import { saysTheSame, slotOf } from '../../course/gradebook/history';
import type { ClassView, MarksView, Saved, EvidenceView } from '../../course/gradebook/views';
import { announce, notify } from '../ui/notices';
import { ask, insist } from './connection';

/** One student's work, and its marks. */
export interface Submission {
  evidence: EvidenceView;
  marks: MarksView;
}

export type Standing = MarksView['standing'][number];

export function standingOn({ marks }: Submission, subject: MarkSubject): Standing | undefined {
  return marks.standing.find((each) => slotOf('', each.subject) === slotOf('', subject));
}

/** Nothing, while marks clash. */
export function markOn(submission: Submission, subject: MarkSubject): Mark | undefined {
  const standing = standingOn(submission, subject);
  return standing?.problem?.kind === 'clash' ? undefined : (standing?.words[0].mark ?? undefined);
}

/** A mark that clashes or does not fit must be settled on purpose, and not by typing beside it. */
export function isDisputed(submission: Submission, subject: MarkSubject): boolean {
  const problem = standingOn(submission, subject)?.problem;
  return problem !== undefined && problem.kind !== 'outdated';
}

export class MarkingState {
  submission?: Submission;
  /** Those who wait for a person come first. It is fixed, so that no one moves while you mark. */
  order: string[] = [];
  onSubmission = (): void => {};
  onChange = (): void => {};

  private queue: Promise<void> = Promise.resolve();
  private readonly unsaved: Submission[] = [];
  private wanted = '';

  constructor(public klass: ClassView) {
    this.take(klass);
  }

  get isSaving(): boolean {
    return this.unsaved.length > 0;
  }

  async open(key: string): Promise<void> {
    this.wanted = key;
    try {
      const submission =
        this.unsaved.find(({ marks }) => marks.key === key) ??
        (await ask<Submission>(`student?${new URLSearchParams({ key })}`));
      if (this.wanted !== key) return;
      this.submission = submission;
      this.onSubmission();
    } catch (error) {
      this.wanted = this.submission?.marks.key ?? '';
      notify((error as Error).message);
    }
  }

  step(by: number): void {
    const key = this.order[this.order.indexOf(this.wanted) + by];
    if (key === undefined) announce(`This is the ${by > 0 ? 'last' : 'first'} student.`);
    else void this.open(key);
  }

  /** Changes the parts of a mark that are given. `null` takes all of it away. */
  mark(submission: Submission, subject: MarkSubject, parts: Partial<Mark> | null): void {
    this.send(submission, () => {
      const { key, code } = submission.marks;
      const standing = standingOn(submission, subject);
      const words = standing?.words ?? [];
      // Points that settle a clash keep what each marker wrote.
      const comment = uniq(words.flatMap(({ mark }) => mark?.comment || [])).join('\n');
      const whole = parts && { ...markOn(submission, subject), comment, ...parts, code };
      const mark = whole && (whole.points !== undefined || whole.comment !== '') ? whole : null;
      if (!standing?.problem && saysTheSame(mark, words[0]?.mark ?? null)) return undefined;
      const replaces = uniq(words.map(({ edit }) => edit));
      return ['change', { student: key, subject, mark, replaces }];
    });
  }

  /** With no `id`, undoes this marker's latest change, and shows whose it was. */
  undo(submission: Submission, id?: string): void {
    this.send(submission, () => {
      const edit = id === undefined ? this.klass.lastEdit : { id, student: submission.marks.key };
      if (!edit) notify('There is nothing of yours to undo.');
      return edit && ['undo', edit];
    });
  }

  /** Requests go one at a time, and each is made up only when the last has been answered. */
  private send(
    submission: Submission,
    request: () => [path: string, body: unknown] | undefined,
  ): void {
    this.unsaved.push(submission);
    this.onChange();
    this.queue = this.queue.then(async () => {
      try {
        const sent = request();
        if (!sent) return;
        const saved = await insist<Saved>(...sent);
        this.take(saved.class);
        if (saved.warning) notify(saved.warning);
        // A mark must go to the code that was shown, so new work is opened afresh.
        const isSameCode =
          saved.marks.key === submission.marks.key && saved.marks.code === submission.marks.code;
        if (isSameCode) submission.marks = saved.marks;
        else if (submission === this.submission)
          queueMicrotask(() => void this.open(saved.marks.key));
      } catch (error) {
        notify((error as Error).message);
      } finally {
        this.unsaved.shift();
        this.onChange();
      }
    });
  }

  private take(klass: ClassView): void {
    this.klass = klass;
    const students = sortBy(klass.students, [({ progress }) => (progress === 'waiting' ? 0 : 1)]);
    const keys = new Set(students.map(({ key }) => key));
    this.order = uniq([...this.order.filter((key) => keys.has(key)), ...keys]);
  }
}
