// The labelled submissions. `npm run bench -- judge` grades the much larger set of variants too.
import { gradeSketch } from '../../src/grading/gradeSketch';
import { loadSketch } from '../../src/processing/loadSketch';
import { BATCHES } from '../fixtures/pongs/batches';
import { misjudgedRows, sourceOf, SUBMISSIONS } from './corpus';
import { replay } from './replay';

test.each(SUBMISSIONS)('$base is graded as labelled, with evidence', async (submission) => {
  const source = await sourceOf(submission);
  const grade = await gradeSketch(source);
  expect(misjudgedRows(grade, submission)).toEqual([]);

  const playable = await loadSketch(source);
  for (const row of submission.less) {
    const [{ moment }] = grade.rows[row - 1].findings;
    expect(grade.rows[row - 1].status).not.toBe('notReached');
    expect(replay(playable, moment)).toEqual(moment.picture);
  }
});

test.each([
  ['sunset.pde', 'as written'],
  ['stillBall.pde', 'as written'],
  ['strokes.pde', 'a dotted net of circles like the ball'],
  ['space.js', 'big drifting planets'],
])('decoration costs nothing: %s, %s', async (base, about) => {
  const variant = BATCHES.flat().find((one) => one.base === base && one.about === about);
  expect(misjudgedRows(await gradeSketch(await sourceOf(variant)), {})).toEqual([]);
});

test('a ball that cannot be followed is left to a person, and not given zero', async () => {
  const variant = BATCHES.flat().find(({ about }) => about === 'ring buffer drawn in slot order');
  const { rows } = await gradeSketch(await sourceOf(variant));
  expect([rows[0].status, rows[6].status]).toEqual(['notReached', 'notReached']);
});

test('every variant still fits its base sketch', async () => {
  await expect(Promise.all(BATCHES.flat().map(sourceOf))).resolves.toBeDefined();
});
