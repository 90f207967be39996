import { spawnSync } from 'node:child_process';
import { checklist } from '../../tools/checklist';

const npmRunGrade = (...words) =>
  spawnSync(process.execPath, [require.resolve('tsx/cli'), 'tools/grade.ts', ...words], {
    encoding: 'utf8',
  });

test('a submission gets its table, with the lost row in plain words', () => {
  const { status, stdout } = npmRunGrade('test/fixtures/submissions/s19');
  expect(stdout).toMatch(
    /3 {2}Trail +0 \/ 15 +failed\n +Expected: 19 to 21.*\n +Seen: +There were 6/,
  );
  expect(stdout).toMatch(/Measured \(rows 1-9\) +75 \/ 90/);
  expect(stdout).toContain('Good Faith Attempt: no');
  expect(status).toBe(1);
});

test.each([
  [['no-such-file.zip'], /Cannot grade no-such-file.zip/],
  [['--game', 'chess'], /battleship, word-pong, centipede/],
])('%j is refused', (words, message) => {
  const { status, stderr } = npmRunGrade(...words);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

test('a flag still counts where PowerShell drops the -- before it', () => {
  const { stderr } = spawnSync('npm run grade --game chess', { encoding: 'utf8', shell: true });
  expect(stderr).toMatch(/'--game <name>' argument 'chess' is invalid/);
});

test('a checklist has a line for each group, and names the tests that failed', () => {
  const result = (group, title, status) => ({ ancestorTitles: [group, 'inner'], title, status });
  const tests = [
    result('Ships', 'a', 'passed'),
    result('2', 'b', 'passed'),
    result('2', 'c', 'failed'),
  ];
  expect(checklist(tests)).toBe('[x] Ships\n[ ] 2\n      failed: c\n\n1 of 2 met');
});
