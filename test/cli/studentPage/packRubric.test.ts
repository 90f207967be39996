import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadRubric } from '../../../src/cli/loadRubric';
import { packRubric, rowsNamed } from '../../../src/cli/studentPage/packRubric';
import { summaryOf } from '../../../src/page/player/checkWording';
import { NEEDS_MODEL, selfCheck } from '../../../src/rubrics/selfCheck';
import { pde } from '../../runner/play';

const MODEL = `int secretTotal = 0;
int twice(int secretNumber) { return secretNumber + secretNumber; }
void draw() { secretTotal += twice(frameCount); }`;
const IMPORT = "import { expect, rubric } from 'classroom-arcade/rubric';";
const TWICE = "row('Twice', 5, (sketch) => expect(sketch.call('twice', 2)).toBe(4));";

async function pack(files: Record<string, string>, ...keepOut: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'rubric-'));
  for (const [name, text] of Object.entries({ 'Answer/Answer.pde': MODEL, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const file = join(folder, 'rubric.ts');
  const rubric = await loadRubric(file);
  const { packed, warnings } = await packRubric(file, rubric, rowsNamed(rubric, keepOut));
  const text = JSON.stringify(packed);
  expect(text).not.toContain(folder);
  return { packed, warnings, text };
}

const statuses = ({ grade }) => grade.rows.map(({ number, status }) => `${number} ${status}`);

test('a row that is kept out goes, with comments and all that only it used', async () => {
  const { packed, text, warnings } = await pack(
    {
      'rubric.ts': `${IMPORT} import { readFileSync } from 'node:fs';
        import { secretSum, two } from './helpers'; import { secretOther } from './other';
        // The secret is to add it to itself.
        const secretTable = [secretOther, readFileSync.length];
        export default rubric('Sums', ({ row }) => {
          function secretCheck(sketch) { expect(sketch.call('twice', 9)).toBe(secretSum(9, secretTable)); }
          row('Hidden', 7, { asks: 'A secret.' }, secretCheck);
          row('Wor' + 'ked out', 1, (sketch) => expect(sketch.has('secretTotal')).toBe(true));
          row('Twice', 5, { needs: 'Hidden' }, (sketch) => expect(sketch.call('twice', two)).toBe(4));
        });`,
      'helpers.ts': 'export const two = 2; export function secretSum(n) { return n + n; }',
      'other.ts': "export const secretOther = 'secret';",
    },
    'hidden',
    '2',
  );
  expect([text.match(/secret\w*/gi), warnings]).toEqual([null, []]);
  const right = await selfCheck(packed, pde(MODEL));
  expect(statuses(right)).toEqual(['3 full']);
  expect(summaryOf(right)).toEqual([
    '5 of 5 measured points.',
    '8 more are marked only after you hand in.',
  ]);
  expect(statuses(await selfCheck(packed, pde('void draw() {}')))).toEqual(['3 zero']);
});

test.each([
  ['a path', '', "{ model: 'Answer' }"],
  [
    'a text',
    '',
    `{ model: { name: 'A', language: 'processing', files: [{ name: 'A.pde', text: \`${MODEL}\` }] } }`,
  ],
  [
    'a constant',
    `const text = ${JSON.stringify(MODEL)}; const model = { name: 'A', language: 'processing', files: [{ name: 'A.pde', text }] }; const settings = { model };`,
    'settings',
  ],
])('a model that is given as %s stays out, and its rows wait', async (_, before, settings) => {
  const { packed, text, warnings } = await pack({
    'rubric.ts': `${IMPORT} ${before} export default rubric('Sums', ({ row }) => { ${TWICE}
      row('Same', 5, (sketch) => expect(sketch.call('twice', 3)).toBe(sketch.model().call('twice', 3)));
    }, ${settings});`,
  });
  expect(text).not.toMatch(/secret|Answer/);
  expect(warnings).toEqual([expect.stringContaining('"Same" needs the model answer')]);
  const checked = await selfCheck(packed, pde(MODEL));
  expect(statuses(checked)).toEqual(['1 full', '2 notReached']);
  expect(checked.grade.rows[1].findings[0].seen).toContain(NEEDS_MODEL);
});

test.each([
  [
    'quotes the model in a row',
    `${IMPORT} export default rubric('Sums', ({ row }) => { row('A', 1, (sketch) => sketch.note(${JSON.stringify(MODEL)})); }, { model: 'Answer' });`,
    /holds the model answer/,
  ],
  [
    "needs Node's modules",
    `${IMPORT} import { EOL } from 'node:os'; export default rubric('Sums', ({ row }) => { row('A', 1, (sketch) => sketch.note(EOL)); });`,
    /rubric.ts imports 'node:os', which a page cannot hold/,
  ],
])('a rubric that %s is refused', async (_, text, message) => {
  await expect(pack({ 'rubric.ts': text })).rejects.toThrow(message);
});

test('a row that would be marked differently without a hidden one is refused', async () => {
  const text = `${IMPORT} let wasRun = false; export default rubric('Sums', ({ row }) => {
    row('A', 1, () => { wasRun = true; }); row('B', 1, () => expect(wasRun).toBe(true)); });`;
  await expect(pack({ 'rubric.ts': text }, 'A')).rejects.toThrow(/"B" would give another mark/);
});

test('the teacher is told of hidden code that has to stay', async () => {
  const { warnings } = await pack(
    {
      'rubric.ts': `${IMPORT} export default rubric('Sums', ({ row }) => {
        for (const n of [1, 2]) row('Case ' + n, 1, (sketch) => expect(sketch.call('twice', n)).toBe(2 * n)); });`,
    },
    'Case 2',
  );
  expect(warnings).toEqual([expect.stringContaining('"Case 2" is not run, but its code is in')]);
});
