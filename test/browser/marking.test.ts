// A class goes from Canvas's download, through marking and a late hand-in, back to Canvas.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniq } from 'es-toolkit';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { folderWith, gradesIn, textAt } from '../cli/scratch';
import { HOSTILE } from '../course/reports/samples';
import { CANVAS } from '../course/sites/sheets';
import { axeViolations } from './arcade';
import { launchChromium } from './browser';
import { command, openMarking } from './markingPage';

/** A sample submission as its student would zip it. */
function p3(sample, name) {
  const folder = join('test/fixtures/submissions', sample, 'Pong');
  const tab = (file) => [`Pong/${file}`, Buffer.from(`// Name: ${name}\n${textAt(folder, file)}`)];
  return zipSync(Object.fromEntries(readdirSync(folder).map(tab)));
}

const IN_3D = `// <img src=x onerror=alert(1)>\nvoid setup() {\n  size(800, 600, P3D);\n}\n`;
// Student A's `c` serves from the centre. Student B and a namesake of Student A have much the same code.
const home = folderWith({
  'submissions.zip': zipSync({
    'astudent_101_9001_P3.zip': p3('s02', 'Student A'),
    'bstudent_102_9002_P3.zip': p3('s03', 'Student B'),
    'cstudent_103_9003_Pong.pde': Buffer.from(IN_3D),
    'astudent_104_9004_P3.zip': p3('s04', 'Student A'),
  }),
  'bstudent_LATE_102_9050_P3-1.zip': p3('s04', 'Student B'),
  'Grades.csv': CANVAS,
});
const rowOf = (id) =>
  gradesIn(join(home, 'graded')).find(({ submission }) => submission.includes(id));
let browser, marking, page;

const chosen = () => page.getByRole('option', { selected: true }).innerText();
const canvas = () => page.locator('.screen canvas').evaluate((element) => element.toDataURL());
/** A new start changes the picture once. Only a ball in flight keeps changing it. */
async function expectMotion() {
  const differs = (before) => document.querySelector('.screen canvas').toDataURL() !== before;
  for (let changes = 0; changes < 4; changes++) await page.waitForFunction(differs, await canvas());
}
async function expectAccessible() {
  expect(await axeViolations(page)).toEqual([]);
}

beforeAll(async () => {
  command(home, 'grade', 'submissions.zip', '--out', 'graded');
  browser = await launchChromium();
  marking = await openMarking(browser, home, 'graded');
  ({ page } = marking);
});
afterEach(() => expect(marking.surprises).toEqual([]));
afterAll(async () => {
  await marking.close();
  await browser.close();
});

test('starts with the student who waits for a person, whose code stays text', async () => {
  expect(await page.title()).toContain('cstudent');
  expect(await chosen()).toMatch(/Walls\s+for you/);
  expect(await page.locator('.source').innerText()).toContain('<img src=x');
  expect(await page.locator('img').count()).toBe(0);
  await expectAccessible();
});

test('refuses points that the row cannot have', async () => {
  await marking.press('1', '1', 'Enter');
  expect(await page.locator('.verdicts').innerText()).toContain('Not saved. Give 0 to 10');
  await marking.press('Escape');
  expect(rowOf('_103_')['1 Walls']).toBe('');
});

test('a lost row plays its moment, and one key confirms it', async () => {
  await marking.goTo('astudent_101');
  expect(await chosen()).toMatch(/Continue\s+lost/);
  await page.getByText('Plays to frame').waitFor();
  await expectMotion();
  await expectAccessible();

  const { '9 Continue': points } = rowOf('_101_');
  await marking.press('Enter');
  expect(rowOf('_101_')).toMatchObject({ '9 Continue': points, marked_by_a_person: 'row 9' });
  expect(await chosen()).toMatch(/Style\s+suggested/);
});

test('the sketch can be played, and its keys mark nothing', async () => {
  await marking.press('p');
  await page.getByText('Your keys and mouse').waitFor();
  await page.keyboard.press('t', { delay: 100 });
  await expectMotion();
  await marking.press('z', 'Escape');
  expect(rowOf('_101_').marked_by_a_person).toBe('row 9');
});

test('takes points, and comments on a row, a line and the whole, by keyboard', async () => {
  await marking.press('7', '.', '5', 'Enter');
  for (const [keys, comment] of [
    [['c'], 'Name your numbers.'],
    [['v', 'ArrowDown', 'ArrowDown', 'Enter'], 'Say what this is for.'],
    [['Escape', 'o'], HOSTILE.slice(0, 29)],
  ]) {
    await marking.press(...keys);
    await page.keyboard.type(comment);
    await marking.press('Enter');
  }
  expect(rowOf('_101_')['10 Style']).toBe('7.5');
  const report = textAt(home, 'graded/astudent_101_9001_P3/report.html');
  for (const part of ['Name your numbers.', 'Pong.pde:3</a> Say what this is for.', '&lt;img']) {
    expect(report).toContain(part);
  }
  expect(await page.locator('header').innerText()).toContain('1 of 4 done');

  await marking.press('Enter');
  await page.getByText('Student 3 of 4').waitFor();
});

test('keys that come faster than the saves are all kept, and can be undone', async () => {
  await marking.goTo('bstudent');
  await marking.press('z', 'k', 'h', 'k', 'f', '8', 'Enter');
  expect(rowOf('_102_')).toMatchObject({ '5 Game Over': '10', '10 Style': '8', needs_a_look: '' });
  await marking.press('u', 'u');
  expect(rowOf('_102_')).toMatchObject({ '5 Game Over': '5', marked_by_a_person: 'row 5' });
  await marking.press('y');
  expect(await page.getByRole('dialog').innerText()).toContain('"Game Over": 0 → 5');
  await expectAccessible();
  await marking.press('Escape');
});

