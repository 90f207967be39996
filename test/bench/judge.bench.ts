// How well and how fast Pongs are graded. With FIRST_RELEASE set to a built copy of that release,
// the whole command is timed against it. CLASS_SIZE=20 tries a smaller class.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range, sumBy } from 'es-toolkit';
import { gradeSketch } from '../../src/gradePong';
import type { SketchSource } from '../../src/runner/source/sketchSource';
import {
  labelledIn,
  misjudgedRows,
  sourceOf,
  STYLE_ROW,
  SUBMISSIONS,
} from '../rubrics/pong/corpus';
import { timeCommand } from './command';
import { median, report } from './measure';

const { FIRST_RELEASE, CLASS_SIZE = '200', ONLY_SPEED } = process.env;
const TIMES_EACH = 2;
const STARS = `noStroke();
  for (int j = 0; j < 1000; j++) {
    fill(255, 40 + j % 200);
    circle((j * 97 + frameCount * (1 + j % 3)) % 800, (j * 53) % 600, 1 + j % 3);
  }`;

/** This batch was written without sight of the judge. It is no longer new, so it only guards the figure. */
async function measureAccuracy() {
  const batch = labelledIn('pongs/independent');
  const misjudged = [];
  for (const pong of batch) {
    const rows = misjudgedRows(await gradeSketch(await sourceOf(pong)), pong);
    for (const { number, status } of rows)
      console.log(`  Row ${number} is ${status}: ${pong.base}`);
    misjudged.push(...rows);
  }
  const rows = sumBy(batch, ({ either }) => STYLE_ROW - 1 - either.length);
  const marked = (...statuses) => misjudged.filter(({ status }) => statuses.includes(status));
  const right = 100 * (1 - misjudged.length / rows);
  report(`Rows right, of ${rows} in ${batch.length} Pongs`, right, '%', { atLeast: 98 });
  report(
    'Points wrongly taken',
    sumBy(marked('half', 'zero'), (row) => row.maxPoints - row.points),
    'points',
  );
  report('Rows wrongly given full marks', marked('full').length, 'rows');
  report('Rows left to a person', marked('notReached').length, 'rows');
  if (marked('half', 'zero').length > 0) process.exitCode = 1;
}

/** Grades a class with the command of a built project. */
function timeGrading(project: string, sketches: SketchSource[]) {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  try {
    const students = sketches.map(({ files }, student) => {
      const folder = join(scratch, 'class', `student${student}`);
      fs.mkdirSync(folder, { recursive: true });
      for (const { name, text } of files) {
        fs.writeFileSync(
          join(folder, name.replace(/.*\//, '')),
          `// Name: Student ${student}\n${text}`,
        );
      }
      return folder;
    });
    const times = timeCommand(project, ['grade', ...students, '--out', join(scratch, 'out')]);
    const grades = fs.readFileSync(join(scratch, 'out/grades.csv'), 'utf8');
    if (/could not run|No sketch/i.test(grades))
      throw new Error(`Not everyone was graded:\n${grades}`);
    return times;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function measureSpeed(label: string, classes: SketchSource[][], share: number) {
  const runs = classes.map((sketches) => ({
    now: timeGrading('.', sketches),
    first: FIRST_RELEASE && timeGrading(FIRST_RELEASE, sketches),
  }));
  report(label, median(runs.map(({ now }) => now.seconds)), 's');
  if (!FIRST_RELEASE) return;
  const ratioOf = (measure) => median(runs.map(({ now, first }) => now[measure] / first[measure]));
  report('  Time, against the first release', ratioOf('seconds'), '×', { atMost: share });
  report('  CPU, against the first release', ratioOf('cpu'), '×');
}

async function main() {
  if (!ONLY_SPEED) await measureAccuracy();
  const samples = await Promise.all(SUBMISSIONS.map(sourceOf));
  const starry = await sourceOf({
    base: 's09',
    about: '',
    edits: [['  movePaddles();', `  ${STARS}\n  movePaddles();`]],
  });
  measureSpeed(
    'One submission (median)',
    range(TIMES_EACH).flatMap(() => samples.map((sample) => [sample])),
    1 / 2,
  );
  measureSpeed(
    `${CLASS_SIZE} submissions`,
    [range(Number(CLASS_SIZE)).map((index) => samples[index % samples.length])],
    1 / 2,
  );
  measureSpeed('A Pong that draws 1,000 shapes a frame', [[starry]], 1 / 3);
}

void main();
