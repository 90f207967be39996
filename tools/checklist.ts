// What `npm run grade -- --game NAME` prints.
import { groupBy } from 'es-toolkit';

const INDENT = '      ';

/** One test's result, as jest reports it. */
export interface TestResult {
  ancestorTitles: string[];
  title: string;
  status: string;
  failureMessages: string[];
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
