// What the page knows of the gradebook, and every way in which it changes it.
import { sortBy, uniq } from 'es-toolkit';
import type { Mark, MarkSubject } from '../../course/gradebook/book';
import { describeMark, describeSubject, saysTheSame, slotOf } from '../../course/gradebook/history';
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

/** A mark that was given to earlier code, and has not been looked at since. */
export function outdatedOn(submission: Submission, subject: MarkSubject): Mark | undefined {
  const isOutdated = standingOn(submission, subject)?.problem?.kind === 'outdated';
  return isOutdated ? markOn(submission, subject) : undefined;
}

export class MarkingState {
  submission?: Submission;
  /** Those who wait for a person come first. It is fixed, so that no one moves while you mark. */
  order: string[] = [];
  /** Why nothing can be saved for now, and what to do. */
  stuck?: string;
  /** The changes that the gradebook would not take, each with the reason, until they are dismissed. */
  refused: string[] = [];
  readonly unsaved: { submission: Submission; told: string }[] = [];
  onSubmission = (): void => {};
  onChange = (): void => {};

  private queue: Promise<void> = Promise.resolve();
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
        this.unsaved.find((each) => each.submission.marks.key === key)?.submission ??
        (await ask<Submission>(`student?${new URLSearchParams({ key })}`));
      if (this.wanted !== key) return;
      this.submission = submission;
      this.onSubmission();
    } catch (error) {
      this.wanted = this.submission?.marks.key ?? '';
      notify((error as Error).message);
    }
  }

  /** Shows the student afresh, if they have been graded again since they were opened. */
  async refresh(): Promise<void> {
    const { submission } = this;
    if (!submission || this.isSaving) return;
    const { key, grading } = submission.marks;
    try {
      const fresh = await ask<Submission>(`student?${new URLSearchParams({ key })}`);
      if (fresh.marks.grading === grading) return;
      this.take(await ask<ClassView>('class'));
      if (this.submission !== submission || this.wanted !== key) return;
      this.submission = fresh;
      this.onSubmission();
      notify('This student was graded again. The page now shows their present work.');
    } catch (error) {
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
    const told = `${describeSubject(subject)}: ${describeParts(submission, subject, parts)}`;
    this.send(submission, told, () => {
      const { key, grading } = submission.marks;
      const standing = standingOn(submission, subject);
      const words = standing?.words ?? [];
      // Points that settle a clash keep what each marker wrote.
      const comment = uniq(words.flatMap(({ mark }) => mark?.comment || [])).join('\n');
      // A comment beside points that were given to earlier code does not confirm them.
      const outdated = outdatedOn(submission, subject);
      const staysOutdated = outdated?.points !== undefined && parts && !('points' in parts);
      const code = staysOutdated ? outdated.code : submission.marks.code;
      const whole = parts && { ...markOn(submission, subject), comment, ...parts, code };
      const mark = whole && (whole.points !== undefined || whole.comment !== '') ? whole : null;
      if (!standing?.problem && saysTheSame(mark, words[0]?.mark ?? null)) return undefined;
      const replaces = standing?.replaces ?? [];
      return ['change', { student: key, subject, mark, replaces, grading }];
    });
  }

  /** With no `id`, undoes this marker's latest change, and shows whose it was. */
  undo(submission: Submission, id?: string): void {
    this.send(submission, 'Undo', () => {
      const edit = id === undefined ? this.klass.lastEdit : { id, student: submission.marks.key };
      if (!edit) notify('There is nothing of yours to undo.');
      return edit && ['undo', edit];
    });
  }

  /** Requests go one at a time, and each is made up only when the last has been answered. */
  private send(
    submission: Submission,
    what: string,
    request: () => [path: string, body: unknown] | undefined,
  ): void {
    const told = `${submission.marks.summary.submission} · ${what}`;
    this.unsaved.push({ submission, told });
    this.onChange();
    this.queue = this.queue.then(async () => {
      try {
        const sent = request();
        if (!sent) return;
        const saved = await insist<Saved>(...sent, (advice) => {
          this.stuck = advice;
          this.onChange();
        });
        this.take(saved.class);
        if (saved.warning) notify(saved.warning);
        // A mark must go to the code that was shown, so new work is opened afresh.
        const { key, grading } = submission.marks;
        if (saved.marks.key === key && saved.marks.grading === grading)
          submission.marks = saved.marks;
        else if (submission === this.submission)
          queueMicrotask(() => void this.open(saved.marks.key));
      } catch (error) {
        this.refused.push(`${told}. ${(error as Error).message}`);
        queueMicrotask(() => void this.refresh());
      } finally {
        this.stuck = undefined;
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

function describeParts(
  submission: Submission,
  subject: MarkSubject,
  parts: Partial<Mark> | null,
): string {
  const isKept = parts && Object.keys(parts).length === 0;
  const mark = isKept ? markOn(submission, subject) : parts;
  return (mark && describeMark({ comment: '', ...mark })) || 'take it away';
}
