// Puts a class's grades in a course site's sheet. Only the rows that get a grade are sent back, since
// the sites take an empty or old cell for a change.
import { escape, round } from 'es-toolkit';
import { plainText } from '../reports/wording';
import { isAnonymous } from '../roster/siteNames';
import { matchAll, rowsOf } from './matchRows';
import { findColumn, type Sheet, sheetText } from './readSheet';
import { type Address, type Form, type RowMatch, type Row, SheetError, type Who } from './sheet';

/** What export needs of one student's result. */
export interface Graded extends Who {
  hasTotal: boolean;
  totals: { total: number; provisional: boolean };
  hasOutdatedMarks: boolean;
  comment: string;
}

export interface Request {
  column: string;
  /** The rubric's. */
  maximum: number;
  /** Convert the totals to the column's maximum. */
  scale?: boolean;
  /** Fill in a row even if it has another grade. */
  replace?: boolean;
}

/** What became of one student's grade. */
export interface Outcome<Student> {
  student: Student;
  /** Why it is not in the sheet, if it is not. */
  heldBack?: string;
  /** Where their report goes in the zip. */
  addresses: Address[];
  /** What the teacher should know before uploading. */
  notes: string[];
}

export interface Filled<Student> {
  text: string;
  heading: string;
  outcomes: Outcome<Student>[];
}

export function fillSheet<Student extends Graded>(
  sheet: Sheet,
  students: Student[],
  request: Request,
): Filled<Student> {
  const column = findColumn(sheet, request.column);
  const form = sheet.site.formFor(sheet, column);
  const pointsText = pointsWriter(sheet, column, form, request);
  const matches = matchAll(sheet, form, students);
  checkSomeoneIsFound(sheet, students, matches);
  const filledRows = new Map<Row, Row>();

  function hasAnotherGrade(row: Row, { totals }: Graded): boolean {
    const had = row[column];
    return /^-?\d/.test(had) && numberIn(had) !== numberIn(pointsText(totals.total));
  }

  /** Gives the notes on it. */
  function fill(row: Row, student: Graded): string[] {
    const { totals, comment } = student;
    const [had, points] = [row[column], pointsText(totals.total)];
    const filled = row.with(column, points);
    if (comment !== '') form.addComment?.(filled, asHtml(comment));
    filledRows.set(row, filled);
    return hasAnotherGrade(row, student) ? [`The sheet had ${had}, and now has ${points}.`] : [];
  }

  const outcomes = students.map((student, at): Outcome<Student> => {
    const match = matches[at];
    const notFinal = whyNotFinal(student);
    if (notFinal) return { student, heldBack: notFinal, addresses: [], notes: [] };
    if ('why' in match) {
      // An anonymous student has no row, but Canvas can pass their report on.
      const feedback = goesUnmatched(sheet, student) && feedbackOf(sheet, student, []);
      return { student, heldBack: match.why, addresses: [], notes: [], ...feedback };
    }
    const locked = match.rows.map((row) => form.whyLocked?.(row)).find(Boolean);
    if (locked) return { student, heldBack: locked, addresses: [], notes: [] };
    const taken = !request.replace && match.rows.find((row) => hasAnotherGrade(row, student));
    if (taken) {
      const heldBack = `The sheet has ${taken[column]} already. Add --replace to make it ${pointsText(student.totals.total)}.`;
      return { student, heldBack, addresses: [], notes: [] };
    }
    const changes = match.rows.flatMap((row) => fill(row, student));
    const { addresses, notes } = feedbackOf(sheet, student, match.rows);
    return {
      student,
      addresses,
      notes: [...(match.note ? [match.note] : []), ...changes, ...notes],
    };
  });

  const studentRows = sheet.rows
    .map((row) => filledRows.get(row))
    .filter((row) => row !== undefined);
  const rows = [sheet.headings, ...(form.fixedRows ?? []), ...studentRows];
  const text = sheetText(
    sheet,
    rows.map((row) => form.kept.map((at) => row[at])),
  );
  return { text, heading: sheet.headings[column], outcomes };
}

function feedbackOf(
  sheet: Sheet,
  who: Who,
  rows: Row[],
): { addresses: Address[]; notes: string[] } {
  const found = sheet.site.feedbackFor?.(who, rows, sheet) ?? [];
  if ('why' in found) return { addresses: [], notes: [`No report is sent. ${found.why}`] };
  return { addresses: found, notes: found.flatMap(({ note }) => note ?? []) };
}

function goesUnmatched({ site }: Sheet, { account }: Who): boolean {
  return account?.site === site.site && isAnonymous(account);
}

/** If no one is, it is another course's sheet, or another assignment's. */
function checkSomeoneIsFound(sheet: Sheet, students: Who[], matches: RowMatch[]): void {
  if (students.length === 0) throw new SheetError('There are no grades to put in it.');
  const [first] = matches;
  const isFound = (who: Who, at: number): boolean =>
    rowsOf(matches[at]).length > 0 || goesUnmatched(sheet, who);
  if (students.some(isFound) || !('why' in first)) return;
  throw new SheetError(
    `None of the graded students was found in it. ${students[0].submission}: ${first.why}`,
  );
}

function whyNotFinal({ hasTotal, totals, hasOutdatedMarks }: Graded): string | undefined {
  if (!hasTotal) return 'Provisional: it could not be graded, and waits for a person.';
  if (totals.provisional) return 'Provisional: a mark waits for a person.';
  return hasOutdatedMarks
    ? 'Provisional: its code has changed since a person marked it.'
    : undefined;
}

function pointsWriter(
  sheet: Sheet,
  column: number,
  form: Form,
  { maximum, scale }: Request,
): (total: number) => string {
  const outOf = form.maximum ? numberIn(form.maximum) : undefined;
  if (scale && !(outOf && outOf > 0)) {
    throw new SheetError(
      'The sheet gives no maximum for that column, so there is nothing to scale to.',
    );
  }
  if (outOf !== undefined && outOf !== maximum && !scale) {
    throw new SheetError(
      `That column is out of ${form.maximum}, and the rubric is out of ${maximum}. Change it on the course site, or add --scale to convert the grades.`,
    );
  }
  const samples = [form.maximum ?? '', ...sheet.rows.map((row) => row[column])];
  const mark = samples.some((cell) => /^[\d.]+,\d\d?$/.test(cell)) ? ',' : '.';
  return (total) => `${round((total * (outOf ?? maximum)) / maximum, 2)}`.replace('.', mark);
}

/** The last `.` or `,` is the decimal mark, unless it sets off a thousand. */
function numberIn(text: string): number {
  return Number(text.replace(/[.,\s](?=\d{3}([.,]|$))/g, '').replace(',', '.'));
}

/** The sites show a comment as HTML. In a tag, it is also no formula to a spreadsheet. */
function asHtml(comment: string): string {
  return `<p>${escape(plainText(comment)).replace(/\r?\n/g, '<br>').replace(/\s+/g, ' ')}</p>`;
}
