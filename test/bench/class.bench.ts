// Grades, regrades and marks classes with the built command. CLASS_SIZES=4,8 tries it on smaller ones.
import * as fs from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { launchChromium } from '../browser/browser';
import { command, openMarking } from '../browser/markingPage';
import { timeCommand } from './command';
import { median, millisecondsOf, percentile, report } from './measure';

const SUBMISSIONS = 'test/fixtures/submissions';
const [SMALL, LARGE] = (process.env.CLASS_SIZES ?? '20,200').split(',').map(Number);
const TIMED_ALONE = 5;
const MOVES = Math.min(40, LARGE - 1);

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
  const [zip, out] = ['submissions.zip', 'out'].map((name) => join(folder, name));
  const uploads = students.map((student) => [`student_${student}_1_P3.zip`, zipFor(student)]);
  fs.writeFileSync(zip, zipSync(Object.fromEntries(uploads)));
  const { seconds, megabytes } = timeCommand('.', ['grade', zip, '--out', out]);

  const rows = fs.readFileSync(join(out, 'grades.csv'), 'utf8').trim().split('\n').slice(1);
  if (rows.length !== students.length || rows.some((row) => /could not run|No sketch/.test(row))) {
    throw new Error(`Not everyone was graded:\n${rows.join('\n')}`);
  }
  return { folder, seconds, megabytes };
}

const classOf = (size) => Array.from({ length: size }, (_, student) => student);

/** The whole command, on a folder that it has graded already. */
function secondsToRegrade(folder, ...flags) {
  const args = ['grade', 'submissions.zip', '--out', 'out', ...flags];
  return millisecondsOf(() => command(folder, ...args)) / 1000;
}

function secondsToApplyMarks(folder) {
  const lines = classOf(LARGE).map((student) => `student_${student}_1_P3,Style,7.5,Clear names.`);
  fs.writeFileSync(join(folder, 'marks.csv'), `submission,row,points,comment\n${lines.join('\n')}`);
  const seconds = secondsToRegrade(folder, '--marks', 'marks.csv');
  const marked = fs.readFileSync(join(folder, 'out/grades.csv'), 'utf8').match(/,row 10,/g);
  if (marked?.length !== LARGE) throw new Error('Not every mark was applied.');
  return seconds;
}

/** From the key to the frame after the next student's rows and code are in the page. */
function timeOneMove() {
  return new Promise((resolve) => {
    const start = performance.now();
    const painted = () => setTimeout(() => resolve(performance.now() - start));
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(painted);
    }).observe(document.querySelector('main'), { childList: true });
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true }));
  });
}

async function timeMoves(folder) {
  const browser = await launchChromium();
  const marking = await openMarking(browser, folder, 'out');
  try {
    const times = [];
    while (times.length < MOVES) {
      // The sketch is playing by then, as it is when a person moves on.
      await marking.page.waitForTimeout(1000);
      times.push(await marking.page.evaluate(timeOneMove));
    }
    return times;
  } finally {
    await marking.close();
    await browser.close();
  }
}

async function main() {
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

  report(`Regrading ${LARGE} that are unchanged`, secondsToRegrade(large.folder), 's', {
    atMost: 5,
  });
  const moves = await timeMoves(large.folder);
  report('Moving to the next student (median)', median(moves), 'ms', { atMost: 200 });
  report('Moving to the next student (95th percentile)', percentile(moves, 0.95), 'ms');
  report(`Applying a mark to each of ${LARGE}`, secondsToApplyMarks(large.folder), 's', {
    atMost: 5,
  });
}

void main().finally(() => fs.rmSync(scratch, { recursive: true, force: true }));
