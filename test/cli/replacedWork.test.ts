// What becomes of a student, and of their marks, when new work takes the place of the old.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeCopies, undo } from '../../src/cli/gradebook/commands';
import { readGradebook } from '../../src/cli/gradebook/gradebook';
import { tellOutcome } from '../../src/cli/gradebook/tellOutcome';
import { OutFolder } from '../../src/cli/outFolder';
import { gradeWith, lostRow } from '../course/reports/samples';
import { giveMark, runGrade, sketchBy } from './grading';
import { folderWith, gradesIn, textAt } from './scratch';

const [ANN, ZOE] = ['leeann_101_9001_Pong', 'müllerzoë_102_9002_Pong'];
const [MAIL, LATER] = ['mail/Pong.pde', 'late/leeann_101_9050_Pong.pde'];
const judge = async ({ files }) =>
  gradeWith(files[0].text.includes('Mended') ? {} : { 1: lostRow(), 2: lostRow() });

let folder, out, said;
const totals = () => gradesIn(out).map(({ total }) => total);
const mark = (where, row, points, comment = '') =>
  giveMark(where, 'A', ANN, { kind: 'row', row }, { points, outOf: 10, comment, inPage: true });
const rowName = (index) => readGradebook(out).rubric.rows[index].name;
async function grade(path, as) {
  said = '';
  const outcome = await runGrade(folder, { judge, paths: [path], as });
  tellOutcome(outcome, new OutFolder(out));
  return outcome.replacing?.id;
}
function copy() {
  cpSync(out, join(folder, 'copy'), { recursive: true });
  return join(folder, 'copy');
}

beforeEach(async () => {
  for (const stream of [process.stdout, process.stderr]) {
    jest.spyOn(stream, 'write').mockImplementation((text) => Boolean((said += text)));
  }
  folder = folderWith({
    [`class/${ANN}.pde`]: sketchBy('Ann'),
    [`class/${ZOE}.pde`]: sketchBy('Zoe'),
    [MAIL]: sketchBy('Mended by mail'),
    [LATER]: sketchBy('Mended late'),
  });
  out = join(folder, 'out');
  await grade('class');
});
afterEach(() => jest.restoreAllMocks());

test('two e-mails that are saved in one place go to two students', async () => {
  await grade(MAIL, ANN);
  writeFileSync(join(folder, MAIL), sketchBy('Mended too'));
  await grade(MAIL, 'mullerzoe_102_9002_pong');
  expect(totals()).toEqual(['100', '100']);
  expect(said).not.toContain('same work');
});

test('a mistaken --as is pointed out, and its undo brings back the work with its marks', async () => {
  await mark(out, 'Walls', 0);
  const before = textAt(out, ANN, 'report.html');
  const mistake = await grade(MAIL, ANN);
  await grade(MAIL, ZOE);
  expect(said).toMatch(new RegExp(`${ANN} has this same work.*undo .* ${mistake}`));
  await undo(out, mistake);
  expect(totals()).toEqual(['80', '100']);
  expect(textAt(out, ANN, 'report.html')).toBe(before);
});

test("--as does not give a student the ID in another's file name", async () => {
  await grade(LATER, ZOE);
  expect(readGradebook(out).students.map(({ account }) => account.id)).toEqual(['101', '102']);
});

test('a replacement is announced, and can be undone and done again, but not over later work', async () => {
  const id = await grade(LATER);
  expect(said).toMatch(/9001_Pong.pde \(80\) → .*9050_Pong.pde \(100\)/);
  expect(await grade('class')).toBeUndefined();
  expect(said).toMatch(new RegExp(`Left out .*undo .* ${id}`));
  await undo(out);
  expect(gradesIn(out)[0]).toMatchObject({ submission: ANN, total: '80' });
  await undo(out, readGradebook(out).book.edits.at(-1).id);
  expect(totals()).toEqual(['100', '80']);
  await grade(MAIL, ANN);
  await expect(undo(out, id)).rejects.toThrow('replaced again');
});

test('an undone replacement stays undone, whichever way copies are merged', async () => {
  await grade(LATER);
  const other = copy();
  await undo(out);
  await mergeCopies(out, [other]);
  await mergeCopies(other, [out]);
  expect([out, other].map((each) => gradesIn(each)[0].total)).toEqual(['80', '80']);
});

test('a mark that agreed with the grader lapses on new code, and an override waits for a person', async () => {
  await mark(out, 'Walls', 0);
  await mark(out, rowName(1), 3);
  await grade(LATER);
  expect(gradesIn(out)[0]).toMatchObject({
    total: '93',
    needs_a_look: "Row 2 had a person's mark before the code last changed.",
  });
});

test('a mark from a file never lapses, even if the grader gave the same', async () => {
  await giveMark(out, 'A', ANN, { kind: 'row', row: 'Walls' }, { points: 0, outOf: 10 });
  await grade(LATER);
  expect(gradesIn(out)[0].needs_a_look).toMatch(/^Row 1 had a person's mark/);
});

test("another marker's word on the old code neither clashes nor reaches the report", async () => {
  const other = copy();
  await mark(other, 'Walls', 0);
  await giveMark(other, 'B', ANN, { kind: 'whole' }, { comment: 'Does not compile.' });
  await grade(MAIL, ANN);
  await mark(out, 'Walls', 9);
  await mergeCopies(out, [other]);
  expect(said).toMatch(/the whole dates from before[^]*No marks clash/);
  expect(readGradebook(out).students[0]).toMatchObject({
    totals: { total: 99 },
    hasOutdatedMarks: true,
  });
  expect(textAt(out, ANN, 'report.html')).not.toContain('Does not compile.');
});
