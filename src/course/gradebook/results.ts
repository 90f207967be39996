// From what a gradebook keeps to a student's result.
import { sortBy } from 'es-toolkit';
import type { Grade, RubricOutline } from '../../checks/grade';
import { type Result, type Rulings, settle } from '../reports/result';
import { type Summary, summarise } from '../reports/summary';
import { pointsText } from '../reports/wording';
import type { Book, Brief, Entry, Mark } from './book';
import { describeMark, describeSubject, type History, sidesOf } from './history';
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

export function isOutdated({ code }: Mark, entry: Entry): boolean {
  return code !== undefined && code !== entry.code && code !== entry.exactCode;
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

function rulingsOn(book: Book, history: History, entry: Entry): Rulings {
  const rulings: Required<Rulings> = {
    ...{ strict: entry.strict, marks: [], comment: '', lineComments: [], latePenalty: 0 },
    ...{ outdatedRows: [], disputes: [], doubts: entry.doubt ? [entry.doubt] : [] },
  };
  for (const standing of history.standingFor(entry.key)) {
    const { subject } = standing;
    const what = describeSubject(subject);
    const sides = sidesOf(standing);
    const [{ mark }] = sides;
    const row = book.rubric.rows.find(({ name }) => subject.kind === 'row' && name === subject.row);

    if (subject.kind === 'row' && wasDropped(book, subject.row)) continue;
    if (sides.length > 1) {
      const said = sides.map((side) => `${describeMark(side.mark)} by ${side.by}`).join(', and ');
      rulings.disputes.push({ why: `${what} has marks that clash: ${said}.`, row: row?.number });
    } else if (!mark) {
      continue;
    } else if (subject.kind === 'whole') {
      rulings.comment = mark.comment;
    } else if (subject.kind === 'lateness') {
      rulings.latePenalty = mark.points ?? 0;
    } else if (subject.kind === 'line') {
      // In other code, that line is another line.
      if (isOutdated(mark, entry)) rulings.doubts.push(`${what} is about earlier code.`);
      else rulings.lineComments.push({ ...subject, comment: mark.comment });
    } else if (!row) {
      const why = `A person gave ${describeMark(mark)} for ${what}, which the rubric no longer has.`;
      rulings.disputes.push({ why });
    } else if (mark.points !== undefined && mark.outOf !== row.maxPoints) {
      const why = `${what} was marked ${pointsText(mark.points)} out of ${mark.outOf}, and is now out of ${row.maxPoints}.`;
      rulings.disputes.push({ why, row: row.number });
      rulings.marks.push({ row: row.number, comment: mark.comment });
    } else {
      rulings.marks.push({ row: row.number, points: mark.points, comment: mark.comment });
      if (isOutdated(mark, entry)) rulings.outdatedRows.push(row.number);
    }
  }
  rulings.outdatedRows.sort((a, b) => a - b);
  return { ...rulings, lineComments: sortBy(rulings.lineComments, ['file', 'line']) };
}
