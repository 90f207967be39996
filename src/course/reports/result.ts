import { describeFault } from '../../runner/source/sketchError';
import type { Grade, RowResult, RowStatus } from '../../checks/grade';
import { RUBRIC, STYLE_ROW } from '../../rubrics/pong/rubric';
import { type Totals, totals } from '../../checks/totals';
import type { Header } from './header';
import { rowNames } from './wording';

/** A person's word on one row. Without points it is a comment, and the judge's mark stands. */
export interface Mark {
  submission: string;
  row: number;
  points?: number;
  comment: string;
}

export interface FinalRow extends RowResult {
  /** What the judge gave, before `--strict` and a person's mark. Absent if it could not tell. */
  judgePoints?: number;
  halved: boolean;
  byPerson: boolean;
  comment: string;
}

export interface Student {
  /** Unique in the class, and safe as a folder's name. */
  submission: string;
  /** Where the submission was found. */
  path: string;
  header: Header;
  /** About the handing in, not the sketch: that it was late, or the latest of several. */
  remarks: string[];
}

/** One student's grade, once strictness and a person's marks have had their say. */
export interface Result extends Student, Grade {
  rows: FinalRow[];
  totals: Totals;
  /** False if there was nothing that we could play, through no fault in the code. That is not 0. */
  hasTotal: boolean;
  /** Why a person should look. Empty if there is no need. */
  needsALook: string[];
}

export interface Rulings {
  strict: boolean;
  marks: Mark[];
  /** Rows that a person marked when the code was not what it is now. */
  outdatedRows?: number[];
}

/** The grade of a submission that never reached the judge, or that the judge did not finish. */
export function notGraded(fault: Required<Grade>['fault']): Grade {
  const rows = RUBRIC.map(({ number, name, maxPoints }): RowResult => ({
    number,
    name,
    maxPoints,
    points: 0,
    status: 'notReached',
    findings: [],
    notes: [],
  }));
  return { rows, style: [], notes: [], fault };
}

export function settle(student: Student, grade: Grade, rulings: Rulings): Result {
  const rows = grade.rows.map((row) => settleRow(row, rulings));
  const styleIsFinal = rows.some((row) => row.number === STYLE_ROW && row.byPerson);
  const nothingJudged = rows.every((row) => row.number === STYLE_ROW || isOpen(row));
  const codeIsBlameless = grade.fault?.kind === 'unsupported' || grade.fault?.kind === 'submission';
  return {
    ...student,
    ...grade,
    rows,
    totals: totals(rows, { styleIsFinal }),
    hasTotal: !(nothingJudged && codeIsBlameless),
    needsALook: reasonsToLook(rows, grade.fault, rulings.outdatedRows ?? []),
  };
}

/** Whether the row still waits for a person. */
export function isOpen(row: RowResult): boolean {
  return row.status === 'notReached';
}

function settleRow(row: RowResult, { strict, marks }: Rulings): FinalRow {
  const mark = marks.find((each) => each.row === row.number);
  const judgePoints = isOpen(row) ? undefined : row.points;
  const judged = {
    ...row,
    judgePoints,
    halved: false,
    byPerson: false,
    comment: mark?.comment ?? '',
  };
  if (mark?.points !== undefined) {
    return { ...judged, ...scored(mark.points, row), byPerson: true };
  }
  if (strict && judgePoints && row.notes.some((note) => note.breaksHandout)) {
    return { ...judged, ...scored(judgePoints / 2, row), halved: true };
  }
  return { ...judged, points: judgePoints ?? 0 };
}

function scored(points: number, { maxPoints }: RowResult): { points: number; status: RowStatus } {
  if (points === maxPoints) return { points, status: 'full' };
  return { points, status: points === 0 ? 'zero' : 'half' };
}

function reasonsToLook(rows: FinalRow[], fault: Grade['fault'], outdatedRows: number[]): string[] {
  const reasons: string[] = [];
  const open = rows.filter(isOpen);
  const lost = rows.filter((row) => row.number !== STYLE_ROW && row.judgePoints !== row.maxPoints);
  // A fault may be behind any lost row, so it is shown until a person has marked them all.
  const personHasLooked =
    lost.every((row) => row.byPerson) &&
    rows.some((row) => row.byPerson && row.number !== STYLE_ROW);
  if (fault && !personHasLooked) reasons.push(describeFault(fault));
  if (open.length > 0) {
    const cause = fault ? undefined : open[0].findings[0]?.seen;
    const names = rowNames(open.map((row) => row.number));
    reasons.push(`${names} could not be judged${cause ? `: ${cause}` : '.'}`);
  }
  if (outdatedRows.length > 0) {
    reasons.push(`${rowNames(outdatedRows)} had a person's mark before the code last changed.`);
  }
  return reasons;
}
