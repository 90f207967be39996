import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import Papa from 'papaparse';
import { axeViolations, overflows, useArcade } from './arcade';
import { press } from './files';
import {
  command,
  emptyFolder,
  LAPTOP,
  PONG,
  shows,
  soon,
  typeCode,
  valueOf,
  variable,
} from './workbench';

const open = useArcade();
const openPage = (file, address = '') => open(address, { ...LAPTOP, file, realTime: true });

function writePage(...args) {
  const folder = emptyFolder();
  command(folder, 'student-page', '--out', 'page.html', ...args);
  expect(readdirSync(folder)).toEqual(['page.html']);
  return join(folder, 'page.html');
}

/** The file, and all that is packed inside it. */
function everythingIn(file) {
  const text = readFileSync(file, 'utf8');
  const { finishedGame, starter } = JSON.parse(/id="assignment">(.*?)<\/script>/.exec(text)[1]);
  const game = finishedGame ? inflateRawSync(Buffer.from(finishedGame.packed, 'base64')) : '';
  const others = starter?.others.map(({ base64 }) => Buffer.from(base64, 'base64')) ?? [];
  return { text: [text, ...others].join('\n'), game: String(game) };
}

test('a student types a faulty Pong, finds the fault, mends it, reloads and hands it in', async () => {
  const file = writePage('--rubric', 'pong');
  const page = await openPage(file);
  await typeCode(page, PONG.replace('= -abs(yVelocity)', '= -abs(yVelocity) / 2'));
  await press(page, 'Check');
  await shows(page, '.total', '80 of 90 measured points');

  await page.getByRole('button', { name: /✗ 1\. Walls/ }).click();
  await shows(page, '.row-details', /Seen: At the bottom/);
  expect(await page.getByLabel('Speed').inputValue()).toBe('0.5');
  const frame = /frame (\d+)/.exec(await page.locator('.finding button').first().textContent())[1];
  await shows(page, '.play-status', /^Paused/);
  expect(await page.locator('.position').textContent()).toMatch(new RegExp(`frame ${frame}$`));

  // The ball is on its way up. A few frames before, it came down twice as fast.
  await variable(page, 'ballY').click();
  await shows(page, '.plot', /ballY, last \d+ frames/);
  const up = Number(await valueOf(page, 'yVelocity'));
  await variable(page, 'yVelocity').scrollIntoViewIfNeeded();
  expect([await overflows(page), await axeViolations(page)]).toEqual([false, []]);
  for (let steps = 0; steps < 9; steps++) await press(page, 'Step back');
  await soon(async () => Number(await valueOf(page, 'yVelocity')), expect.closeTo(-2 * up, 4));

  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+f');
  await page.keyboard.type('(yVelocity) / 2');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.type('(yVelocity)');
  await shows(page, '.stale', 'older code');
  await press(page, 'Run with the same input');
  await shows(page, '.play-status', /^Playing recorded/);
  await shows(page, '.play-status', /^Paused/);
  await soon(async () => Number(await valueOf(page, 'yVelocity')), expect.closeTo(2 * up, 4));

  await page.reload();
  await shows(page, '.desk', 'Saved');
  await press(page, 'Check');
  await shows(page, '.total', '90 of 90 measured points');
  const style = /style: (\d+)/.exec(await page.locator('.total').textContent())[1];

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  const folder = emptyFolder();
  expect(download.suggestedFilename()).toBe('P3.zip');
  await download.saveAs(join(folder, 'P3.zip'));
  command(folder, 'grade', 'P3.zip', '--single', '--out', 'graded');
  const csv = readFileSync(join(folder, 'graded', 'grades.csv'), 'utf8');
  expect(Papa.parse(csv, { header: true }).data[0]).toMatchObject({
    total: String(90 + Number(style)),
  });
}, 240_000);

