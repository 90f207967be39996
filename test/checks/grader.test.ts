import { cannotTell, expect as want, fail, rubric, skip } from '../../src/checks';
import { gradeWith } from '../../src/checks/grader';
import { RecordedRun } from '../../src/checks/recording';
import { loadSketch } from '../../src/runner/loadSketch';
import { drawing, marked, sourceOf } from './sketches';

const BALL = drawing(
  'circle(x, 100, 20);',
  'int x = 50; void jump(int by) { x += by; } void keyReleased() { x *= 2; }',
);
const OUTCOMES = {
  p: () => {},
  f: () => fail('No.'),
  d: () => cannotTell('Hm.'),
  s: () => skip('Not now.'),
};

test.each([
  ['pppp', 'full', 10],
  ['ppff', 'half', 5],
  ['pfff', 'zero', 0],
  ['pppd', 'notReached', 0],
  ['ppfd', 'half', 5],
  ['pffd', 'notReached', 0],
  ['fffd', 'zero', 0],
  ['psss', 'full', 10],
  ['ssss', 'notReached', 0],
])('seeds that end %s are %s', async (ends, status, points) => {
  const left = [...ends];
  const seeds = new Set();
  const check = (sketch) => seeds.add(sketch.seed) && OUTCOMES[left.shift()]();
  expect(await marked(BALL, check, { seeds: 4 })).toMatchObject({ status, points });
  expect(seeds.size).toBe(4);
});

test.each([
  [(sketch) => sketch.look().says('never'), 'gives false'],
  [() => want(false), 'calls no matcher'],
  [(sketch) => want(sketch).toShow({ kind: 'circle' }), 'No shape is a "circle"'],
  [() => expect(1).toBe(2), "the `expect` of 'classroom-arcade/rubric'"],
])("a slip in a check is the teacher's, and gives no mark (%#)", async (check, message) => {
  await expect(marked(BALL, check)).rejects.toThrow(message);
});

test('a misspelt field goes to a person', async () => {
  const row = await marked(BALL, (sketch) => want(sketch.widht).toBe(200));
  expect(row.status).toBe('notReached');
});

test('a Good Faith rule that nobody could meet is refused', async () => {
  const settings = { goodFaith: { points: 50, rows: [] } };
  await expect(marked(BALL, () => {}, {}, settings)).rejects.toThrow('50 points, of only 10');
});

test("a pattern is put in words, after the trial's own sentence", async () => {
  const { findings } = await marked(BALL, (sketch) =>
    sketch.trial('A miss costs a life', () => want(sketch).toShow(/lives:?\s*2\b|two/i)),
  );
  expect(findings[0].expected).toBe(
    'A miss costs a life. The canvas should say "lives: 2" or "two".',
  );
});

test('trials are counted as seeds are', async () => {
  const row = await marked(BALL, (sketch) => {
    for (const end of 'pfp') sketch.trial('It bounces.', OUTCOMES[end]);
  });
  expect(row).toMatchObject({
    status: 'half',
    findings: [{ expected: 'It bounces.', seen: 'No. (1 of 3 trials failed.)' }],
  });
});

test('a failed expectation is feedback, with a moment that plays again, calls included', async () => {
  const { findings } = await marked(BALL, (sketch) => {
    const ball = sketch.follow({ kind: 'ellipse' });
    sketch.call('jump', 10);
    sketch.keys.tap('a');
    want(ball.x, "The ball's centre").toBeNear(100, 5);
  });
  const [{ expected, seen, moment }] = JSON.parse(JSON.stringify(findings));
  expect([expected, seen]).toEqual(["The ball's centre should be within 5 of 100.", 'It was 120.']);
  expect(moment.marked.boxes).toEqual([{ x: 110, y: 90, width: 20, height: 20 }]);
  const again = RecordedRun.start(await loadSketch(sourceOf(BALL)), moment.seed);
  again.follow(moment);
  expect(again.picture).toEqual(moment.picture);
});

