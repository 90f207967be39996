// History, merging, and the formats that a gradebook has had.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeCopies, remove, undo } from '../../src/cli/gradebook/commands';
import { readBackground, updateSimilar } from '../../src/cli/gradebook/updateSimilar';
import { readGradebook } from '../../src/cli/gradebook/gradebook';
import { OutFolder, RECORD } from '../../src/cli/outFolder';
import { BREAKOUT, PONG } from '../course/reports/samples';
import { giveMark, runGrade, sketchBy } from './grading';
import { folderWith, gradesIn, textAt } from './scratch';

const CLASS = { 'class/ann/Pong.pde': sketchBy('Ann'), 'class/ben/Pong.pde': sketchBy('Ben') };
const RELEASED = 'test/fixtures/release/course';
const WALLS = { kind: 'row', row: 'Walls' };

const totalsIn = (out) => gradesIn(out).map(({ total }) => total);
const walls = (out, by, student, points) =>
  giveMark(out, by, student, WALLS, { points, outOf: 10 });
let printed;
beforeEach(() => (printed = jest.spyOn(process.stdout, 'write').mockImplementation(() => true)));
afterEach(() => printed.mockRestore());

async function graded(options) {
  const folder = folderWith(CLASS);
  await runGrade(folder, options);
  const copy = (name) => {
    cpSync(join(folder, 'out'), join(folder, name), { recursive: true });
    return join(folder, name);
  };
  return { folder, out: join(folder, 'out'), copy };
}

test('every change is kept with its time, and they can be undone one after another', async () => {
  const start = new Date().toISOString();
  const { folder, out } = await graded({ marks: 'ann,1,8\nben,1,2' });
  await walls(out, 'Marker A', 'ann', 5);
  await runGrade(folder, { marks: '' });
  const { edits } = readGradebook(out).book;
  expect(edits.map(({ time }) => time >= start)).toEqual([true, true, true]);
  await expect(undo(out, edits[0].id)).rejects.toThrow(/also changed by/);

  for (const totals of [
    ['95', '92'],
    ['98', '92'],
    ['90', '90'],
  ]) {
    await undo(out);
    expect(totalsIn(out)).toEqual(totals);
  }
  await expect(undo(out)).rejects.toThrow('nothing to undo');
  await undo(out, readGradebook(out).book.edits.at(-1).id);
  expect(totalsIn(out)).toEqual(['98', '92']);
});

test('marks that are given at once are all kept', async () => {
  const { out } = await graded();
  await Promise.all([
    walls(out, 'A', 'ann', 1),
    walls(out, 'B', 'ben', 2),
    giveMark(out, 'C', 'ann', { kind: 'lateness' }, { points: 10 }),
  ]);
  expect(totalsIn(out)).toEqual(['81', '92']);
});

test('a table that someone typed in is kept through later marks', async () => {
  const { out } = await graded();
  writeFileSync(join(out, 'grades.csv'), 'Typed by hand');
  for (const points of [1, 2]) await walls(out, 'A', 'ann', points);
  expect(textAt(out, 'grades.previous.csv')).toBe('Typed by hand');
});

test('a student can be removed, unless they have marks', async () => {
  const { out } = await graded({ marks: 'ann,1,8' });
  await expect(remove(out, ['ben', 'ann'])).rejects.toThrow("ann has a person's marks");
  await remove(out, ['ben']);
  expect(totalsIn(out)).toEqual(['98']);
  expect(readdirSync(out)).not.toContain('ben');
});

describe('merging', () => {
  test("takes each marker's marks, a later submission and a new student, however often it is done", async () => {
    const { folder, out, copy } = await graded({ marks: 'ann,1,8' });
    const [first, second] = [copy('first'), copy('second')];
    await walls(first, 'A', 'ann', 5);
    mkdirSync(join(folder, 'class/cy'));
    for (const name of ['ben', 'cy'])
      writeFileSync(join(folder, `class/${name}/Pong.pde`), sketchBy(`New ${name}`));
    await runGrade(folder, { out: 'second', marks: 'ben,1,2\ncy,1,3' });

    for (const copies of [
      [first, second],
      [second, first],
    ]) {
      await mergeCopies(out, copies);
      expect(gradesIn(out)).toMatchObject(
        ['95', '92', '93'].map((total) => ({ total, needs_a_look: '' })),
      );
    }
    expect(textAt(out, 'ben/report.html')).toContain('New ben');
  });

  test('shows a clash, and counts neither mark until a person chooses', async () => {
    const { out, copy } = await graded();
    const other = copy('other');
    await Promise.all([walls(out, 'A', 'ann', 5), walls(other, 'B', 'ann', 7)]);
    await Promise.all([walls(out, 'A', 'ben', 4), walls(other, 'B', 'ben', 4)]);
    await mergeCopies(out, [other]);
    const clash = {
      '1 Walls': '',
      provisional: 'yes',
      needs_a_look: expect.stringMatching(/clash: (?=.*5 by A)(?=.*7 by B)/),
    };
    expect(gradesIn(out)).toMatchObject([clash, { total: '94', needs_a_look: '' }]);
    expect(printed.mock.calls.join()).toContain('ann: "Walls" has marks that clash');
    expect(textAt(out, 'ann/report.html')).not.toContain('clash');

    await walls(out, 'A', 'ann', 6);
    await mergeCopies(out, [other]);
    await mergeCopies(other, [out]);
    expect([totalsIn(out), totalsIn(other)]).toEqual([
      ['96', '94'],
      ['96', '94'],
    ]);
    await undo(out);
    expect(gradesIn(out)[0]).toMatchObject(clash);
  });

  test("refuses another rubric's gradebook, and one whose names lead out of its folder", async () => {
    const [ours, theirs] = [await graded(), await graded({ rubric: BREAKOUT })];
    await expect(mergeCopies(ours.out, [theirs.out])).rejects.toThrow(/another name or other rows/);
    const copy = ours.copy('copy');
    writeFileSync(
      join(copy, RECORD),
      textAt(copy, RECORD).replace('"submission":"ann"', '"submission":"../ann"'),
    );
    await expect(mergeCopies(ours.out, [copy])).rejects.toThrow(/damaged/);
  });
});