test.each([
  ['pong', 'Pong', ['src/games/pong/game.ts', 'src/games/pong/court.ts', 'sketch/pong.ts']],
  ['battleship', 'Battleship', ['src/games/battleship/assignment/game.ts', 'sketch/battleship.ts']],
])('the page for %s has the finished game, and no answer to read', async (rubric, name, port) => {
  const file = writePage('--rubric', rubric);
  const { text, game } = everythingIn(file);
  const answers = [`sketch/original/${name}/${name}.pde`, ...port]
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const lines = answers.split('\n').map((line) => line.trim());
  expect(lines.filter((line) => line.length > 40 && text.includes(line))).toEqual([]);
  // Minifying keeps the names of fields and methods, so those are looked for too.
  const names = [...new Set(answers.match(/\b[a-z]+[A-Z]\w+/g))];
  const p5 = readFileSync('dist/p5.js', 'utf8') + readFileSync('src/runner/p5/names.ts', 'utf8');
  const own = names.filter((each) => !p5.includes(each));
  expect(own.length).toBeGreaterThan(30);
  expect(own.filter((each) => game.includes(each))).toEqual([]);
  for (const sign of ['framesSinceGameOver', 'playerOne', 'guessCount', 'Press C to continue'])
    expect([sign, text.includes(sign)]).toEqual([sign, false]);

  const page = await openPage(file, '#finished-game');
  const pixels = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await page.locator('.screen-message:empty').waitFor({ state: 'attached' });
  const resting = await pixels();
  await page.locator('canvas').click();
  await page.keyboard.press('t');
  await soon(async () => (await pixels()) === resting, false);
  expect(await page.locator('.screen-message').textContent()).toBe('');
  expect(await axeViolations(page)).toEqual([]);
});

test("a teacher's own rubric comes with starter code and instructions, and without its secrets", async () => {
  const folder = emptyFolder();
  cpSync('src/rubrics/breakout', folder, { recursive: true });
  const model = readFileSync(join(folder, 'Breakout', 'Breakout.pde'), 'utf8');
  mkdirSync(join(folder, 'Start', 'data'), { recursive: true });
  writeFileSync(join(folder, 'Start', 'data', 'hello.txt'), 'from the data folder');
  writeFileSync(
    join(folder, 'Start', 'Start.pde'),
    'void setup() { size(600, 400); println(loadStrings("hello.txt")[0]); } // </script>\nvoid draw() { background(0); rect(mouseX - 40, 370, 80, 10); }',
  );
  writeFileSync(join(folder, 'task.md'), '# The task\r\n\r\n- Use `rect()`\r\n- <img src=x>\r\n');
  const args = ['student-page', '--rubric', 'rubric.ts', '--out', 'page.html'];
  expect(() => command(folder, ...args, '--starter', 'Breakout')).toThrow(/is the model answer/);
  expect(() => command(folder, ...args, '--keep-out', 'Bricks')).toThrow(/has no row "Bricks"/);
  writeFileSync(join(folder, 'Start', 'Start_old.pde'), model);
  expect(() => command(folder, ...args, '--starter', 'Start/Start.pde')).toThrow(
    /Start_old.pde holds/,
  );
  rmSync(join(folder, 'Start', 'Start_old.pde'));
  expect(existsSync(join(folder, 'page.html'))).toBe(false);
  command(folder, ...args, '--starter', 'Start', '--instructions', 'task.md', '--keep-out', '5');

  const { text } = everythingIn(join(folder, 'page.html'));
  const secrets = [
    folder,
    'At (15, 5), it',
    ...model.split('\n').filter(({ length }) => length > 40),
  ];
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);

  const page = await openPage(join(folder, 'page.html'));
  await shows(page, '.console', 'from the data folder');
  await press(page, 'Check');
  await shows(page, '.total', /10 of 50 measured points.* 5 more are marked only after/);
  expect(await page.locator('.mark-rows').textContent()).not.toContain('isInside');
  await page.getByRole('link', { name: 'Instructions' }).click();
  await shows(page, '.instructions h2', 'The task');
  expect(await page.locator('.instructions li').allTextContents()).toEqual([
    'Use rect()',
    '<img src=x>',
  ]);
  expect(await page.getByRole('link').allTextContents()).toEqual(['Workbench', 'Instructions']);
  expect(await axeViolations(page)).toEqual([]);
});
