import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import {
  blankWork,
  pathFor,
  withFiles,
  withNewTab,
  withoutTab,
  withTabRenamed,
  withText,
} from '../../../src/page/workbench/edits';
import { readSavedWork, writeSavedWork } from '../../../src/page/workbench/savedWork';
import { zipOf } from '../../../src/page/workbench/zip';
import { readerOf } from '../../../src/runner/files/storedFile';
import { findSketch } from '../../../src/runner/submission/findSketch';
import { openWork, sourceOfWork } from '../../../src/runner/submission/work';

const DRAW = 'void setup() {}\nvoid draw() {}';
const P5 = 'function setup() {}\nfunction draw() {}';
const bytesOf = (contents) => (typeof contents === 'string' ? strToU8(contents) : contents);
const opened = (files) =>
  openWork(
    Object.entries(files).map(([path, contents]) => {
      const bytes = bytesOf(contents);
      return { path, size: bytes.length, open: () => readerOf(bytes) };
    }),
  );
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])));
const namesRun = (work) => sourceOfWork(work).files.map(({ name }) => name);

test.each([
  [
    'a zip with a sound, clutter and other work',
    {
      'P3.zip': zip({
        'a/Pong/Pong.pde': DRAW,
        'a/Pong/Ball.pde': 'class Ball {}',
        'a/Pong/data/hit.wav': 'x',
        'a/Pong/.DS_Store': '',
        'a/essay.txt': '',
      }),
    },
    ['Pong/Pong.pde', 'Pong/Ball.pde', 'Pong/data/hit.wav'],
  ],
  [
    'a download that was renamed',
    { '2 Pong (1).pde': `\uFEFF${DRAW}\r\n` },
    ['sketch_2_Pong_1_/sketch_2_Pong_1_.pde'],
  ],
  [
    'loose scripts',
    { 'sketch.js': P5, 'ball.js': 'class Ball {}' },
    ['sketch/sketch.js', 'sketch/ball.js', 'sketch/index.html'],
  ],
  [
    'a p5 project with folders',
    {
      'my.game/index.html':
        '<script src="libraries/p5.min.js"></script><script src="js/sketch.js"></script>',
      'my.game/js/sketch.js': P5,
      'my.game/libraries/p5.min.js': '',
      'my.game/style.css': '',
    },
    [
      'my.game/js/sketch.js',
      'my.game/index.html',
      'my.game/libraries/p5.min.js',
      'my.game/style.css',
    ],
  ],
  [
    'a script inside its page',
    { 'Game/index.html': `<script>${P5}</script>` },
    ['Game/index.html'],
  ],
  [
    'modules',
    {
      'Game/src/main.ts': "import './ball'; new p5((p) => { p.setup = () => {}; });",
      'Game/src/ball.ts': 'export {};',
      'Game/package.json': '{}',
    },
    ['Game/src/main.ts', 'Game/src/ball.ts', 'Game/package.json'],
  ],
])('%s is handed in whole, as the sketch that was run', async (_, files, paths) => {
  const work = await opened(files);
  const bytes = zipOf(work);
  expect(Object.keys(unzipSync(bytes))).toEqual(paths);
  expect(findSketch([{ path: 'P3.zip', bytes }])).toEqual(sourceOfWork(work));
});

test('a loose script for p5 2 gets a page that asks for p5 2', async () => {
  const work = await opened({ 'sketch.js': 'async function setup() {}' });
  expect(sourceOfWork(work).p5Version.number).toMatch(/^2\./);
});

test("a p5 project's page follows its tabs", () => {
  const added = withText(withNewTab(blankWork('p5'), 'ball.js'), 'ball.js', 'class Ball {}');
  expect(namesRun(added)).toEqual(['ball.js', 'sketch.js']);
  const renamed = withTabRenamed(added, 'ball.js', 'puck.js');
  expect(namesRun(renamed)).toEqual(['puck.js', 'sketch.js']);
  expect(withoutTab(renamed, 'puck.js').tabs[1].text).not.toContain('puck');
});

test('a Processing sketch takes its main tab’s name, and keeps its files in data', () => {
  const work = withTabRenamed(blankWork('processing'), 'Sketch.pde', 'Pong.pde');
  const files = unzipSync(zipOf(withFiles(work, [{ path: 'ball.png', bytes: strToU8('x') }])));
  expect(Object.keys(files)).toEqual(['Pong/Pong.pde', 'Pong/data/ball.png']);
});

test.each([
  [' Ball ', { path: 'Ball.pde' }],
  ['Ball.java', { path: 'Ball.java' }],
  ['sketch', { problem: expect.stringContaining('already') }],
  ['../Ball', { problem: expect.stringContaining('letter') }],
  ['', { problem: expect.stringContaining('letter') }],
])('a tab named "%s"', (name, result) => {
  expect(pathFor(blankWork('processing'), name)).toEqual(result);
});

test('work that was saved in version 1 is read whole, and is still written so', () => {
  const sample = readFileSync('test/fixtures/workbench/saved-work-1.json', 'utf8');
  const saved = readSavedWork(sample);
  expect(saved).toEqual(JSON.parse(sample));
  expect(namesRun(saved)).toEqual(['Bounce.pde', 'Ball.pde']);
  expect(JSON.parse(writeSavedWork(saved, '', []))).toEqual({
    ...saved,
    savedAt: expect.any(Number),
  });
  const others = [sample.slice(0, 90), sample.replace(/"version": ?1/, '"version":2'), '', 'null'];
  expect(others.map(readSavedWork)).toEqual([undefined, undefined, undefined, undefined]);
});
