// The marks that stand are worked out from the list of edits. Two copies of that list can be joined
// in any order, and two edits that did not know of each other both stand, as a clash.
import { uniq, uniqWith } from 'es-toolkit';
import { pointsText } from '../reports/wording';
import { type Change, type Edit, GradebookError, type Mark, type MarkSubject } from './book';

/** What one edit said of a subject. */
export interface Word {
  edit: string;
  by: string;
  time: string;
  mark: Mark | null;
}

/** The words on one subject that no later edit has overruled. */
export interface Standing {
  student: string;
  subject: MarkSubject;
  words: Word[];
}

export function slotOf(student: string, subject: MarkSubject): string {
  const row = subject.kind === 'row' ? subject.row : '';
  const line = subject.kind === 'line' ? `${subject.file}:${subject.line}` : '';
  return `${student}/${subject.kind}/${row}${line}`;
}

export class History {
  private readonly byStudent = new Map<string, Map<string, Standing>>();

  constructor(readonly edits: Edit[]) {
    const overruled = new Set(
      edits
        .flatMap(({ changes }) => changes)
        .flatMap(({ student, subject, replaces }) =>
          replaces.map((id) => `${id}/${slotOf(student, subject)}`),
        ),
    );
    for (const { id, by: editor, time, changes } of edits) {
      for (const { student, subject, mark, by = editor } of changes) {
        const slot = slotOf(student, subject);
        if (overruled.has(`${id}/${slot}`)) continue;
        const slots = this.byStudent.get(student) ?? new Map<string, Standing>();
        const words = [...(slots.get(slot)?.words ?? []), { edit: id, by, time, mark }];
        this.byStudent.set(student, slots.set(slot, { student, subject, words }));
      }
    }
  }

  standingFor(student: string): Standing[] {
    return [...(this.byStudent.get(student)?.values() ?? [])];
  }

  isMarked(student: string): boolean {
    return this.standingFor(student).some(({ words }) => words.some(({ mark }) => mark));
  }

  /** Overrules all that stands on a subject. */
  change(student: string, subject: MarkSubject, mark: Mark | null): Change {
    const replaces = uniq(this.wordsOn(student, subject).map((word) => word.edit));
    return { student, subject, mark, replaces };
  }

  wordsOn(student: string, subject: MarkSubject): Word[] {
    return this.byStudent.get(student)?.get(slotOf(student, subject))?.words ?? [];
  }

  /** The edits that can be undone one after another, the latest first. */
  undoable(): Edit[] {
    const undone = new Set<string>();
    return this.edits.toReversed().filter(({ id, undoes }) => {
      if (undone.has(id)) return false;
      if (undoes) undone.add(undoes);
      return !undoes;
    });
  }

  /** What stood before a change. More than one mark was a clash. */
  before({ student, subject, replaces }: Change): Pick<Change, 'mark' | 'by'>[] {
    const slot = slotOf(student, subject);
    const words = this.edits
      .filter(({ id }) => replaces.includes(id))
      .flatMap((edit) =>
        edit.changes
          .filter(
            (earlier) => earlier.student === student && slotOf(student, earlier.subject) === slot,
          )
          .map(({ mark, by = edit.by }) => ({ mark, by })),
      );
    return words.length > 0
      ? uniqWith(words, (a, b) => saysTheSame(a.mark, b.mark))
      : [{ mark: null }];
  }

  /** The changes that put back what stood before an edit. Later marks are never lost to an undo. */
  undo(edit: Edit): Change[] {
    return edit.changes.flatMap((change) => {
      const { student, subject } = change;
      const slot = slotOf(student, subject);
      const own = edit.changes.filter((each) => slotOf(each.student, each.subject) === slot);
      const later = this.wordsOn(student, subject).find(
        (word) => !own.some(({ mark }) => saysTheSame(mark, word.mark)),
      );
      if (later) {
        throw new GradebookError(
          `${describeSubject(subject)} was also changed by ${later.by}, in change ${later.edit}. Nothing was undone.`,
        );
      }
      if (change !== own[0]) return [];
      return this.before(change).map(({ mark, by }) => ({
        ...this.change(student, subject, mark),
        by,
      }));
    });
  }
}

export function saysTheSame(one: Mark | null, other: Mark | null): boolean {
  return (['points', 'outOf', 'comment'] as const).every(
    (field) => one?.[field] === other?.[field],
  );
}

/** The different things that stand on a subject. More than one is a clash. */
export function sidesOf({ words }: Standing): Word[] {
  return uniqWith(words.toReversed(), (a, b) => saysTheSame(a.mark, b.mark)).reverse();
}

export function describeSubject(subject: MarkSubject): string {
  if (subject.kind === 'row') return `"${subject.row}"`;
  if (subject.kind === 'line') return `The comment on ${subject.file}:${subject.line}`;
  return subject.kind === 'whole' ? 'The comment on the whole' : 'The late penalty';
}

export function describeMark(mark: Mark | null): string {
  if (!mark) return 'nothing';
  const points = mark.points === undefined ? [] : [pointsText(mark.points)];
  return [...points, ...(mark.comment ? [`"${mark.comment}"`] : [])].join(' ');
}
