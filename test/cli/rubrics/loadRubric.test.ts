import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gradeWith } from '../../../src/checks/grader';
import { insistOnModel, loadRubric } from '../../../src/cli/loadRubric';
import { drawing, sourceOf } from '../../checks/sketches';

const folder = mkdtempSync(join(tmpdir(), 'a rubric '));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The rows begin on line 3. */
const withRows = (rows: string) =>
  `import { rubric } from 'classroom-arcade/rubric';\nexport default rubric('A', ({ row }) => {\n${rows}\n});`;
const graded = async (file) => gradeWith(await loadRubric(file), sourceOf(drawing('')));

test('a rubric may be TypeScript in several files, as Windows saves them, or CommonJS', async () => {
  saved('points.ts', 'export const POINTS: number = 7;');
  const text = `\ufeffimport { POINTS } from './points.js';\n${withRows("row('One', POINTS, () => {});")}`;
  const common = `module.exports = require('classroom-arcade/rubric').rubric('A', (r) => r.row('One', 7, () => {}));`;
  for (const file of [
    saved('split.ts', text.replaceAll('\n', '\r\n')),
    saved('common.js', common),
  ]) {
    expect((await graded(file)).rows).toMatchObject([{ name: 'One', points: 7 }]);
  }
  const before = await loadRubric(join(folder, 'split.ts'));
  saved('points.ts', 'export const POINTS = 8;');
  expect((await loadRubric(join(folder, 'split.ts'))).fingerprint).not.toBe(before.fingerprint);
});

test('a row that takes points from the model answer is a mistake, with its line', async () => {
  saved('Model.pde', 'int score; void draw() {}');
  const asking = (name) =>
    withRows(`row('One', 5, (sketch) => {\nsketch.get('${name}');\n});`).replace(
      /\);$/,
      ", { model: 'Model.pde' });",
    );
  await insistOnModel(await loadRubric(saved('right.ts', asking('score'))));
  await expect(insistOnModel(await loadRubric(saved('slip.ts', asking('scroe'))))).rejects.toThrow(
    /slip\.ts:4: The row "One" takes points from the model answer.*scroe/,
  );
});

test.each([
  ["row('One', 5, () => {});\nrow('Two', 5, () => { ) });", /:4: Syntax error/],
  ["row('One', 5, () => {});\nrow('one', 5, () => {});", /:4: Two rows are named/],
  ["row('One', -5, () => {});", /:3: .*`points` should be a number above 0/],
  ["row('One', NaN, () => {});", /:3: .*`points`/],
  ["row('One', () => {});", /:3: .*needs its points/],
  ["row('One', 5, { seed: 2 }, () => {});", /:3: .*`seed` is not a setting/],
  ["row('One', 5, { needs: 'Two' }, () => {});", /:3: .*needs "Two"/],
  ['', /:2: The rubric has no rows/],
  ["row('One', 5, (sketch) => {\nsketch.nothing.here;\n});", /:4: Cannot read/],
  ["row('One', 5, () => {\nconst down = () => down() + 1; down();\n});", /:4: Maximum call stack/],
])('%j stops the run with its file and line', async (rows, message) => {
  const file = saved('mistake.ts', withRows(rows));
  const error = await graded(file).catch((thrown) => thrown);
  expect([error.name, error.message.startsWith(file)]).toEqual(['RubricError', true]);
  expect(error.message).toMatch(message);
});

test('an endless loop is stopped at its line', async () => {
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now++);
  const file = saved('endless.ts', withRows("row('One', 5, () => {\nfor (;;);\n});"));
  await expect(graded(file)).rejects.toThrow(/endless.ts:4: .*endless/);
  clock.mockRestore();
});

test('a sketch that is named as a rubric is never run', async () => {
  const sketch = saved('sketch.js', "throw new Error('It ran.'); function setup() {}");
  await expect(loadRubric(sketch)).rejects.toThrow('This is not a rubric');
  await expect(loadRubric(saved('Pong.pde', ''))).rejects.toThrow('This is not a rubric');
  await expect(loadRubric('chess')).rejects.toThrow(/no such rubric.*battleship/);
});
