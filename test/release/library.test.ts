// A program written against release 1.0.0 still gets its answers. The judge's words may change.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import * as program from '../fixtures/release/program';

const CLASS = 'test/fixtures/release/course/class';
const SHORT_TRAIL = readFileSync(`${CLASS}/student-a/sketch.js`);
const [A_STRING, A_NUMBER, A_BOOLEAN] = [String, Number, Boolean].map((type) => expect.any(type));

test('it plays each game, and one of its own', () => {
  expect(program.firstMiss()).toEqual([103, 3, 2]);
  expect(program.otherGames()).toEqual([1, 1, 'placing', 'WHILE', 'playing']);
  expect(program.ownGame()).toEqual([233]);
});

describe('a Pong with a short trail', () => {
  let sketch, grade, sums, progress;
  beforeAll(async () => {
    const bytes = zipSync({ 'sketch.js': new Uint8Array(SHORT_TRAIL) });
    ({ sketch, grade, sums, progress } = await program.mark([{ path: 'P3.zip', bytes }]));
  });

  test('is found in its zip', () => {
    const files = [{ name: 'sketch.js', text: String(SHORT_TRAIL) }];
    expect(sketch).toMatchObject({ name: A_STRING, language: 'p5', files });
  });

  test('has ten rows, and loses only the trail', () => {
    const fields = ({ number, name, points, maxPoints, status }) => [
      number,
      name,
      points,
      maxPoints,
      status,
    ];
    expect(grade.rows.map(fields)).toEqual([
      [1, 'Walls', 10, 10, 'full'],
      [2, 'Paddle bounce', 10, 10, 'full'],
      [3, 'Trail', 0, 15, 'zero'],
      [4, 'Paddle keys', 15, 15, 'full'],
      [5, 'Game Over', 10, 10, 'full'],
      [6, 'Lives', 10, 10, 'full'],
      [7, 'Start', 5, 5, 'full'],
      [8, 'Reset', 5, 5, 'full'],
      [9, 'Continue', 10, 10, 'full'],
      [10, 'Style', A_NUMBER, 10, expect.stringMatching(/^(full|half|zero)$/)],
    ]);
    expect(grade.fault).toBeUndefined();
    const style = grade.rows[9].points;
    expect(sums).toMatchObject({
      measured: 75,
      style,
      total: 75 + style,
      provisional: false,
      goodFaith: 'no',
    });
  });

  test('has evidence for the lost row', () => {
    const finding = grade.rows[2].findings.find(({ moment }) => moment);
    expect(finding).toMatchObject({
      expected: A_STRING,
      seen: A_STRING,
      moment: { seed: A_NUMBER, frame: A_NUMBER, picture: { width: 800, height: 600 } },
    });
    const { inputs, picture } = finding.moment;
    expect(inputs).toContainEqual({ frame: A_NUMBER, input: { type: 'keyDown', key: A_STRING } });
    const first = (kind) => picture.shapes.find((shape) => shape.kind === kind);
    const colour = { r: A_NUMBER, g: A_NUMBER, b: A_NUMBER, a: A_NUMBER };
    const box = { x: A_NUMBER, y: A_NUMBER, width: A_NUMBER, height: A_NUMBER, fill: colour };
    expect(first('background')).toMatchObject({ colour });
    expect(first('ellipse')).toMatchObject(box);
    expect(first('rect')).toMatchObject({ ...box, cornerRadius: A_NUMBER });
  });

  test('has notes and measures of style, as plain data', () => {
    expect(grade.rows[9].notes[0]).toMatchObject({ text: A_STRING, breaksHandout: true });
    expect(grade.style[0]).toMatchObject({ name: A_STRING, good: A_BOOLEAN, summary: A_STRING });
    const [example] = grade.style.flatMap(({ examples }) => examples);
    expect(example).toMatchObject({ file: 'sketch.js', line: A_NUMBER, text: A_STRING });
    expect(Array.isArray(grade.notes)).toBe(true);
    expect(JSON.parse(JSON.stringify(grade))).toEqual(grade);
  });

  test('reports its progress', () => {
    expect(progress).not.toHaveLength(0);
    expect(progress.filter(([done, total]) => !(done >= 0 && done <= total))).toEqual([]);
  });
});

test.each([
  ['syntax', 'zero', 'void setup() { int x = 1 }'],
  ['type', 'zero', 'void setup() { int x = 1.5; }'],
  ['unsupported', 'notReached', 'void setup() { size(800, 600, P3D); }'],
])('a fault of kind %s is part of the grade', async (kind, status, text) => {
  const { fault, rows } = await program.gradeText(text);
  expect(fault).toMatchObject({ kind, message: expect.stringContaining('Pong.pde:1') });
  expect(rows.slice(0, 9)).toMatchObject(Array(9).fill({ status, points: 0 }));
});

test('rows of its own add up', () => {
  const points = [10, 0, 15, 15, 0, 0, 5, 0, 0, 10];
  const sums = { measured: 45, style: 10, total: 55, provisional: false };
  expect(program.totalsOf(points, false)).toMatchObject({ ...sums, goodFaith: 'undecided' });
  expect(program.totalsOf(points, true)).toMatchObject({ ...sums, goodFaith: 'yes' });
  expect(program.totalsOf([10], true)).toMatchObject({ total: 10, provisional: true });
});

test('a SketchError has its kind, reason and place', () => {
  const error = program.whyNot([{ path: 'notes.txt', bytes: new Uint8Array([65]) }]);
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: 'SketchError', kind: 'submission', reason: error.message });
  expect(program.ownError).toMatchObject({
    kind: 'crash',
    reason: 'It fell over.',
    place: { file: 'Pong.pde', line: 3 },
    message: 'Pong.pde:3: It fell over.',
  });
});
