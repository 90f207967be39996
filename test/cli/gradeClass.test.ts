import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { remove } from '../../src/cli/gradebook/commands';
import { readGradebook } from '../../src/cli/gradebook/gradebook';
import { OutFolder } from '../../src/cli/outFolder';
import { UsageError } from '../../src/cli/usageError';
import { expandWildcards } from '../../src/cli/wildcards';
import { BREAKOUT, gradeWith, lostRow } from '../course/reports/samples';
import { runGrade, sketchBy } from './grading';
import { folderWith, gradesIn, textAt } from './scratch';

const CLASS = {
  'class/ann/Pong.pde': sketchBy('Name: Ann Lee'),
  'class/ben/Pong.pde': sketchBy('ben'),
  'class/cy/P3.zip': 'damaged',
};

async function grade(folder, options) {
  await runGrade(folder, options);
  return gradesIn(join(folder, 'out'));
}
const totals = async (...args) =>
  Object.fromEntries((await grade(...args)).map(({ submission, total }) => [submission, total]));
const everyFileIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => [
    path,
    statSync(join(folder, path)).isFile() && textAt(folder, path),
  ]);

test('gives every submission a row and its files, a damaged one too', async () => {
  const folder = folderWith(CLASS);
  expect(await grade(folder)).toMatchObject([
    { submission: 'ann', name: 'Ann Lee', total: '90' },
    { submission: 'ben', total: '90' },
    { submission: 'cy', total: '', needs_a_look: expect.stringContaining('cy/P3.zip is damaged') },
  ]);
  expect(JSON.parse(textAt(folder, 'out/ann/results.json')).score).toBe(90);
  expect(textAt(folder, 'out/cy/report.html')).toContain('is damaged');
  expect(textAt(folder, 'out/index.html')).toContain('href="ben/report.html"');
});

test("Moodle's name stands in for one that the header lacks or garbles", async () => {
  const folder = folderWith({
    'class/Ann Lee_1_assignsubmission_file_/Pong.pde': sketchBy(''),
    'class/Bo Ek_2_assignsubmission_file_/Pong.pde': sketchBy('pong by Bo K. Ek'),
    'class/José Paz_3_assignsubmission_file_/Pong.pde': sketchBy('Name: Jos\ufffd Paz'),
  });
  expect((await grade(folder)).map(({ name }) => name)).toEqual([
    'Ann Lee',
    'Bo K. Ek',
    'José Paz',
  ]);
});

describe('a marks file', () => {
  test('changes only those whom it names, and clears the run with only headings', async () => {
    const folder = folderWith(CLASS);
    await grade(folder, { marks: 'ann,1,8,Nearly' });
    expect(await totals(folder, { marks: 'ben,1,3\nann,1,,' })).toMatchObject({
      ann: '98',
      ben: '93',
    });
    expect(await totals(folder, { marks: 'ben,2,0' })).toMatchObject({ ann: '98', ben: '80' });
    await expect(grade(folder, { marks: 'ann,1,11' })).rejects.toThrow(/marks.csv, line 2: /);
    expect(await totals(folder, { paths: ['class/ben'], marks: '' })).toEqual({
      ann: '98',
      ben: '90',
      cy: '',
    });
    expect(textAt(folder, 'out/grades.previous.csv')).toContain(',80,');
  });

  test('on code that has since changed stands, and asks for another look', async () => {
    const folder = folderWith(CLASS);
    await grade(folder, { marks: 'ann,1,8' });
    writeFileSync(join(folder, 'class/ann/Pong.pde'), sketchBy('Mended.'));
    const [ann] = await grade(folder, { marks: 'ann,1,8' });
    expect(ann).toMatchObject({
      total: '98',
      needs_a_look: expect.stringContaining('code last changed'),
    });
    expect((await grade(folder, { marks: 'ann,1,8,Looked again' }))[0].needs_a_look).toBe('');
  });

  test("is not wiped by a slower run's", async () => {
    const folder = folderWith(CLASS);
    let quicker;
    const judge = async () => {
      await (quicker ??= runGrade(folder, { marks: 'ben,1,3' }));
      return gradeWith({ 1: lostRow() });
    };
    expect(await totals(folder, { judge, marks: 'ann,1,8' })).toMatchObject({
      ann: '98',
      ben: '93',
    });
  });
});

