// A teacher's own folder, with the package built and linked as an install would leave it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildCli } from '../../tools/buildCli';
import { buildLibrary } from '../../tools/buildLibrary';
import { folderWith, gradesIn, textAt } from '../cli/scratch';

// Inside the project, so that the package finds its dependencies.
const installed = resolve(folderWith({}, 'dist'));
const project = join(folderWith(), 'my assignment');

const node = (script, args, cwd = project) =>
  spawnSync(process.execPath, [script, ...args], { encoding: 'utf8', cwd });
const command = (...args) => node(join(installed, 'dist/cli.js'), args);
const runJest = (...args) => node(require.resolve('jest/bin/jest'), ['--verbose', ...args]);
const write = (path, text) => {
  mkdirSync(join(project, path, '..'), { recursive: true });
  writeFileSync(join(project, path), text);
};

beforeAll(async () => {
  for (const path of ['package.json', 'src/rubrics/breakout']) {
    cpSync(path, join(installed, path), { recursive: true });
  }
  await Promise.all([buildCli(join(installed, 'dist')), buildLibrary(join(installed, 'dist'))]);
  expect(node(join(installed, 'dist/cli.js'), ['new-rubric', project], '.').status).toBe(0);
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(installed, join(project, 'node_modules/classroom-arcade'), 'junction');
  const model = textAt(project, 'Breakout/Breakout.pde');
  write('class/silent/Breakout/Breakout.pde', model.replace('"Game Over"', '""'));
  write('class/silent/trap.test.js', 'throw new Error("This ran outside the sandbox.");');
});

test('new-rubric overwrites nothing', () => {
  const { status, stderr } = command('new-rubric', '.');
  expect([status, stderr]).toEqual([2, expect.stringContaining('is not empty')]);
});

test("its own tests pass, a row runs alone, and a submission's tests never run", () => {
  const all = runJest();
  expect(all.stdout).toMatch(/Measured \(rows 1-6\) +55 \/ 60/);
  expect(all.stderr).toMatch(/Test Suites: 1 passed, 1 total/);
  expect(runJest('-t', 'isInside').stderr).toMatch(/Tests: .*skipped, 1 passed/);
});

test("jest and the command give the same marks, and a failure names the rubric's line", () => {
  write(
    'silent.test.js',
    `require('classroom-arcade/rubric').testRubric('rubric.ts', 'class/silent');`,
  );
  const { status, stdout, stderr } = runJest('silent');
  expect(status).toBe(1);
  expect(stderr).toMatch(/● Breakout › 4 Missing the ball[^]*0 of 10 points[^]*rubric\.ts:\d+/);
  expect(stdout).toMatch(/Measured \(rows 1-6\) +45 \/ 60/);

  command('grade', '--single', 'class/silent', '--rubric', 'rubric.ts', '--out', 'graded');
  expect(gradesIn(join(project, 'graded'))).toMatchObject([{ measured: '45' }]);
});

test("a sketch can be driven with no rubric, and jest's own expect", () => {
  write(
    'plain.test.js',
    `const { openSketch } = require('classroom-arcade/rubric');
    test('a click serves', async () => {
      const sketch = await openSketch('Breakout');
      sketch.mouse.click(300, 200);
      expect(sketch.get('isServed')).toBe(true);
    });`,
  );
  expect(runJest('plain').stderr).toMatch(/Tests: +1 passed/);
});

test('the rubric has no type error, and a wrong call has one', () => {
  write(
    'wrong.ts',
    `import { pongRubric } from 'classroom-arcade/rubric'; pongRubric({ trail: 5 });`,
  );
  const flags = '--noEmit --strict --module preserve --target es2023'.split(' ');
  const { stdout } = node(require.resolve('typescript/bin/tsc'), [
    ...flags,
    'rubric.ts',
    'wrong.ts',
  ]);
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^wrong\.ts.*'trail'/)]);
});

test('try-rubric lists the rows that never fail and the breakages that go unnoticed', () => {
  write(
    'Sum/Sum.pde',
    'int add(int a, int b) {\n  return a + b;\n}\nint spare = 4;\nvoid draw() {}',
  );
  write(
    'sum.js',
    `import { expect, rubric } from 'classroom-arcade/rubric';
    export default rubric('Sum', ({ row }) => {
      row('Adds', 1, (sketch) => expect(sketch.call('add', 2, 3)).toBe(5));
      row('Has a canvas', 1, (sketch) => expect(sketch.width).toBe(100));
    });`,
  );
  const { stdout } = command('try-rubric', 'Sum', '--rubric', 'sum.js');
  expect(stdout).toContain('Rows that never failed: "Has a canvas".');
  expect(stdout).toMatch(/no row noticed.*\n {2}Sum\.pde:4\n.*spare = 4;\n.*spare = 8;\n$/);
  expect(command('try-rubric', 'Breakout', '--rubric', 'sum.js')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('does not have full marks'),
  });
});

describe('try-rubric with a row that', () => {
  function tryRow(name, code) {
    write(
      name,
      `import { rubric } from 'classroom-arcade/rubric';
      export default rubric('Odd', ({ row }) => row('Odd', 1, () => { ${code} }));`,
    );
    const args = ['try-rubric', 'Breakout', '--rubric', name, '--breakages', '3'];
    return spawn(process.execPath, [join(installed, 'dist/cli.js'), ...args], { cwd: project });
  }

  test('prints goes on when no one reads any more', async () => {
    const run = tryRow('prints.ts', 'for (let i = 0; i < 20000; i++) console.log(i);');
    run.stdout.once('data', () => run.stdout.destroy());
    expect(await once(run, 'exit')).toEqual([0, null]);
  });

  test('ends its process says so, with no trace', async () => {
    const said = (await tryRow('exits.ts', 'process.exit(3);').stderr.toArray()).join('');
    expect(said).toBe('The grader itself failed: Its process ended with code 3.\n');
  });

  test('throws where nothing can catch it says what was thrown', async () => {
    const run = tryRow('throws.ts', "queueMicrotask(() => { throw new Error('Dead.'); });");
    expect((await run.stderr.toArray()).join('')).toBe('The grader itself failed: Dead.\n');
  });

  test('hangs leaves no grader behind when it is stopped', async () => {
    const run = tryRow('hangs.ts', "console.log('here'); /^(a+)+$/.test('a'.repeat(60) + 'b');");
    run.stdout.once('data', () => run.kill('SIGTERM'));
    // A grader shares the command's output, which closes only when both have ended.
    expect(await once(run, 'close')).toEqual([130, null]);
  });
});
