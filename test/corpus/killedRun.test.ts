// A run is killed, or meets a full disk, at each of its writes in turn.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { readGradebook } from '../../src/cli/gradebook/gradebook';
import { FOR_NODE } from '../../tools/bundling';
import { giveMark, runGrade, sketchBy } from '../cli/grading';
import { folderWith, gradesIn, textAt } from '../cli/scratch';

const RELEASED = 'test/fixtures/release/course/graded';
const MARKS = 'student-a,1,7\nnew,1,3';

/** Stops the `at`th write when half of it is on the disk, or the `at`th rename before it happens. */
function failAt(fs, at, fail) {
  const { writeFileSync, renameSync } = fs;
  let count = 0;
  fs.writeFileSync = (file, text, options) => {
    if (++count !== at) return writeFileSync(file, text, options);
    writeFileSync(file, text.slice(0, text.length / 2));
    fail();
  };
  fs.renameSync = (from, to) => (++count === at ? fail() : renameSync(from, to));
  return () => Object.assign(fs, { writeFileSync, renameSync });
}

function startingFolder() {
  const folder = folderWith({ 'new/Pong.pde': sketchBy('New') });
  cpSync(RELEASED, join(folder, 'out'), { recursive: true });
  return folder;
}

const BEFORE = { 'student-a': 83.5, 'student-b': 6, 'student-c': 0 };
// Student A's new mark replaces the old one for style, so the suggested 7 counts again.
const AFTER = { ...BEFORE, 'student-a': 79, new: 93 };
const totalsIn = (out) =>
  Object.fromEntries(
    readGradebook(out).students.map(({ submission, totals }) => [submission, totals.total]),
  );

/** The gradebook is all old or all new, and the next change puts every report right. */
async function expectWhole(folder) {
  const out = join(folder, 'out');
  const totals = totalsIn(out);
  expect([BEFORE, AFTER]).toContainEqual(totals);
  expect(gradesIn(out).length).toBeGreaterThanOrEqual(3);
  const lock = join(out, '.classroom-arcade/lock');
  if (existsSync(lock)) utimesSync(lock, 0, 0);
  await giveMark(out, 'A', 'student-b', { kind: 'whole' }, { comment: 'Seen.' });
  for (const { submission, total } of gradesIn(out)) {
    expect(Number(total)).toBe(totals[submission]);
    expect(JSON.parse(textAt(out, submission, 'results.json')).score).toBe(totals[submission]);
  }
  return totals;
}

test('a full disk at any write loses nothing', async () => {
  const outcomes = [];
  for (let at = 1, failed = true; failed; at++) {
    const folder = startingFolder();
    const restore = failAt(jest.requireActual('node:fs'), at, () => {
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
    const error = await runGrade(folder, { paths: ['new'], marks: MARKS })
      .then(() => undefined, String)
      .finally(restore);
    failed = error !== undefined;
    if (failed) expect(error).toContain('the disk is full');
    outcomes.push(await expectWhole(folder));
  }
  expect(outcomes.length).toBeGreaterThan(30);
  expect([outcomes[0], outcomes.at(-2)]).toEqual([BEFORE, AFTER]);
});

test('a run that is killed at any of many points loses nothing', async () => {
  const contents = `
    (${failAt})(require('node:fs'), Number(process.argv[3]), () => process.kill(process.pid, 'SIGKILL'));
    require('./test/cli/grading').runGrade(process.argv[2], { paths: ['new'], marks: ${JSON.stringify(MARKS)} });`;
  const outfile = resolve(folderWith({}, 'dist'), 'run.js');
  // With its libraries inside it, the script starts in a third of the time.
  await build({
    ...FOR_NODE,
    packages: 'bundle',
    external: ['@napi-rs/canvas'],
    stdin: { contents, resolveDir: '.' },
    outfile,
  });

  const outcomes = [];
  for (let at = 1, killed = true; killed; at += 4) {
    const folder = startingFolder();
    const { status, stderr } = spawnSync(process.execPath, [outfile, folder, `${at}`], {
      encoding: 'utf8',
    });
    expect(stderr).toBe('');
    killed = status !== 0;
    outcomes.push(await expectWhole(folder));
  }
  expect(outcomes.length).toBeGreaterThan(8);
  expect([outcomes[0], outcomes.at(-2)]).toEqual([BEFORE, AFTER]);
});
