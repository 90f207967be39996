// The commands, flags, exit codes and files of release 1.0.0. The judge's words may change.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { buildCli } from '../../tools/buildCli';
import { HERE, readJson } from '../fixtures/release/probes';

const ECHO = resolve(HERE, 'Echo');
const SAMPLE = resolve(HERE, 'course/graded');
const STUDENTS = ['student-a', 'student-b', 'student-c'];
let home;

const textAt = (...path) => readFileSync(resolve(home, ...path), 'utf8');
const tableIn = (out) =>
  Papa.parse(textAt(out, 'grades.csv'), { header: true, skipEmptyLines: true });
const command = (args, options = {}) =>
  spawnSync(process.execPath, [join(home, 'dist/cli.js'), ...args], {
    encoding: 'utf8',
    cwd: home,
    ...options,
  });

beforeAll(async () => {
  // Inside the project, so that the command finds its dependencies.
  mkdirSync('dist', { recursive: true });
  home = mkdtempSync(resolve('dist', 'release test '));
  cpSync(join(HERE, 'course'), home, { recursive: true });
  writeFileSync(join(home, 'index.html'), '');
  await buildCli(join(home, 'dist'));
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

test('--version and --help answer', () => {
  const { version } = readJson('package.json');
  expect(command(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(command(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ +grade /m),
  });
});

// Elsewhere there is no way to keep a real browser from opening.
(process.platform === 'linux' ? test : test.skip)('no command leads to the page', () => {
  const stdout = expect.stringContaining(pathToFileURL(join(home, 'index.html')).href);
  expect(command([], { env: { PATH: '' } })).toMatchObject({ status: 0, stdout });
});

test('the package keeps its command and its scripts', () => {
  const { name, bin, scripts } = readJson('package.json');
  expect([name, bin['classroom-arcade']]).toEqual(['classroom-arcade', 'dist/cli.js']);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(['start', 'build', 'test', 'grade']));
});

test.each([
  [1, ['run', 'class/student-b/Pong/Pong.pde']],
  [2, ['grade', 'class']],
  [2, ['grade', 'class', '--out', 'refused', '--marks', 'class/student-c/notes.txt']],
])('exit code %i is for a failure: case %#', (status, args) => {
  expect(command(args)).toMatchObject({ status, stderr: expect.stringMatching(/\w/) });
});

describe('run', () => {
  test('plays one frame on seed 0, unless told otherwise', () => {
    expect(command(['run', ECHO])).toMatchObject({ status: 0, stdout: 'random 730\nframe 1\n' });
  });

  test('takes --frames, --seed and --keys', () => {
    const codes = {
      w: 87,
      SPACE: 32,
      UP: 38,
      DOWN: 40,
      LEFT: 37,
      RIGHT: 39,
      ENTER: 10,
      TAB: 9,
      BACKSPACE: 8,
      DELETE: 127,
      SHIFT: 16,
      CONTROL: 17,
      ALT: 18,
    };
    const taps = Object.keys(codes).map((key) => `1:+${key},1:-${key}`);
    const flags = ['--frames', '3', '--seed', '42', '--keys', `${taps},2:click120x80`];
    const { status, stdout } = command(['run', join(ECHO, 'Echo.pde'), ...flags]);
    expect(stdout.trim().split('\n')).toEqual([
      ...['random 727', 'frame 1'],
      ...Object.values(codes).flatMap((code) => [`down ${code}`, `up ${code}`]),
      ...['frame 2', 'click 120 80', 'frame 3'],
    ]);
    expect(status).toBe(0);
  });
});

describe('grade, in a folder that the release graded', () => {
  let status;
  beforeAll(() => ({ status } = command(['grade', 'class', '--out', 'graded'])));

  test('writes the same files', () => {
    expect(status).toBe(0);
    expect(textAt('graded/index.html')).toContain('student-a/report.html');
    expect(textAt('graded/student-a/report.html')).toContain('Student A');
  });

  test('keeps the columns of grades.csv in order, and what they hold', () => {
    const [now, then] = [tableIn('graded'), tableIn(SAMPLE)];
    expect(now.meta.fields.slice(0, then.meta.fields.length)).toEqual(then.meta.fields);
    const inAnyWords = (row) => ({
      ...row,
      needs_a_look: row.needs_a_look !== '',
      path: row.path.replaceAll('\\', '/'),
    });
    expect(now.data.map(inAnyWords)).toMatchObject(then.data.map(inAnyWords));
  });

  test.each(STUDENTS)("keeps Gradescope's fields for %s", (student) => {
    const inAnyWords = (part) => ({ ...part, output: expect.any(String) });
    const then = readJson(join(SAMPLE, student, 'results.json'));
    expect(readJson(join(home, 'graded', student, 'results.json'))).toMatchObject({
      ...inAnyWords(then),
      tests: then.tests.map(inAnyWords),
    });
  });

  test("keeps each of a person's comments", () => {
    const { marks } = readJson(join(SAMPLE, '.classroom-arcade.json'));
    expect(marks).toHaveLength(4);
    for (const { submission, row, comment } of marks) {
      const { tests } = JSON.parse(textAt('graded', submission, 'results.json'));
      expect(tests[row - 1].output).toContain(comment);
      expect(textAt('graded', submission, 'report.html')).toContain(comment);
    }
  });
});

describe('grade, with flags', () => {
  const remarked = () => tableIn('remarked').data.find((row) => row.submission === 'student-b');

  beforeAll(() => {
    cpSync(SAMPLE, join(home, 'remarked'), { recursive: true });
    writeFileSync(join(home, 'new.csv'), 'submission,row,points,comment\nstudent-b,Lives,7.25,Yes');
    command(['grade', 'class/student-b', '--out', 'remarked', '--marks', 'new.csv']);
  });

  test('--marks replaces kept marks, and the last table is kept', () => {
    expect(remarked()).toMatchObject({ '6 Lives': '7.25' });
    expect(remarked().marked_by_a_person).toContain('row 6');
    expect(textAt('remarked/grades.previous.csv')).toBe(textAt(SAMPLE, 'grades.csv'));
  });

  test('--single takes each path as one student, and --strict halves a noted row', () => {
    const args = ['grade', 'class', 'class/student-b', '--single', '--strict', '--out', 'strict'];
    expect(command(args).status).toBe(0);
    const { data } = tableIn('strict');
    expect(data.map(({ submission }) => submission)).toEqual(['class', 'student-b']);
    // Student B has no honor pledge.
    const lenient = Number(remarked()['10 Style']);
    expect(lenient).toBeGreaterThan(0);
    expect(Number(data[1]['10 Style'])).toBe(lenient / 2);
    const files = [
      'index.html',
      '.classroom-arcade.json',
      'class/report.html',
      'class/results.json',
    ];
    expect(files.filter((file) => !existsSync(join(home, 'strict', file)))).toEqual([]);
  });
});

describe('npm run grade', () => {
  const script = readJson('package.json').scripts.grade.split(' ').at(-1);
  const npmRunGrade = (...args) =>
    spawnSync(process.execPath, [require.resolve('tsx/cli'), script, ...args], {
      encoding: 'utf8',
    });

  test('--game prints a checklist', () => {
    const { status, stdout } = npmRunGrade('--game', 'battleship');
    expect(stdout).toMatch(/^\[x\] [^]*^(\d+) of \1 met$/m);
    expect(status).toBe(0);
  });

  test('refuses another game, and names those that it has', () => {
    const { status, stderr } = npmRunGrade('--game', 'chess');
    for (const game of ['battleship', 'word-pong', 'centipede']) expect(stderr).toContain(game);
    expect(status).toBe(2);
  });
});