test.each([
  [
    () => want([1, 2], 'The list').toEqual([1, 3]),
    'The list should equal [1, 3].',
    'It was [1, 2].',
  ],
  [
    () => want(2).not.toBeGreaterThanOrEqual(2),
    'The value should not be greater than or equal to 2.',
    'It was 2.',
  ],
  [() => want('abc').toHaveLength(2), 'The value should have length 2.', 'It had length 3.'],
  [
    () => want({ a: 1, b: 2 }).toMatchObject({ a: 2 }),
    'The value should match object { a: 2 }.',
    'It was { a: 1, b: 2 }.',
  ],
  [() => want(NaN).toBeNear(0, 9), 'The value should be within 9 of 0.', 'It was NaN.'],
  [(sketch) => want(sketch).toShow('Hi'), 'The canvas should say "Hi".', 'No text could be read.'],
  [
    (sketch) => want(sketch.look().colourAt(0, 0)).toBeNear('red', 9),
    'The value should be within 9 of #ff0000.',
    'It was #000000.',
  ],
])('matcher %# words its failure', async (check, expected, seen) => {
  expect((await marked(BALL, check)).findings).toMatchObject([{ expected, seen }]);
});

test('the model answer gets the same input', async () => {
  const check = (sketch) => {
    sketch.keys.tap('a');
    want(sketch.get('x')).toBe(sketch.model().get('x'));
  };
  const against = (text) => marked(BALL, check, {}, { model: sourceOf(text) });
  expect((await against(BALL)).status).toBe('full');
  expect((await against(BALL.replace('*= 2', '*= 3'))).findings[0].expected).toBe(
    'The value should be 150.',
  );
});

test("a crash is the student's, and our gap is a person's", async () => {
  const play = (sketch) => sketch.play(9);
  const crashing = drawing('int[] a = new int[5]; a[frameCount] = 1;');
  expect(await marked(crashing, play)).toMatchObject({
    status: 'zero',
    findings: [{ seen: expect.stringMatching(/Test.pde:2/) }],
  });
  expect((await marked(crashing, play, { ifCrashed: 'ask' })).status).toBe('notReached');
  expect((await marked('void setup() { size(9, 9, P3D); }', play)).status).toBe('notReached');
});

test('a row waits for the one that it needs, and a shared observation is made once', async () => {
  const observe = jest.fn((sketch) => sketch.width);
  const made = rubric('Test', ({ row, byHand, style, notes }) => {
    row('Wide', 5, (sketch) => want(sketch.shared(observe)).toBe(300));
    row('Square', 5, (sketch) => want(sketch.shared(observe)).toBe(sketch.height));
    row('Later', 5, { needs: 'Wide' }, () => fail('Never.'));
    byHand('Pretty', 5);
    style(5);
    notes((sketch) => sketch.note(`It is ${sketch.width} wide.`));
  });
  const { rows, notes } = await gradeWith(made, sourceOf(BALL));
  expect(rows.slice(0, 4).map(({ status }) => status)).toEqual([
    'zero',
    'full',
    'notReached',
    'notReached',
  ]);
  expect(rows[2].findings[0].seen).toContain('needs "Wide"');
  expect(rows[4].points).toBeLessThan(5);
  expect(notes).toMatchObject([{ text: 'It is 200 wide.' }]);
  expect(observe).toHaveBeenCalledTimes(1);
});

test.each([
  [(sketch) => sketch.jump(), /jump is not a function/],
  [async () => {}, /is async/],
  [() => want(1).toBeBig(), /no matcher named toBeBig/],
  [() => want(1).toBeNear(1), /how near/],
  [(sketch) => sketch.model(), /needs a `model`/],
  [(sketch) => sketch.play(-1), /not a number of frames/],
])("mistake %# is the rubric's, and gives no mark", async (check, message) => {
  await expect(marked(BALL, check)).rejects.toMatchObject({
    name: 'RubricError',
    message: expect.stringMatching(message),
  });
});
