import { gradeSketch } from '../../src/gradePong';
import { BATCHES } from '../fixtures/pongs/batches';
import { CASES, misjudgedRows, sourceOf, SUBMISSIONS } from '../rubrics/pong/corpus';

test.each([SUBMISSIONS, CASES, ...BATCHES].flat())('$base, $about', async (pong) => {
  const grade = await gradeSketch(await sourceOf(pong));
  expect(misjudgedRows(grade, pong)).toEqual([]);
  // No point is taken without a picture of why.
  const lost = grade.rows
    .slice(0, 9)
    .filter(({ status }) => status === 'half' || status === 'zero');
  expect(lost.filter(({ findings }) => !grade.fault && !findings[0].moment)).toEqual([]);
});
