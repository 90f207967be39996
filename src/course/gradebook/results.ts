// From what a gradebook keeps to a student's result.
import { round, sortBy, uniq } from 'es-toolkit';
import type { Grade, RowOutline, RubricOutline } from '../../checks/grade';
import { type Result, type Rulings, settle } from '../reports/result';
import { type Summary, summarise } from '../reports/summary';
import { pointsText } from '../reports/wording';
import type { Book, Brief, Change, Entry, Mark, MarkSubject } from './book';
import { describeMark, describeSubject, History, sidesOf, type Standing } from './history';
import { wasDropped } from './rubricChange';

export function resultOf(book: Book, history: History, entry: Entry, grade: Grade): Result {
  const { submission, account, fullName, late, path, header, remarks } = entry;
  const student = { submission, account, fullName, late, path, header, remarks };
  return settle(book.rubric, student, grade, rulingsOn(book, history, entry));
}

/** As `resultOf`, but with no need of the evidence. */
export function summaryOf(book: Book, history: History, entry: Entry): Summary {
  return summarise(resultOf(book, history, entry, gradeFrom(book.rubric, entry.brief)));
}

export function gradeFrom(rubric: RubricOutline, brief: Brief): Grade {
  const rows = brief.rows.map(({ points, status, cause, breaksHandout }, index) => ({
    ...rubric.rows[index],
    points,
    status,
    findings: cause ? [{ expected: '', seen: cause }] : [],
    notes: breaksHandout ? [{ text: '', breaksHandout }] : [],
  }));
  return { rows, style: [], notes: [], fault: brief.fault };
}

/** Why a person must look again at what stands on a subject. */
export interface Problem {
  kind: 'clash' | 'misfit' | 'outdated';
  why: string;
}

/** What stands on a subject for a student's present work. */
export interface Present extends Standing {
  problem?: Problem;
  /** The edits that a new mark overrules, those that have lapsed too. */
  replaces: string[];
}

export function presentMarks(book: Book, history: History, entry: Entry): Present[] {
  return history.standingFor(entry.key).map((all) => {
    const left = all.words.flatMap((word) => {
      const { mark } = word;
      if (!mark?.agreed || isOnPresentCode(mark, entry)) return word;
      const { comment, code } = mark;
      return comment ? { ...word, mark: { comment, code } } : [];
    });
    const standing = { ...all, words: left.length > 0 ? left : [{ ...all.words[0], mark: null }] };
    const replaces = uniq(all.words.map(({ edit }) => edit));
    return { ...standing, replaces, problem: problemWith(standing, book, entry) };
  });
}

/** Notes which new marks only confirm the grader's in the page. A marks file means its numbers. */
export function withAgreement(changes: Change[], book: Book): Change[] {
  const [students, unmarked] = [
    new Map(book.students.map((each) => [each.key, each])),
    new History([]),
  ];
  return changes.map((change) => {
    const { mark, subject, student } = change;
    const [entry, number] = [students.get(student), rowOf(subject, book)?.number];
    if (!mark?.inPage || !entry || !number) return change;
    const { status, points } = summaryOf(book, unmarked, entry).rows[number - 1];
    const agrees =
      status !== 'notReached' && mark.points === round(points, 2) && isOnPresentCode(mark, entry);
    return { ...change, mark: { ...mark, agreed: agrees || undefined } };
  });
}

function isOnPresentCode({ code }: Mark, entry: Entry): boolean {
  return [undefined, entry.code, entry.exactCode].includes(code);
}

function problemWith(standing: Standing, book: Book, entry: Entry): Problem | undefined {
  const { subject } = standing;
  const what = describeSubject(subject);
  const sides = sidesOf(standing);
  const [{ mark }] = sides;
  if (subject.kind === 'row' && wasDropped(book, subject.row)) return undefined;
  if (sides.length > 1) {
    const said = sides.map((side) => `${describeMark(side.mark)} by ${side.by}`).join(', and ');
    return { kind: 'clash', why: `${what} has marks that clash: ${said}.` };
  }
  if (!mark || subject.kind === 'lateness') return undefined;

  const row = rowOf(subject, book);
  if (subject.kind === 'row' && !row) {
    const why = `A person gave ${describeMark(mark)} for ${what}, which the rubric no longer has.`;
    return { kind: 'misfit', why };
  }
  if (row && mark.points !== undefined && mark.outOf !== row.maxPoints) {
    const why = `${what} was marked ${pointsText(mark.points)} out of ${mark.outOf}, and is now out of ${row.maxPoints}.`;
    return { kind: 'misfit', why };
  }
  return isOnPresentCode(mark, entry)
    ? undefined
    : { kind: 'outdated', why: `${what} dates from before the code last changed.` };
}

function rowOf(subject: MarkSubject, { rubric }: Book): RowOutline | undefined {
  return rubric.rows.find(({ name }) => subject.kind === 'row' && name === subject.row);
}

function rulingsOn(book: Book, history: History, entry: Entry): Rulings {
  const rulings: Required<Rulings> = {
    ...{ strict: entry.strict, marks: [], comment: '', lineComments: [], latePenalty: 0 },
    ...{
      outdatedRows: [],
      outdatedComments: [],
      disputes: [],
      doubts: entry.doubt ? [entry.doubt] : [],
    },
  };
  for (const { subject, words, problem } of presentMarks(book, history, entry)) {
    const [{ mark }] = words;
    const row = rowOf(subject, book)?.number;
    if (problem && problem.kind !== 'outdated') {
      rulings.disputes.push({ why: problem.why, row });
    } else if (mark && row) {
      rulings.marks.push({ row, points: mark.points, comment: mark.comment });
      if (problem) rulings.outdatedRows.push(row);
    } else if (problem) {
      // It may not be true of the new code, so it is not shown.
      rulings.outdatedComments.push(problem.why);
    } else if (mark && subject.kind === 'line') {
      rulings.lineComments.push({ ...subject, comment: mark.comment });
    } else if (subject.kind === 'whole') {
      rulings.comment = mark?.comment ?? '';
    } else if (subject.kind === 'lateness') {
      rulings.latePenalty = mark?.points ?? 0;
    }
  }
  rulings.outdatedRows.sort((a, b) => a - b);
  return { ...rulings, lineComments: sortBy(rulings.lineComments, ['file', 'line']) };
}
