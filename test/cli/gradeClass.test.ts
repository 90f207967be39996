import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gradeClass } from '../../src/cli/gradeClass';
import { MarkBook } from '../../src/cli/markBook';
import { isOutFolder, OutFolder, RECORD } from '../../src/cli/outFolder';
import { readRoster } from '../../src/cli/roster/readRoster';
import { gradeWith, lostRow } from '../course/reports/samples';
import { OTHER } from '../runner/submission/samples';
import { folderWith, gradesIn, textAt } from './scratch';

const CLASS = {
  'class/ann/Pong.pde': `// Name: Ann Lee\n${OTHER}`,
  'class/ben/Pong.pde': OTHER,
  'class/cy/P3.zip': 'damaged',
};
const losesRowOne = async () => gradeWith({ 1: lostRow() });

async function grade(
  folder,
  { marks, judge = losesRowOne, signal = new AbortController().signal, path = 'class' } = {},
) {
  const out = new OutFolder(join(folder, 'class', 'out'));
  const paths = [join(folder, path)];
  out.check(paths);
  const roster = readRoster(paths, { single: false, isOutput: isOutFolder });
  const markBook = new MarkBook(out);
  if (marks !== undefined) {
    writeFileSync(join(folder, 'marks.csv'), `\ufeffsubmission,row,points,comment\n${marks}`);
    markBook.takeFrom(join(folder, 'marks.csv'), roster.handIns);
  }
  const judges = { count: 1, grade: judge };
  await gradeClass({ roster, judges, out, markBook, strict: false, signal, onGraded() {} });
  return gradesIn(out.location);
}

test('gives every submission a row and its files, a damaged one too', async () => {
  const folder = folderWith(CLASS);
  expect(await grade(folder)).toMatchObject([
    { submission: 'ann', name: 'Ann Lee', total: '90' },
    { submission: 'ben', total: '90' },
    { submission: 'cy', total: '', needs_a_look: expect.stringContaining('cy/P3.zip is damaged') },
  ]);
  expect(JSON.parse(textAt(folder, 'class/out/ann/results.json')).score).toBe(90);
  expect(textAt(folder, 'class/out/cy/report.html')).toContain('is damaged');
  expect(textAt(folder, 'class/out/index.html')).toContain('href="ben/report.html"');
});

test("Moodle's name stands in for one that the header lacks or garbles", async () => {
  const folder = folderWith({
    'class/Ann Lee_1_assignsubmission_file_/Pong.pde': OTHER,
    'class/Bo Ek_2_assignsubmission_file_/Pong.pde': `// pong by Bo K. Ek\n${OTHER}`,
    'class/José Paz_3_assignsubmission_file_/Pong.pde': `// Name: Jos\ufffd Paz\n${OTHER}`,
  });
  expect((await grade(folder)).map(({ name }) => name)).toEqual([
    'Ann Lee',
    'Bo K. Ek',
    'José Paz',
  ]);
});

test("a person's marks last until a marks file replaces them", async () => {
  const folder = folderWith(CLASS);
  const marked = await grade(folder, { marks: 'ann,1,8,Nearly' });
  expect(marked[0]).toMatchObject({ total: '98', marked_by_a_person: 'row 1', needs_a_look: '' });
  await grade(folder, { path: 'class/ben', marks: '' });
  expect(await grade(folder)).toEqual(marked);

  await expect(grade(folder, { marks: 'ann,1,11' })).rejects.toThrow(/marks.csv, line 2: /);
  expect(await grade(folder)).toEqual(marked);
  expect((await grade(folder, { marks: '' }))[0].total).toBe('90');
  expect(textAt(folder, 'class/out/grades.previous.csv')).toContain(',98,');
});

test('a mark on code that has since changed stands, and asks for another look', async () => {
  const folder = folderWith(CLASS);
  await grade(folder, { marks: 'ann,1,8' });
  writeFileSync(join(folder, 'class/ann/Pong.pde'), `${OTHER}// Mended.`);
  const [ann] = await grade(folder, { marks: 'ann,1,8' });
  expect(ann).toMatchObject({
    total: '98',
    needs_a_look: expect.stringContaining('code last changed'),
  });
  expect((await grade(folder, { marks: 'ann,1,8,Looked again' }))[0].needs_a_look).toBe('');
});

test('reads the marks that version 1 kept, and refuses what it cannot read', async () => {
  const folder = folderWith(CLASS);
  const record = join(folder, 'class/out', RECORD);
  await grade(folder);
  cpSync('test/fixtures/grading/kept-marks-v1.json', record);
  expect((await grade(folder))[1]).toMatchObject({ '10 Style': '6.5', needs_a_look: '' });
  writeFileSync(record, '{ "version": 2, "marks": [] }');
  await expect(grade(folder)).rejects.toThrow(/damaged, or from a newer version/);
});

test('when stopped, keeps what was finished and says who is missing', async () => {
  const folder = folderWith(CLASS);
  const stopper = new AbortController();
  const judge = jest
    .fn(() => new Promise(() => stopper.abort()))
    .mockImplementationOnce(losesRowOne);
  expect(await grade(folder, { judge, signal: stopper.signal })).toMatchObject([
    { submission: 'ann' },
  ]);
  expect(textAt(folder, 'class/out/index.html')).toContain('Not graded: ben, cy.');
  expect(existsSync(join(folder, 'class/out/ben'))).toBe(false);
});

test("will not write among the submissions, or over someone else's files", () => {
  const folder = folderWith({ 'site/index.html': 'Mine.' });
  expect(() => new OutFolder(folder).check([folder])).toThrow(/holds the submissions/);
  expect(() => new OutFolder(join(folder, 'site')).check([])).toThrow(/not ours to replace/);
});
