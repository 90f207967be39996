import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { keyDown, keyUp } from '../../src/games/core/input';
import { compile } from '../../src/runner/processing/compiler/compile';
import { loadSketch } from '../../src/runner/loadSketch';
import { p5, pde, play } from '../runner/play';
import { RUNAWAYS } from '../runner/runaways';
import { HEAVY_SKETCHES } from './processingSketches';
import { median, millisecondsOf, report } from './measure';

const COLD = 'cold';
const FRAMES = 30_000;
const PONGS = {
  'Pong.pde': 'sketch/original/Pong/Pong.pde',
  'a p5 Pong': 'test/fixtures/submissions/s06/sketch.js',
};
const original = readFileSync(PONGS['Pong.pde'], 'utf8');
const helpers = (count) =>
  range(count)
    .map(
      (i) =>
        `float helper${i}(float x) {\n  if (x > width) x -= ${i};\n  return constrain(x * 0.5, 0, height);\n}\n`,
    )
    .join('');
const pong = pde(original + helpers(8), 'Pong');

/** Run in a new process, in which nothing is compiled or warm yet. */
async function coldStart() {
  const start = performance.now();
  (await loadSketch(pong)).start(1).frame();
  console.log(performance.now() - start);
}

async function playing(label, source, target = {}) {
  const playable = await loadSketch(source);
  const run = playable.start(1);
  const milliseconds = millisecondsOf(() => {
    for (let frame = 0; frame < FRAMES; frame++) {
      // Keeps a rally going, which is the most work.
      const key = 'ntc'[(frame % 100) / 2];
      if (key) run.send(keyDown(key));
      run.frame();
      if (key) run.send(keyUp(key));
    }
  });
  run.stop();
  report(`${label}: headless play`, (1000 * FRAMES) / milliseconds, 'frames/s', target);
  const starts = range(200).map((seed) => millisecondsOf(() => playable.start(seed).stop()));
  report(`${label}: starting another run, median`, median(starts), 'ms');
}

/** Sets the `run` command against that of another built copy, such as the last release. */
function against(baseline: string) {
  const keys = range(0, FRAMES, 100).flatMap((frame) =>
    [...'ntc'].map((key, i) => `${frame + 2 * i + 1}:+${key},${frame + 2 * i + 2}:-${key}`),
  );
  const plays = {
    starting: ['--frames', '1'],
    [`${FRAMES} frames`]: ['--frames', `${FRAMES}`, '--keys', keys.join(',')],
  };
  for (const [name, path] of Object.entries(PONGS)) {
    for (const [what, flags] of Object.entries(plays)) {
      const timeIn = (copy: string) =>
        millisecondsOf(() =>
          execFileSync(process.execPath, [join(copy, 'dist/cli.js'), 'run', path, ...flags], {
            stdio: 'ignore',
          }),
        );
      const ratio = median(range(5).map(() => timeIn('.') / timeIn(baseline)));
      report(`${name}: time for ${what}, over the baseline's`, ratio, 'times', { atMost: 1 });
    }
  }
}

async function heavyFrames() {
  for (const [name, source] of Object.entries(HEAVY_SKETCHES)) {
    const run = (await loadSketch(source)).start(1);
    const times = range(7).map(() => millisecondsOf(() => assert(run.frame().shapes.length > 0)));
    run.stop();
    report(name, 1000 / median(times), 'frames/s');
  }
}

function translation() {
  const [short, long] = [1000, 8000].map((count) => {
    const source = pde(original + helpers(count), 'Pong');
    return median(range(3).map(() => millisecondsOf(() => compile(source)))) / count;
  });
  report('translation: time a line at 32,000 lines, over 4,000', long / short, 'times', {
    atMost: 1.5,
  });
}

async function stopping() {
  const times = [];
  for (const [name, source, message] of RUNAWAYS) {
    const start = performance.now();
    const { error } = await play(source, { frames: 1000 });
    assert.match(error.message, message);
    times.push({ name, seconds: (performance.now() - start) / 1000 });
  }
  const slowest = times.reduce((a, b) => (a.seconds > b.seconds ? a : b));
  report(
    `stopping a runaway, median of ${times.length}`,
    median(times.map(({ seconds }) => seconds)),
    's',
    { atMost: 2 },
  );
  report(`stopping the slowest (${slowest.name})`, slowest.seconds, 's', { atMost: 2 });
}

async function main() {
  const cold = range(7).map(() => Number(execFileSync(process.execPath, [process.argv[1], COLD])));
  const lines = pong.files[0].text.split('\n').length;
  report(`${lines}-line Pong, source to first frame, cold, median`, median(cold), 'ms', {
    atMost: 300,
  });
  await playing('Pong.pde', pong, { atLeast: 10_000 });
  await playing('a p5 Pong', p5(readFileSync(PONGS['a p5 Pong'], 'utf8')));
  if (process.env.FIRST_RELEASE) against(process.env.FIRST_RELEASE);
  await heavyFrames();
  translation();
  await stopping();
}

void (process.argv[2] === COLD ? coldStart() : main());
