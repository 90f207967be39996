// The command as it is installed: built, and run in a process of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../package.json';
import { buildCli } from '../../tools/buildCli';
import { CANVAS } from '../course/sites/sheets';
import { zipOf } from '../runner/submission/samples';
import { folderWith, gradesIn, textAt } from '../cli/scratch';

const CASES = resolve('test/fixtures/processing-cases');
const GOOD_PONG = textAt('test/fixtures/submissions/s01/Pong/Pong.pde');
const installed = resolve(folderWith({ 'index.html': '' }, 'dist'));
const cli = join(installed, 'dist', 'cli.js');
const posixTest = process.platform === 'win32' ? test.skip : test;

const command = (args, options = {}) =>
  spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8', ...options });

beforeAll(() => buildCli(join(installed, 'dist')));

test('tells its version and its commands', () => {
  expect(command(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(command(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/run[^]*grade/),
  });
});

// Elsewhere there is no way to keep a real browser from opening.
(process.platform === 'linux' ? test : test.skip)(
  "with no desktop, prints the page's address",
  () => {
    const { status, stdout } = command([], { env: { PATH: '' } });
    expect(status).toBe(0);
    expect(stdout).toContain(pathToFileURL(join(installed, 'index.html')).href);
  },
);

test.each([
  [['grades'], /unknown command/],
  [['run', 'nowhere.pde'], /nowhere.pde: there is no such file/],
  [['run', '.', '--frames', '1.5'], /whole number/],
  [['run', '.', '--keys', '1:w'], /"1:w" should look like/],
])('refuses %j', (args, message) => {
  expect(command(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

describe('run', () => {
  test.each(['KeyEvents', 'RestartAndPause', 'MouseEvents'])(
    'prints what %s printed in Processing',
    (name) => {
      const args = textAt(CASES, name, 'args.txt').trim().split(' ');
      const stdout = textAt(CASES, name, 'expected.txt');
      expect(command(['run', join(CASES, name), ...args])).toMatchObject({ status: 0, stdout });
    },
  );

  test('keeps a crash out of what the sketch printed', () => {
    expect(command(['run', join(CASES, 'errors/NullPointer.pde')])).toMatchObject({
      status: 1,
      stdout: 'started\n',
      stderr: expect.stringMatching(/^NullPointer.pde:18: .*\n$/),
    });
  });
});

describe('grade', () => {
  test('grades a class with broken submissions in it', () => {
    const cwd = folderWith({
      'class/ann/P3.zip': zipOf({ 'Pong/Pong.pde': GOOD_PONG }),
      'class/ben/Pong.pde': 'void setup() {\n  int x = 1\n}',
      'class/cy/Pong.pde': 'void setup() {\n  size(800, 600, P3D);\n}',
      'class/di\u202e.zip': 'damaged',
      'marks.csv': 'submission,row,points,comment\nann,10,9,Good',
    });
    const { status, stdout } = command(['grade', 'class', '--out', 'out', '--marks', 'marks.csv'], {
      cwd,
    });
    expect(status).toBe(0);
    expect(stdout).toContain('Graded 4 submissions. For a person to look at: 3.');
    expect(stdout).not.toContain('\u202e');
    expect(gradesIn(join(cwd, 'out'))).toMatchObject([
      { submission: 'ann', measured: '90', total: '99', good_faith: 'yes' },
      { submission: 'ben', measured: '0', needs_a_look: expect.stringContaining('Pong.pde:2') },
      {
        submission: 'cy',
        total: '',
        needs_a_look: expect.stringContaining('gap in Classroom Arcade'),
      },
      { submission: 'di_', total: '', needs_a_look: expect.stringContaining('damaged') },
    ]);
  });

  test('gives the same reports with the work that the build saved, and without it', () => {
    const reportsFrom = (change) => {
      const dist = resolve(folderWith({}, 'dist'));
      cpSync(join(installed, 'dist'), dist, { recursive: true });
      change(readdirSync(dist).map((name) => join(dist, name)));
      const out = folderWith({});
      const paths = ['s05', 's12'].map((name) => `test/fixtures/submissions/${name}`);
      spawnSync(process.execPath, [join(dist, 'cli.js'), 'grade', ...paths, '--out', out]);
      return ['s05', 's12'].map((name) => textAt(out, name, 'results.json'));
    };
    const usual = reportsFrom(() => {});
    const removing = (files) =>
      files.filter((file) => /\.(cache|memory)$/.test(file)).forEach((file) => rmSync(file));
    expect(reportsFrom(removing)).toEqual(usual);

    // This shows that the saved memory is really used.
    const mixedUp = reportsFrom((files) => {
      const [p5, processing] = files.filter((file) => file.endsWith('.memory'));
      cpSync(p5, processing);
    });
    expect(mixedUp[0]).not.toBe(usual[0]);
    expect(mixedUp[1]).toBe(usual[1]);
  });

  test('loads the libraries that only some submissions need', () => {
    const cwd = folderWith({
      'export/submission_metadata.yml':
        'submission_1:\n  :submitters:\n  - :name: Page\nsubmission_2:\n  :submitters:\n  - :name: Typed\n',
      'export/submission_1/index.html': '<script src="game.js"></script>',
      'export/submission_1/game.js': textAt('test/fixtures/submissions/s13/sketch.js'),
      'export/submission_2/sketch.ts': 'const setup = () => {\n  let x: number = ;\n};',
    });
    expect(command(['grade', 'export', '--out', 'out'], { cwd }).status).toBe(0);
    expect(gradesIn(join(cwd, 'out'))).toMatchObject([
      { submission: 'submission_1', name: 'Page', measured: '90' },
      { measured: '0', needs_a_look: expect.stringContaining('sketch.ts:2') },
    ]);
  });

  test('passes on all that a rubric logs, and ends though it leaves a timer running', () => {
    const cwd = folderWith({
      'Pong.pde': GOOD_PONG,
      'rubric.ts': `import { rubric } from 'classroom-arcade/rubric';
        setInterval(() => {}, 1000);
        export default rubric('Logs', ({ row }) => row('Talks', 1, () => {
          for (let line = 1; line <= 500; line++) console.log('line', line);
        }));`,
    });
    const args = ['grade', 'Pong.pde', '--rubric', 'rubric.ts', '--out', 'out'];
    expect(command(args, { cwd, timeout: 60_000, killSignal: 'SIGKILL' })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/line 500\n[^]*Graded 1 submission/),
    });
  });

  posixTest('keeps the results so far at Ctrl+C', async () => {
    const waiting = Array.from({ length: 200 }, (_, index) => [`class/b${index}.pde`, GOOD_PONG]);
    const cwd = folderWith({ 'class/a.zip': 'damaged', ...Object.fromEntries(waiting) });
    const child = spawn(process.execPath, [cli, 'grade', 'class', '--out', 'out'], { cwd });
    child.stderr.on('data', (text) => String(text).includes('1/201') && child.kill('SIGINT'));
    expect(await once(child, 'exit')).toEqual([130, null]);
    const rows = gradesIn(join(cwd, 'out'));
    expect(rows[0].submission).toBe('a');
    expect(rows.length).toBeLessThan(201);
    expect(existsSync(join(cwd, 'out/a/results.json'))).toBe(true);
  });

  posixTest('a disk that takes only part of a file leaves the marks and the export whole', () => {
    const cwd = folderWith({ 'Grades.csv': CANVAS });
    cpSync('test/fixtures/gradebook-v2', join(cwd, 'out'), { recursive: true });
    const record = textAt(cwd, 'out/.classroom-arcade.json');
    for (const args of ['undo out', 'export out --sheet Grades.csv --column Pong --out upload']) {
      const limited = ['-c', `ulimit -f 1 && exec "$0" "$1" ${args}`, process.execPath, cli];
      expect(spawnSync('bash', limited, { cwd, encoding: 'utf8' })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Cannot write'),
      });
    }
    expect(textAt(cwd, 'out/.classroom-arcade.json')).toBe(record);
    expect(readdirSync(join(cwd, 'upload'))).toEqual([]);
  });

  posixTest("the manual's run_autograder leaves results where Gradescope looks", () => {
    const script = /`run_autograder`:\s+```sh\n([^`]+)/.exec(textAt('docs/grading.md'))[1];
    const root = folderWith({
      'submission/a.zip': 'damaged',
      'submission/b.zip': 'damaged',
      'results/': '',
    });
    const local = script
      .replace('/autograder', `"${root}"`)
      .replace('classroom-arcade', `"${process.execPath}" "${cli}"`);
    expect(spawnSync('bash', ['-c', local]).status).toBe(0);
    expect(JSON.parse(textAt(root, 'results/results.json')).tests).toHaveLength(10);
  });
});