describe('a student', () => {
  const canvas = (name) => ({ [`${name}.pde`]: sketchBy(name) });

  test('keeps their mark through a Canvas resubmission, which an old download does not undo', async () => {
    const folder = folderWith({
      ...canvas('class/leeann_101_9001_Pong'),
      ...canvas('class/ortizben_102_9002_Pong'),
      ...canvas('late/leeann_LATE_101_9050_Pong-1'),
    });
    await grade(folder, { marks: 'leeann_101_9001_Pong,1,8' });
    const after = { 'leeann_LATE_101_9050_Pong-1': '98', ortizben_102_9002_Pong: '90' };
    expect(await totals(folder, { paths: ['late/leeann_LATE_101_9050_Pong-1.pde'] })).toEqual(
      after,
    );
    expect(existsSync(join(folder, 'out/leeann_101_9001_Pong'))).toBe(false);
    expect(await totals(folder, { marks: 'leeann_101_9001_Pong,1,8' })).toEqual(after);
  });

  test.each([
    ['different', 'another Ann'],
    ['the same', 'Ann'],
  ])('shares nothing with a namesake in another section, whose code is %s', async (_, second) => {
    const folder = folderWith({
      ...{ 'one/ann/Pong.pde': sketchBy('Ann'), 'one/ben/Pong.pde': sketchBy('Ben') },
      ...{ 'two/ann/Pong.pde': sketchBy(second), 'two/cy/Pong.pde': sketchBy('Cy') },
    });
    await grade(folder, { paths: ['one'], marks: 'ann,1,8' });
    const both = { 'ann-one': '98', 'ann-two': '93', ben: '90', cy: '90' };
    expect(await totals(folder, { paths: ['two'], marks: 'ann,1,3' })).toEqual(both);
    expect(await totals(folder, { paths: ['one'], marks: 'ann,1,8' })).toEqual(both);
    expect(await totals(folder, { paths: ['one', 'two'] })).toEqual(both);
  });

  test('is another if the header has another ID, even in the same place', async () => {
    const folder = folderWith({ ...CLASS, 'class/ann/Pong.pde': sketchBy('UID: 111111111') });
    await grade(folder, { marks: 'ann,1,8' });
    writeFileSync(join(folder, 'class/ann/Pong.pde'), sketchBy('UID: 222222222'));
    expect(await totals(folder)).toMatchObject({ ann: '90', 'ann-2': '98' });
  });

  test.each([
    ['moved', renameSync],
    ['copied', (from, to) => cpSync(from, to, { recursive: true })],
  ])('is still known when the class is %s', async (_, move) => {
    const folder = folderWith(CLASS);
    const before = await totals(folder, { marks: 'ann,1,8' });
    move(join(folder, 'class'), join(folder, 'again'));
    expect(await totals(folder, { paths: ['again'] })).toEqual(before);
  });

  test('can be named with --as, and a regrade of the class does not bring back the old work', async () => {
    const folder = folderWith({ ...CLASS, 'mail/cy/Pong.pde': sketchBy('Cy') });
    await grade(folder);
    const { enrolment } = await runGrade(folder, { paths: ['mail/cy'] });
    expect(enrolment.unsure).toMatchObject([{ namesake: { submission: 'cy-class' } }]);
    const after = { ann: '90', ben: '90', 'cy-class': '90' };
    const { doubles } = await runGrade(folder, { paths: ['mail/cy'], as: 'cy-class' });
    expect(doubles).toMatchObject([{ submission: 'cy-mail' }]);
    expect(await totals(folder, { paths: ['mail/cy'] })).toEqual({ ...after, 'cy-mail': '90' });
    await remove(join(folder, 'out'), ['cy-mail']);
    expect(await totals(folder)).toEqual(after);
  });
});

test('a stored grade is used again only for the same code, assets, rubric and grader', async () => {
  const folder = folderWith({ ...CLASS, 'class/ann/data/words.txt': 'one' });
  const judged = async (options) => {
    const judge = jest.fn(async () => gradeWith());
    await runGrade(folder, { judge, ...options });
    return judge.mock.calls.length;
  };
  expect([await judged(), await judged(), await judged({ strict: true })]).toEqual([2, 0, 0]);
  writeFileSync(join(folder, 'class/ben/Pong.pde'), sketchBy('Mended.'));
  expect(await judged()).toBe(1);
  writeFileSync(join(folder, 'class/ann/data/words.txt'), 'two');
  expect(await judged()).toBe(1);
  expect([
    await judged({ fingerprint: 'new' }),
    await judged({ fingerprint: 'new', graderVersion: '2' }),
  ]).toEqual([2, 2]);
});

test('a failure of the grader is tried again', async () => {
  const folder = folderWith(CLASS);
  const judge = () => Promise.reject(new Error('Out of time.'));
  expect((await grade(folder, { judge }))[0]).toMatchObject({
    total: '',
    needs_a_look: expect.stringContaining('Out of time.'),
  });
  expect((await totals(folder)).ann).toBe('90');
});

