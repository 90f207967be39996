// Grades classes with the built command. CLASS_SIZES=4,8 tries it on smaller ones.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { median, millisecondsOf, report } from './measure';

const SUBMISSIONS = 'test/fixtures/submissions';
const [SMALL, LARGE] = (process.env.CLASS_SIZES ?? '20,200').split(',').map(Number);
const TIMED_ALONE = 5;
// Threads share one process, so this is the peak of the whole command.
const SAVE_PEAK = `process.on('exit', () =>
  require('fs').writeFileSync(__dirname + '/peak', String(process.resourceUsage().maxRSS)));`;

const scratch = fs.mkdtempSync(join(tmpdir(), 'arcade-bench-'));
const samples = fs.readdirSync(SUBMISSIONS).filter((name) => /^s\d+$/.test(name));

/** A sample's P3.zip, with a header that makes it unlike any other student's. */
function zipFor(student) {
  const folder = join(SUBMISSIONS, samples[student % samples.length]);
  const paths = fs.readdirSync(folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  const withHeader = (path) =>
    `// Name: Student ${student}\n${fs.readFileSync(join(folder, path))}`;
  return zipSync(Object.fromEntries(paths.map((path) => [path, Buffer.from(withHeader(path))])));
}

/** Grades a zip of these students, as Canvas would give it. */
function grade(students) {
  const folder = fs.mkdtempSync(join(scratch, 'class-'));
  const [zip, out, preload] = ['submissions.zip', 'out', 'peak.js'].map((name) =>
    join(folder, name),
  );
  const uploads = students.map((student) => [`student_${student}_1_P3.zip`, zipFor(student)]);
  fs.writeFileSync(zip, zipSync(Object.fromEntries(uploads)));
  fs.writeFileSync(preload, SAVE_PEAK);
  const command = ['--require', preload, 'dist/cli.js', 'grade', zip, '--out', out];
  const seconds =
    millisecondsOf(() => execFileSync(process.execPath, command, { stdio: 'pipe' })) / 1000;

  const rows = fs.readFileSync(join(out, 'grades.csv'), 'utf8').trim().split('\n').slice(1);
  if (rows.length !== students.length || rows.some((row) => /could not run|No sketch/.test(row))) {
    throw new Error(`Not everyone was graded:\n${rows.join('\n')}`);
  }
  return { seconds, megabytes: Number(fs.readFileSync(join(folder, 'peak'), 'utf8')) / 1024 };
}

const classOf = (size) => Array.from({ length: size }, (_, student) => student);

try {
  const alone = classOf(TIMED_ALONE).map((student) => grade([student]).seconds);
  report('One submission, from the start of the command (median)', median(alone), 's', {
    atMost: 3,
  });

  const [small, large] = [SMALL, LARGE].map((size) => grade(classOf(size)));
  const cores = `${availableParallelism()} cores`;
  report(`${SMALL} submissions on ${cores}`, small.seconds, 's');
  report(`${LARGE} submissions on ${cores}`, large.seconds, 's', { atMost: (300 * LARGE) / 200 });
  const growth = large.seconds / LARGE / (small.seconds / SMALL);
  report(`Time for each, ${LARGE} against ${SMALL}`, growth, '×', { atMost: 1.2 });
  report(`Peak memory for ${SMALL}`, small.megabytes, 'MB');
  report(`Peak memory for ${LARGE}`, large.megabytes, 'MB', { atMost: 1000 });
  report(`Peak memory, ${LARGE} against ${SMALL}`, large.megabytes / small.megabytes, '×', {
    atMost: 1.3,
  });
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
