// Whatever is handed in as a Pong gets a grade, and the judge is not tripped up by it.
import { readSketch } from '../../src/cli/readSketch';
import { gradeSketch } from '../../src/gradePong';

test.each([
  'test/fixtures/battleships/b01',
  'test/fixtures/battleships/b07',
  'src/rubrics/breakout/Breakout',
  'test/fixtures/processing-cases/StaticMode',
  'test/fixtures/processing-cases/VectorMotion',
  'test/fixtures/processing-cases/RestartAndPause',
  'test/fixtures/p5-cases/controls.js',
])('%s is left to a person', async (path) => {
  const { rows } = await gradeSketch(await readSketch(path));
  expect(rows.filter(({ status }) => status === 'notReached').length).toBeGreaterThan(4);
  expect(
    JSON.stringify(rows.map(({ findings }) => findings.map(({ seen }) => seen))),
  ).not.toContain('could not make sense');
});
