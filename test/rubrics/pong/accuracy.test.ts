// The labelled submissions. `npm run bench -- judge` grades the much larger set of variants too.
import { gradeSketch } from '../../../src/gradePong';
import { loadSketch } from '../../../src/runner/loadSketch';
import { BATCHES } from '../../fixtures/pongs/batches';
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

const gradeOf = async (words) =>
  gradeSketch(await sourceOf(BATCHES.flat().find(({ about }) => about.startsWith(words))));

test('a trail that is drawn out of order costs only its own row', async () => {
  expect(misjudgedRows(await gradeOf('ring buffer drawn in slot'), { less: [3] })).toEqual([]);
});

test('a miss that ends the game at once is left to a person, with no note that luck gave', async () => {
  const { rows } = await gradeOf('a life goes every frame that the ball is past');
  expect([rows[4].status, rows[5].status]).toEqual(['notReached', 'notReached']);
  expect(rows[8].notes.filter(({ text }) => text.includes('y-velocity'))).toEqual([]);
});

test('every variant still fits its base sketch', async () => {
  await expect(Promise.all(BATCHES.flat().map(sourceOf))).resolves.toBeDefined();
});
