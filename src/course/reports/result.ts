import type { Grade, RowOutline, RowResult, RowStatus, RubricOutline } from '../../checks/grade';
import { type Totals, totalsOf } from '../../checks/totals';
import { describeFault, type Place } from '../../runner/source/sketchError';
import type { Account } from '../roster/account';
import type { Header } from './header';
import { counted, isSuggested, pointsText, rowNames } from './wording';

/** A person's word on one row. Without points it is a comment, and the judge's mark stands. */
export interface RowMark {
  row: number;
  points?: number;
  comment: string;
}

export interface LineComment extends Place {
  comment: string;
}

export interface FinalRow extends RowResult, RowOutline {
  /** What the judge gave, before `--strict` and a person's mark. Absent if it could not tell. */
  judgePoints?: number;
  halved: boolean;
  byPerson: boolean;
  comment: string;
}

export interface Student {
  /** Unique in the class, and safe as a folder's name. */
  submission: string;
  account?: Account;
  /** As the course site spells it. */
  fullName?: string;
  late?: boolean;
  /** Where the submission was found. */
  path: string;
  header: Header;
  /** About the handing in, not the sketch: that it was late, or the latest of several. */
  remarks: string[];
}

/** All that has a say after the judge. */
export interface Rulings {
  strict: boolean;
  marks: RowMark[];
  /** On the work as a whole. */
  comment?: string;
  lineComments?: LineComment[];
  /** Points taken off the total. */
  latePenalty?: number;
  /** Rows that a person marked when the code was not what it is now. */
  outdatedRows?: number[];
  /** Why each comment on earlier code is left out. */
  outdatedComments?: string[];
  /** Marks that cannot be counted as they stand. Each keeps the total provisional, and its row open. */
  disputes?: { why: string; row?: number }[];
  /** Other reasons for a person to look. */
  doubts?: string[];
}

/** One student's grade, once strictness and a person's marks have had their say. */
export interface Result extends Student, Grade {
  rubric: RubricOutline;
  rows: FinalRow[];
  totals: Totals;
  /** False if there was nothing that we could play, through no fault in the code. That is not 0. */
  hasTotal: boolean;
  styleIsSuggested: boolean;
  hasOutdatedMarks: boolean;
  comment: string;
  lineComments: LineComment[];
  latePenalty: number;
  /** Why a person should look. Empty if there is no need. */
  needsALook: string[];
}

/** The grade of a submission that never reached the judge, or that the judge did not finish. */
export function notGraded(rubric: RubricOutline, fault: Required<Grade>['fault']): Grade {
  const rows = rubric.rows.map(({ number, name, maxPoints }): RowResult => ({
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

export function settle(
  rubric: RubricOutline,
  student: Student,
  grade: Grade,
  rulings: Rulings,
): Result {
  const { comment = '', lineComments = [], latePenalty = 0, disputes = [] } = rulings;
  const rows = rubric.rows.map((outline, index) =>
    settleRow({ ...withoutFault(grade.rows[index], grade.fault), ...outline }, rulings),
  );
  const styleIsSuggested = rows.some(isSuggested);
  const sums = totalsOf(rubric, rows, { styleIsFinal: !styleIsSuggested });
  const nothingJudged = rows.every((row) => row.kind === 'style' || isOpen(row));
  const codeIsBlameless = grade.fault?.kind === 'unsupported' || grade.fault?.kind === 'submission';
  const penalty = `Late penalty: ${counted(Number(pointsText(latePenalty)), 'point')}.`;
  return {
    ...student,
    ...grade,
    rubric,
    rows,
    remarks: latePenalty > 0 ? [...student.remarks, penalty] : student.remarks,
    totals: {
      ...sums,
      total: Math.max(0, sums.total - latePenalty),
      provisional: sums.provisional || disputes.length > 0,
    },
    hasTotal: !(nothingJudged && codeIsBlameless && rows.some(isOpen)),
    styleIsSuggested,
    hasOutdatedMarks: [rulings.outdatedRows, rulings.outdatedComments].some((some) => some?.length),
    comment,
    lineComments,
    latePenalty,
    needsALook: reasonsToLook(rows, grade.fault, rulings),
  };
}

/** Whether the row still waits for a person. */
export function isOpen(row: RowResult): boolean {
  return row.status === 'notReached';
}

/** A fault that kept a row from being played is told once, for the whole sketch. */
function withoutFault(row: RowResult, fault: Grade['fault']): RowResult {
  if (!fault) return row;
  const neverRan = fault.kind === 'syntax' || fault.kind === 'type';
  const findings = row.findings.filter(
    ({ seen, moment }) => moment || !(seen.includes(fault.message) && (neverRan || isOpen(row))),
  );
  return { ...row, findings };
}

function settleRow(row: RowResult & RowOutline, { strict, marks, disputes }: Rulings): FinalRow {
  const mark = marks.find((each) => each.row === row.number);
  const judgePoints = isOpen(row) ? undefined : row.points;
  const judged = {
    ...row,
    judgePoints,
    halved: false,
    byPerson: false,
    comment: mark?.comment ?? '',
  };
  if (disputes?.some((dispute) => dispute.row === row.number)) {
    return { ...judged, points: 0, status: 'notReached' };
  }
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

function reasonsToLook(rows: FinalRow[], fault: Grade['fault'], rulings: Rulings): string[] {
  const { disputes = [], outdatedRows = [], outdatedComments = [], doubts = [] } = rulings;
  const named = (some: FinalRow[]): string => rowNames(some.map((row) => row.number));
  const played = rows.filter((row) => row.kind === 'played');
  const open = rows.filter(
    (row) => isOpen(row) && !disputes.some((each) => each.row === row.number),
  );
  const unjudged = open.filter((row) => row.kind !== 'byHand');
  const byHand = open.filter((row) => row.kind === 'byHand');
  // A fault may be behind any lost row, so it is shown until a person has marked them all.
  const personHasLooked =
    played.every((row) => row.byPerson || row.judgePoints === row.maxPoints) &&
    played.some((row) => row.byPerson);

  const reasons = disputes.map(({ why }) => why);
  if (fault && !personHasLooked) reasons.push(describeFault(fault));
  if (unjudged.length > 0) {
    const cause = fault ? undefined : unjudged[0].findings[0]?.seen;
    reasons.push(`${named(unjudged)} could not be judged${cause ? `: ${cause}` : '.'}`);
  }
  if (outdatedRows.length > 0) {
    reasons.push(`${rowNames(outdatedRows)} had a person's mark before the code last changed.`);
  }
  reasons.push(...outdatedComments, ...doubts);
  if (byHand.length > 0) reasons.push(`${named(byHand)} must be marked by hand.`);
  return reasons;
}
