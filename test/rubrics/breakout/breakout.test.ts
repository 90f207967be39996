// The manual's worked example.
import { readFileSync } from 'node:fs';
import { gradeWith } from '../../../src/checks/grader';
import { loadRubric } from '../../../src/cli/loadRubric';
import type { SketchSource } from '../../../src/runner/source/sketchSource';

const RUBRIC = 'src/rubrics/breakout/rubric.ts';

async function lostRows(was: string, now: string) {
  const rubric = await loadRubric(RUBRIC);
  const model = rubric.settings.model as SketchSource;
  expect(model.files[0].text).toContain(was);
  const files = model.files.map((file) => ({ ...file, text: file.text.replace(was, now) }));
  const { rows } = await gradeWith(rubric, { ...model, files });
  return rows
    .filter(({ status }) => status === 'half' || status === 'zero')
    .map((row) => row.number);
}

test('it fits on a page', () => {
  expect(readFileSync(RUBRIC, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(60);
});

test.each([
  ['mouseX - PADDLE_WIDTH / 2', 'mouseX', [1]],
  ['ballY + BALL_RADIUS, paddleLeft', 'ballY - 3, paddleLeft', []],
  ['    yVelocity = -SPEED;\n  }', '}', [3]],
  ['"Game Over"', '""', [4]],
  ['x < left + boxWidth', 'x < left + boxWidth + 6', [5]],
])('changing %j to %j costs rows %j', async (was, now, lost) => {
  expect(await lostRows(was, now)).toEqual(lost);
});
