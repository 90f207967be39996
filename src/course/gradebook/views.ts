// What the marking page and its server say to each other.
import { sortBy } from 'es-toolkit';
import type { Grade, RubricOutline } from '../../checks/grade';
import type { SketchSource, SourceFile } from '../../runner/source/sketchSource';
import type { FinalRow } from '../reports/result';
import type { Summary } from '../reports/summary';
import { isSuggested } from '../reports/wording';
import type { Pair } from '../similar/similarPairs';
import type { Book, Change, Edit, Entry, MarkSubject } from './book';
import { describeMark, describeSubject, type History } from './history';
import { describeReplacement, replacedIn } from './replacements';
import { type Present, presentMarks } from './results';

export const LONGEST_COMMENT = 10_000;
const MOST_COMMENTS_OFFERED = 1000;

/** `waiting` has something that only a person can decide. `toCheck` has the grader's word for all. */
export type Progress = 'waiting' | 'toCheck' | 'done';

export interface ClassView {
  rubric: RubricOutline;
  marker: string;
  students: { key: string; submission: string; name: string; total?: number; progress: Progress }[];
  /** The most used first. `on` is a row's name, or else the kind of subject. */
  comments: { on: string; comment: string }[];
  /** This marker's latest edit that can be undone. */
  lastEdit?: { id: string; student: string };
}

export interface MarksView {
  key: string;
  /** What a mark that is given now is given to. */
  code: string;
  /** Differs once the student has been graded anew. A change must name the one that it was made on. */
  grading: string;
  summary: Summary;
  standing: Present[];
  history: { id: string; time: string; by: string; told: string[]; students: number }[];
}

export interface EvidenceView {
  sketch?: SketchSource;
  grade: Grade;
  /** Why it may not be the right work. */
  doubts: string[];
  pairs: PairView[];
}

/** A pair from this student's side. */
export interface PairView extends Pick<Pair, 'why' | 'isEarlier'> {
  other: string;
  files: SourceFile[];
  passages: Pair['passages'];
}

export interface Saved {
  marks: MarksView;
  class: ClassView;
  /** The mark is saved, but a report could not be written. */
  warning?: string;
}

export function progressOfRow(row: FinalRow): Progress {
  if (row.status === 'notReached') return 'waiting';
  return !row.byPerson && (isSuggested(row) || row.status !== 'full') ? 'toCheck' : 'done';
}

function progressOf({ rows, totals, hasOutdatedMarks, needsALook }: Summary): Progress {
  if (totals.provisional || hasOutdatedMarks) return 'waiting';
  if (rows.every((row) => progressOfRow(row) === 'done')) return 'done';
  return needsALook.length > 0 ? 'waiting' : 'toCheck';
}

export function topicOf(subject: MarkSubject): string {
  return subject.kind === 'row' ? `row ${subject.row}` : subject.kind;
}

export function classView(
  book: Book,
  history: History,
  summaries: Summary[],
  marker: string,
): ClassView {
  const uses = new Map<string, { on: string; comment: string; count: number }>();
  for (const { subject, words } of book.students.flatMap(({ key }) => history.standingFor(key))) {
    const [on, comment] = [topicOf(subject), words[0].mark?.comment];
    const count = (uses.get(`${on}\n${comment}`)?.count ?? 0) + 1;
    if (comment) uses.set(`${on}\n${comment}`, { on, comment, count });
  }
  const last = history.undoable().find(({ by, changes }) => by === marker && changes.length > 0);
  return {
    rubric: book.rubric,
    marker,
    students: summaries.map((summary, index) => ({
      key: book.students[index].key,
      submission: summary.submission,
      name: summary.fullName ?? summary.header.name,
      total: summary.hasTotal ? summary.totals.total : undefined,
      progress: progressOf(summary),
    })),
    comments: sortBy([...uses.values()], [({ count }) => -count]).slice(0, MOST_COMMENTS_OFFERED),
    lastEdit: last && { id: last.id, student: last.changes[0].student },
  };
}

export function marksView(book: Book, history: History, entry: Entry, summary: Summary): MarksView {
  const edits = book.edits.flatMap((edit) => {
    const { id, time, by } = edit;
    const told = describeEdit(edit, history, entry.key).map(({ text }) => text);
    const students = new Set([
      ...edit.changes.map(({ student }) => student),
      ...replacedIn([edit]).map(({ key }) => key),
    ]).size;
    return told.length > 0 ? { id, time, by, told, students } : [];
  });
  return {
    key: entry.key,
    code: entry.code,
    grading: gradingOf(entry),
    summary,
    standing: presentMarks(book, history, entry),
    history: edits.reverse(),
  };
}

export function gradingOf({ code, grade, strict }: Entry): string {
  return `${code} ${grade} ${strict}`;
}

/** A line for each thing that an edit did, to everyone or `only` to one student. */
export function describeEdit(
  { changes, replacements = [] }: Edit,
  history: History,
  only?: string,
): { student: string; text: string }[] {
  const isWanted = (key: string): boolean => only === undefined || key === only;
  return [
    ...replacements
      .filter(({ old }) => isWanted(old.key))
      .map((each) => ({ student: each.old.key, text: `The work: ${describeReplacement(each)}` })),
    ...changes
      .filter(({ student }) => isWanted(student))
      .map((change) => ({ student: change.student, text: describeChange(change, history) })),
  ];
}

function describeChange(change: Change, history: History): string {
  const before = history
    .before(change)
    .map(({ mark }) => describeMark(mark))
    .join(' or ');
  return `${describeSubject(change.subject)}: ${before} → ${describeMark(change.mark)}`;
}
