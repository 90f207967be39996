import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { FOR_NODE } from '../../tools/bundling';
import { folderWith } from './scratch';

const WORKER = `process.on('message', (task) => process.send(answer(task)));
const answer = ({ source: { name } }) => {
  if (name === 'dies') process.kill(process.pid, 'SIGKILL');
  if (name === 'throws') return { failure: 'A bug of ours.' };
  if (name === 'rubric') return { rubricError: 'rubric.ts:3: Oops.' };
  if (name === 'exits') process.exit(3);
  while (name === 'hangs');
  return { name };
};`;

// This runs in a process of its own, which must end by itself.
const DRIVER = `import { GradePool } from './src/cli/gradePool';
Promise.resolve(new GradePool('pong', 1, process.argv[2], 3000)).then(async (pool) => {
  const grades = [];
  for (const name of ['dies', 'a', 'exits', 'throws', 'hangs', 'b', 'rubric']) {
    grades.push(await pool.grade({ name }).catch((error) => [error.constructor.name, error.message]));
  }
  pool.stop();
  console.log(JSON.stringify(grades.map((grade) => grade.name ?? grade)));
});`;

test('a grader that dies or hangs leaves its sketch for a person, and the next is graded', async () => {
  const folder = folderWith({ 'worker.js': WORKER }, 'dist');
  const outfile = join(folder, 'driver.js');
  await build({ ...FOR_NODE, stdin: { contents: DRIVER, resolveDir: '.' }, outfile });
  const printed = execFileSync(process.execPath, [
    outfile,
    join(process.cwd(), folder, 'worker.js'),
  ]);
  const gap = (words) => ['Error', expect.stringContaining(words)];
  expect(JSON.parse(printed)).toEqual([
    gap('ended with SIGKILL'),
    'a',
    gap('ended with code 3'),
    gap('A bug of ours.'),
    gap('after 3 s'),
    'b',
    ['UsageError', expect.stringContaining('rubric.ts:3: Oops.')],
  ]);
});