describe('a folder from the first release', () => {
  function released() {
    const folder = folderWith();
    cpSync(RELEASED, folder, { recursive: true });
    return { folder, out: join(folder, 'graded') };
  }

  test('opens with all its students, marks and code, with no submissions at hand', async () => {
    const { folder, out } = released();
    rmSync(join(folder, 'class'), { recursive: true });
    await giveMark(out, 'A', 'student-a', { kind: 'whole' }, { comment: 'Well done.' });
    expect(textAt(out, 'grades.csv')).toBe(textAt(RELEASED, 'graded/grades.csv'));
    const gradebook = readGradebook(out);
    expect(gradebook.sketchOf({ submission: 'student-a' }).files).toEqual([
      { name: 'sketch.js', text: textAt(RELEASED, 'class/student-a/sketch.js') },
    ]);
    expect(textAt(out, 'student-a/report.html')).toContain(
      'The trail is there but it is too short.',
    );
  });

  test('can be marked in two copies and merged', async () => {
    const [ours, theirs] = [released(), released()];
    await walls(ours.out, 'A', 'student-a', 9);
    await walls(theirs.out, 'B', 'student-b', 6);
    await mergeCopies(ours.out, [theirs.out]);
    expect(totalsIn(ours.out)).toEqual(['82.5', '8', '']);
  });

  test("gives a mark that was kept under an old Canvas name to the student's new one", async () => {
    const marks = [{ submission: 'leeann_101_9001_Pong', row: 1, points: 8, comment: '' }];
    const folder = folderWith({
      'class/leeann_101_9050_Pong-1.pde': sketchBy('Ann'),
      'class/ortizben_102_9002_Pong.pde': sketchBy('Ben'),
      [`out/${RECORD}`]: JSON.stringify({ version: 1, marks }),
    });
    await runGrade(folder);
    expect(totalsIn(join(folder, 'out'))).toEqual(['98', '90']);
  });

  test('keeps a mark whose student had dropped out of the table', async () => {
    const folder = folderWith(CLASS);
    cpSync('test/fixtures/grading/kept-marks-v1.json', join(folder, 'out', RECORD));
    await runGrade(folder);
    expect(gradesIn(join(folder, 'out'))).toMatchObject([
      {},
      { submission: 'ben', '10 Style': '6.5' },
    ]);
  });
});

test('a folder of version 2 opens whole', async () => {
  const out = folderWith();
  cpSync('test/fixtures/gradebook-v2', out, { recursive: true });
  const gradebook = readGradebook(out);
  expect(gradebook.students).toMatchObject([
    { account: { id: '101' }, totals: { total: 87.5, provisional: false }, latePenalty: 5 },
    { account: { id: '102' }, needsALook: [expect.stringContaining('marks that clash')] },
  ]);
  const [first, second] = gradebook.students;
  for (const part of ['Name the numbers.', 'Say why.', 'Well done.', 'void draw()']) {
    expect(gradebook.reportOf(first)).toContain(part);
  }
  expect(gradebook.reportOf(second)).toMatch(/<svg[^]*<ellipse/);
  const [{ bytes }] = gradebook.sketchOf(first).assets;
  expect(Buffer.from(bytes).toString()).toBe('hello\n');

  await undo(out);
  expect(readGradebook(out).students[0].totals.total).toBe(92.5);
  await undo(out, gradebook.book.edits.at(-1).id);
  expect(readGradebook(out).reportOf(second)).toContain('Sent by e-mail');
});

test.each(['', '{ "version": 3, "students": [] }'])(
  'the record %j is refused, and left alone',
  async (text) => {
    const folder = folderWith({ ...CLASS, [`out/${RECORD}`]: text });
    await expect(runGrade(folder)).rejects.toThrow(/damaged, or from a newer version/);
    expect(textAt(folder, 'out', RECORD)).toBe(text);
  },
);

test('similar.csv follows the code, and remembers the starter code', async () => {
  const pong = textAt('test/fixtures/submissions/s01/Pong/Pong.pde');
  const folder = folderWith({
    'class/ann/Pong.pde': pong,
    'class/ben/Pong.pde': pong,
    'late/cy/Pong.pde': pong,
  });
  const out = new OutFolder(join(folder, 'out'));
  await runGrade(folder);
  updateSimilar(out);
  expect(textAt(out.at('similar.csv'))).toContain('ann,ben');
  expect(
    updateSimilar(out, await readBackground({ starter: [join(folder, 'late/cy')] }, PONG)),
  ).toEqual([]);
  await runGrade(folder, { paths: ['late/cy'] });
  expect(updateSimilar(out)).toEqual([]);
});