describe('the rubric', () => {
  const [paddle, bricks, looks] = BREAKOUT.rows;
  const withRows = (...rows) => ({
    ...BREAKOUT,
    rows: rows.map((row, at) => ({ ...row, number: at + 1 })),
  });
  const judge = (rubric) => async () => gradeWith({}, {}, rubric);
  async function edited(rubric) {
    const folder = folderWith(CLASS);
    await grade(folder, { rubric: BREAKOUT, marks: 'ann,Paddle,7\nann,Looks,4' });
    return (await grade(folder, { rubric, judge: judge(rubric), paths: ['class/ben'] }))[0];
  }

  test('takes the folder over only if it is named, and no one has marked', async () => {
    const folder = folderWith(CLASS);
    await grade(folder);
    const breakout = { rubric: BREAKOUT, fingerprint: 'breakout', paths: ['class/ben'] };
    expect((await runGrade(folder, breakout)).formerRubric).toBe('Pong');
    expect(gradesIn(join(folder, 'out'))[0]).toMatchObject({ '2 Bricks': '8' });
    await expect(grade(folder, { rubricIsDefault: true })).rejects.toThrow('"Breakout". Give that');
    await grade(folder, { ...breakout, marks: 'ann,Paddle,7' });
    await expect(grade(folder)).rejects.toThrow(/marks by the rubric "Breakout", not "Pong"/);
  });

  test("may not go back to the default just because no one named the teacher's own", async () => {
    const folder = folderWith(CLASS);
    await runGrade(folder, { fingerprint: 'with other keys' });
    const before = everyFileIn(folder);
    await expect(runGrade(folder, { rubricIsDefault: true })).rejects.toThrow('your own "Pong"');
    expect(everyFileIn(folder)).toEqual(before);
  });

  test('may be reordered or cut: everyone is graded again, and marks follow their rows', async () => {
    expect(await edited(withRows(looks, bricks, paddle))).toMatchObject({
      '1 Looks': '4',
      '2 Bricks': '8',
      '3 Paddle': '7',
      provisional: 'no',
    });
    expect(await edited(withRows(bricks, looks))).toMatchObject({ total: '12', provisional: 'no' });
  });

  test.each([
    [{ name: 'Bat' }, { '1 Bat': '12' }, 'no longer has'],
    [{ maxPoints: 20 }, { '1 Paddle': '' }, '7 out of 12, and is now out of 20'],
  ])('sets a mark aside for a person when its row gets %j', async (change, cells, why) => {
    expect(await edited(withRows({ ...paddle, ...change }, bricks, looks))).toMatchObject({
      ...cells,
      provisional: 'yes',
      needs_a_look: expect.stringContaining(why),
    });
  });

  test('with a mistake that only the last student meets changes nothing', async () => {
    const folder = folderWith(CLASS);
    const judge = async ({ files }) => {
      if (files[0].text.includes('ben')) throw new UsageError('rubric.ts:3: Oops.');
      return gradeWith();
    };
    await expect(grade(folder, { judge })).rejects.toThrow('rubric.ts:3');
    expect(existsSync(join(folder, 'out'))).toBe(false);
    await grade(folder);
    const before = everyFileIn(folder);
    await expect(grade(folder, { judge, fingerprint: 'new', marks: 'ann,1,8' })).rejects.toThrow(
      'rubric.ts:3',
    );
    expect(everyFileIn(folder)).toEqual(before);
  });
});

test('when stopped, keeps what was finished and says who is missing', async () => {
  const folder = folderWith(CLASS);
  const stopper = new AbortController();
  const judge = jest
    .fn(() => new Promise(() => stopper.abort()))
    .mockImplementationOnce(async () => gradeWith());
  expect(await grade(folder, { judge, signal: stopper.signal })).toMatchObject([
    { submission: 'ann' },
  ]);
  expect(textAt(folder, 'out/index.html')).toContain('Not graded: ben, cy.');
  expect(existsSync(join(folder, 'out/ben'))).toBe(false);
});

test('the points outlive the files that hold their evidence', async () => {
  const folder = folderWith(CLASS);
  await grade(folder, { marks: 'ann,1,8' });
  rmSync(join(folder, 'out/.classroom-arcade'), { recursive: true });
  expect(readGradebook(join(folder, 'out')).resultOf({ submission: 'ann' }).totals.total).toBe(98);
});

test("will not write among the submissions, or over someone else's files", () => {
  const folder = folderWith({ 'site/index.html': 'Mine.' });
  expect(() => new OutFolder(folder).check([folder])).toThrow(/holds the submissions/);
  expect(() => new OutFolder(join(folder, 'site')).check([])).toThrow(/not ours to replace/);
});

test('expands the wildcards that a Windows shell does not', () => {
  const folder = folderWith({ ...CLASS, 'class/.hidden': '' });
  const at = (...paths) => paths.map((path) => join(folder, path));
  expect(at('class/*').flatMap(expandWildcards)).toEqual(at('class/ann', 'class/ben', 'class/cy'));
  expect(at('c?ass/*/*.PDE').flatMap(expandWildcards)).toEqual(
    at('class/ann/Pong.pde', 'class/ben/Pong.pde'),
  );
  expect(at('class/z*').flatMap(expandWildcards)).toEqual(at('class/z*'));
});

test.each([
  ['web-editor-names', 3],
  ['canvas-anonymous', 2],
  ['canvas-link-and-text', 3],
  ['blackboard-attempts', 2],
  ['brightspace-attempts', 2],
  ['loose-odd-files', 3],
])('the download %s has %i students, however often it is graded', async (name, count) => {
  const folder = folderWith({ 'class.zip': readFileSync(`test/fixtures/downloads/${name}.zip`) });
  expect(await grade(folder, { paths: ['class.zip'] })).toHaveLength(count);
  expect(await grade(folder, { paths: ['class.zip'] })).toHaveLength(count);
});
