// When new work takes the place of a student's old work, the history keeps the old, to be put back.
import { isEqual } from 'es-toolkit';
import { pointsText } from '../reports/wording';
import {
  type Book,
  type Edit,
  type Entry,
  GradebookError,
  inOrder,
  type Replacement,
} from './book';
import { tellApart } from './enrol';
import { History } from './history';
import { summaryOf } from './results';

/** The work in `before` that `after` no longer has. */
export function replacementsBetween(before: Book, after: Book): Replacement[] {
  const history = new History(before.edits);
  const totalIn = (book: Book, entry: Entry): number | undefined => {
    const { hasTotal, totals } = summaryOf(book, history, entry);
    return hasTotal ? totals.total : undefined;
  };
  const now = new Map(after.students.map((entry) => [entry.key, entry]));
  return before.students.flatMap((old) => {
    const entry = now.get(old.key);
    // Version 1 kept some marks with no work at all.
    if (!entry || old.path === '' || isSameWork(old, entry)) return [];
    const { path, code } = entry;
    const successor = { path, code, total: totalIn(after, entry) };
    return { old, total: totalIn(before, old), fingerprint: before.fingerprint, successor };
  });
}

function isSameWork(one: Entry, other: Entry): boolean {
  if (one.code !== other.code || one.account?.sequence !== other.account?.sequence) return false;
  // Other pictures or data are other work only if they change the grade.
  return one.sketch === other.sketch || isEqual(pointsOf(one), pointsOf(other));
}

function pointsOf({ brief }: Entry): number[] {
  return brief.rows.map(({ points }) => points);
}

/** The book with the work that an edit replaced. Later work is never lost to an undo. */
export function withWorkRestored(book: Book, { replacements = [] }: Edit): Book {
  if (replacements.length === 0) return book;
  const students = new Map(book.students.map((entry) => [entry.key, { ...entry }]));
  for (const { old, fingerprint, successor } of replacements) {
    const entry = students.get(old.key);
    if (!entry) continue;
    if (entry.code !== successor.code) {
      throw new GradebookError(
        `The work of ${entry.submission} was replaced again, in change ${lastReplacing(book, entry)?.id}. Nothing was undone.`,
      );
    }
    if (fingerprint !== book.fingerprint || old.brief.rows.length !== book.rubric.rows.length) {
      throw new GradebookError(
        `The rubric has changed since ${old.path} was graded. Grade that again, with --as "${entry.submission}". Nothing was undone.`,
      );
    }
    students.set(old.key, { ...old });
  }
  tellApart([...students.values()], () => false);
  return { ...book, students: inOrder([...students.values()]) };
}

/** The edit that brought a student's present work, unless it is their first. */
export function lastReplacing({ edits }: Book, { key }: Pick<Entry, 'key'>): Edit | undefined {
  return edits.findLast(({ replacements }) => replacements?.some(({ old }) => old.key === key));
}

export function replacedIn(edits: Edit[]): Entry[] {
  return edits.flatMap(({ replacements = [] }) => replacements.map(({ old }) => old));
}

export function describeReplacement({ old, total, successor }: Replacement): string {
  const told = (points?: number): string =>
    points === undefined ? 'no total' : pointsText(points);
  return `${old.path} (${told(total)}) → ${successor.path} (${told(successor.total)})`;
}
