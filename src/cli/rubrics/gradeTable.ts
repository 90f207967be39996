// A grade as text, for a terminal.
import type { Grade, RowResult, RubricOutline } from '../../checks/grade';
import { mostPoints, totalsOf } from '../../checks/totals';
import { plainText } from '../../course/reports/wording';
import { describeFault } from '../../runner/source/sketchError';

const LEAST_NAME_WIDTH = 22;
const STATUS = { full: '', half: 'partly', zero: 'failed', notReached: 'not reached' };
const INDENT = '      ';

/** What was expected and what was seen, for each way in which a row lost points. */
export function explain({ findings }: RowResult): string[] {
  return findings.flatMap(({ expected, seen, moment }) => [
    `Expected: ${expected}`,
    `Seen:     ${seen}${moment ? ` [seed ${moment.seed}, frame ${moment.frame}]` : ''}`,
  ]);
}

export function gradeTable(rubric: RubricOutline, { rows, notes, fault, runsOn }: Grade): string {
  const { measured, total, provisional, goodFaith } = totalsOf(rubric, rows);
  const most = mostPoints(rubric);
  const width = Math.max(LEAST_NAME_WIDTH, ...rows.map(({ name }) => name.length + 5));
  const score = (name: string, points: number, outOf: number, remark = ''): string =>
    `${name.padEnd(width)}${String(points).padStart(5)} / ${String(outOf).padEnd(5)}${remark}`.trimEnd();
  const neverRan = runsOn === undefined;
  const styleRow = rubric.rows.find(({ kind }) => kind === 'style');
  const measuredName =
    styleRow?.number === rows.length ? `Measured (rows 1-${rows.length - 1})` : 'Measured';
  const lines = [
    ...rubric.rows.flatMap(({ kind }, i) => {
      const { number, name, points, maxPoints, status, notes } = rows[i];
      const remark = { style: 'suggested', byHand: 'for a person', played: STATUS[status] }[kind];
      const isExplained = kind === 'style' || (kind === 'played' && !neverRan);
      return [
        score(`${String(number).padStart(2)}  ${name}`, points, maxPoints, remark),
        ...(isExplained ? explain(rows[i]) : []).map((line) => INDENT + line),
        ...notes.map(({ text }) => `${INDENT}Note:     ${text}`),
      ];
    }),
    '',
    ...(styleRow ? [score(measuredName, measured, most - (styleRow?.maxPoints ?? 0))] : []),
    score('Total', total, most, styleRow ? 'includes the suggested style mark' : ''),
    ...(provisional
      ? ['The total is provisional: a row that waits for a person counts 0 for now.']
      : []),
    ...(rubric.settings.goodFaith ? [`Good Faith Attempt: ${goodFaith}`] : []),
    ...(runsOn ? [`Run as ${runsOn}.`] : []),
    ...notes.map(({ text }) => `Note: ${text}`),
    ...(fault ? [describeFault(fault)] : []),
  ];
  // A sketch's own words are quoted, and must not be able to steer the terminal.
  return lines.map(plainText).join('\n');
}