test('a mark that cannot be written is saved once it can', async () => {
  const obstacle = join(home, 'graded/.classroom-arcade/writing');
  mkdirSync(obstacle);
  await page.keyboard.type('6\n');
  await page.getByText('Not saved yet.').waitFor();
  expect(rowOf('_102_').marked_by_a_person).toBe('row 5');
  rmSync(obstacle, { recursive: true });
  await marking.saved();
  expect(rowOf('_102_')['10 Style']).toBe('6');
  expect(uniq(marking.surprises.splice(0))).toEqual([expect.stringContaining('503')]);
});

test('offers a comment that was used before', async () => {
  await marking.press('8', 'Enter', 'c', 'ArrowDown', 'Enter');
  expect(textAt(home, 'graded/bstudent_102_9002_P3/report.html')).toContain('Name your numbers.');
});

test.each([
  ['s', 'astudent_104_9004_P3'],
  ['g', 'Student B'],
  ['?', 'Full marks'],
])('%s opens an accessible dialog', async (key, text) => {
  await marking.press(key);
  expect(await page.getByRole('dialog').innerText()).toContain(text);
  await expectAccessible();
  await marking.press('Escape');
});

test('a late resubmission refuses a mark on the old work, and Enter keeps no old mark', async () => {
  command(home, 'grade', 'bstudent_LATE_102_9050_P3-1.zip', '--out', 'graded');
  expect(gradesIn(join(home, 'graded'))).toHaveLength(4);
  await marking.press('z');
  await page.getByText('now shows their present work').waitFor();
  expect(await page.locator('.unsaved').innerText()).toMatch(/"Style": 0\. .*graded again/);
  expect(marking.surprises.splice(0)).toEqual([expect.stringContaining('400')]);

  expect(await chosen()).toMatch(/Game Over\s+grader now 10\s+5/);
  await marking.press('Enter', 'Enter', 'Enter');
  expect(rowOf('_102_').needs_a_look).toContain('Rows 5, 10 had');
  await marking.press('f', '8', 'Enter', 'l', '1', '0', 'Escape');
  expect(rowOf('_102_')).toMatchObject({
    total: '88',
    needs_a_look: '',
    remarks: 'Late. Late penalty: 10 points.',
  });
});

test("another marker's copy is merged, and a person settles the clash", async () => {
  cpSync(join(home, 'graded'), join(home, 'copy'), { recursive: true });
  writeFileSync(join(home, 'marks.csv'), 'submission,row,points\nastudent_104,Style,6');
  command(home, 'grade', 'submissions.zip', '--out', 'copy', '--marks', 'marks.csv');
  await marking.goTo('astudent_104');
  await marking.press('9', 'Enter');
  expect(command(home, 'merge', 'graded', 'copy')).toContain('Marks that clash: 1.');

  await page.reload();
  await page.getByText('has marks that clash').waitFor();
  await expectAccessible();
  await marking.press('x', 'Enter');
  expect(rowOf('_104_')).toMatchObject({ total: '96', provisional: 'no' });
});

test('the sheet and the zip are as Canvas takes them', () => {
  const told = command(
    home,
    ...'export graded --sheet Grades.csv --column Pong --out upload'.split(' '),
  );
  expect(told).toMatch(/Held back: 1\.\s+cstudent/);

  const [headings, ...rows] = Papa.parse(textAt(home, 'upload/Grades.csv'), {
    skipEmptyLines: true,
  }).data;
  expect(headings.join()).toBe('Student,ID,SIS User ID,SIS Login ID,Section,Pong (4321)');
  // A student with no grade yet is left out, since an empty cell would clear the one that they have.
  expect(rows.filter(([, id]) => id !== '').map((row) => [row[1], row[5]])).toEqual([
    ['101', rowOf('_101_').total],
    ['102', '88'],
    ['104', '96'],
  ]);

  // Canvas goes by the user's ID and the ID of a file in their present attempt.
  const feedback = unzipSync(readFileSync(join(home, 'upload/feedback.zip')));
  const idsIn = (name) => /_(\d+)_(\d+)_/.exec(name).slice(1).join();
  expect(Object.keys(feedback).map(idsIn).sort()).toEqual(['101,9001', '102,9050', '104,9004']);
  // It passes the file on under the original's name, so what stands for a zip must be a zip.
  const [, first] = Object.entries(feedback).find(([name]) => name.includes('_101_'));
  const report = strFromU8(Object.values(unzipSync(first))[0]);
  expect(report).toContain('Name your numbers.');
  expect(report).not.toMatch(/Student B|alike/);
});

test('with the command stopped, the page lists what is not saved', async () => {
  await marking.goTo('cstudent');
  await marking.stopServer();
  await page.keyboard.type('zh');
  await page.getByText('Start it again').waitFor();
  expect(await page.locator('.unsaved li').allInnerTexts()).toEqual([
    expect.stringMatching(/^cstudent.*"Walls": 0$/),
    expect.stringMatching(/: 5$/),
  ]);
  expect(await page.locator('.rows').innerText()).toMatch(/Walls\s+not saved\s+0/);
  await expectAccessible();
  await page.close();
  expect(uniq(marking.surprises.splice(0))).toEqual([expect.stringContaining('REFUSED')]);
});
