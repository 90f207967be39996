import { readSketch } from '../../../src/cli/readSketch';
import { gradeSketch, totals } from '../../../src/gradePong';
import { sourceOf } from './corpus';

const gradeEdited = async (...edits) =>
  gradeSketch(await sourceOf({ base: 's08', about: '', edits }));
const statusesOf = ({ rows }) => rows.slice(0, 9).map(({ status }) => status);

test('the Processing original gets 100, and progress is told to the end', async () => {
  const shares = [];
  const grade = await gradeSketch(await readSketch('sketch/original/Pong/Pong.pde'), {
    onProgress: (done, total) => shares.push(done / total),
  });
  expect(totals(grade.rows)).toMatchObject({ total: 100, goodFaith: 'yes' });
  expect(grade.rows.slice(0, 9).flatMap(({ notes }) => notes)).toEqual([]);
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBe(1);
});

test('a sketch that reads the clock and Math.random gets the same grade twice', async () => {
  const edit = ['random(3, 10)', 'random(3, 10) + (float) Math.random() + millis() % 2'];
  const first = await gradeEdited(edit);
  expect(first.rows[0].findings[0].moment).toBeDefined();
  expect(await gradeEdited(edit)).toEqual(first);
});

test('code that does not compile earns nothing but its style mark, and is told why', async () => {
  const grade = await gradeEdited(['p1 = 250;', 'p1 = 250']);
  expect(grade.fault).toMatchObject({
    kind: 'syntax',
    message: expect.stringContaining('Pong.pde:18'),
  });
  expect(statusesOf(grade)).toEqual(Array(9).fill('zero'));
  expect(grade.rows[9].points).toBeGreaterThan(0);
});

test.each([
  ['crash', 'tailX[TAIL] = 0;'],
  ['runaway', 'while (true) p1++;'],
  ['unsupported', 'createGraphics(9, 9, P3D);'],
])('a fault of the kind %s in every frame leaves every row to a person', async (kind, code) => {
  const grade = await gradeEdited([
    'void draw() {',
    `void draw() { if (frameCount > 0) { ${code} }`,
  ]);
  expect(grade.fault.kind).toBe(kind);
  expect(statusesOf(grade)).toEqual(Array(9).fill('notReached'));
  expect(grade.rows[0].findings[0].seen).toContain(grade.fault.message);
});

test('a crash at one ending costs the Game Over row alone', async () => {
  const grade = await gradeEdited(['    textSize(56);', '    if (spare2 < 0) tailX[TAIL] = 0;']);
  expect(grade.fault.kind).toBe('crash');
  expect(grade.rows[4]).toMatchObject({ status: 'zero' });
  expect(grade.rows[4].findings[0].seen).toContain(grade.fault.message);
  expect([0, 1, 2, 3, 6].map((row) => grade.rows[row].status)).toEqual(Array(5).fill('full'));
});

test('a fault in setup() leaves every row to a person', async () => {
  const grade = await gradeEdited(['void setup() {', 'void setup() { tailX[TAIL] = 0;']);
  expect(statusesOf(grade)).toEqual(Array(9).fill('notReached'));
  expect(grade.rows[8].findings[0].seen).toContain(grade.fault.message);
});

test('a sketch that is no Pong is left to a person', async () => {
  const text = 'function setup() { createCanvas(400, 400); } function draw() { background(220); }';
  const grade = await gradeSketch({ name: 'x', language: 'p5', files: [{ name: 'x.js', text }] });
  expect(statusesOf(grade)).toEqual(Array(9).fill('notReached'));
});
