// What `npm run grade` prints.
import { describeFault } from '../src/runner/source/sketchError';
import { groupBy, sumBy } from 'es-toolkit';
import type { Grade, RowResult } from '../src/checks/grade';
import { plainText } from '../src/course/reports/wording';
import { STYLE_ROW } from '../src/rubrics/pong/rubric';
import { totals } from '../src/checks/totals';

const NAME_WIDTH = 22;
const STATUS = { full: '', half: 'partly', zero: 'failed', notReached: 'not reached' };
const INDENT = '      ';

/** One test's result, as jest reports it. */
export interface TestResult {
  ancestorTitles: string[];
  title: string;
  status: string;
}

/** What was expected and what was seen, for each way in which a row lost points. */
export function explain({ findings }: RowResult): string[] {
  return findings.flatMap(({ expected, seen, moment }) => [
    `Expected: ${expected}`,
    `Seen:     ${seen}${moment ? ` [seed ${moment.seed}, frame ${moment.frame}]` : ''}`,
  ]);
}

export function gradeTable({ rows, notes, fault }: Grade): string {
  const { measured, total, provisional, goodFaith } = totals(rows);
  const most = sumBy(rows, ({ maxPoints }) => maxPoints);
  const lines = [
    ...rows.flatMap((row) => [
      scoreLine(
        `${String(row.number).padStart(2)}  ${row.name}`,
        row.points,
        row.maxPoints,
        row.number === STYLE_ROW ? 'suggested' : STATUS[row.status],
      ),
      ...explain(row).map((line) => INDENT + line),
      ...row.notes.map(({ text }) => `${INDENT}Note:     ${text}`),
    ]),
    '',
    scoreLine('Measured (rows 1-9)', measured, most - rows[STYLE_ROW - 1].maxPoints, ''),
    scoreLine('Total', total, most, 'includes the suggested style mark'),
    ...(provisional
      ? ['The total is provisional: a row that was not reached counts 0 for now.']
      : []),
    `Good Faith Attempt: ${goodFaith}`,
    ...notes.map(({ text }) => `Note: ${text}`),
    ...(fault ? [describeFault(fault)] : []),
  ];
  // A sketch's own words are quoted, and must not be able to steer the terminal.
  return lines.map(plainText).join('\n');
}

/** One line for each top-level group of tests, and one more for each test that failed. */
export function checklist(tests: TestResult[]): string {
  const groups = Object.values(
    groupBy(tests, (test) => ` ${test.ancestorTitles[0] ?? test.title}`),
  );
  const failuresIn = (group: TestResult[]): TestResult[] =>
    group.filter(({ status }) => status !== 'passed');
  const lines = groups.flatMap((group) => [
    `${failuresIn(group).length === 0 ? '[x]' : '[ ]'} ${group[0].ancestorTitles[0] ?? group[0].title}`,
    ...failuresIn(group).map(({ title, status }) => `${INDENT}${status}: ${title}`),
  ]);
  const met = groups.filter((group) => failuresIn(group).length === 0).length;
  return [...lines, '', `${met} of ${groups.length} met`].join('\n');
}

function scoreLine(name: string, points: number, most: number, remark: string): string {
  return `${name.padEnd(NAME_WIDTH)}${String(points).padStart(5)} / ${String(most).padEnd(5)}${remark}`.trimEnd();
}
