import { copyFileSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { axeViolations, overflows, PHONE, play, useArcade } from './arcade';
import { choose, dragFromDisk, drop, press } from './files';
import { ballOf } from './pongCourt';
import { soon } from './workbench';

const open = useArcade();
const SUBMISSIONS = 'test/fixtures/submissions';
const zipOf = (student) =>
  zipSync({
    'Pong/Pong.pde': Uint8Array.from(readFileSync(`${SUBMISSIONS}/${student}/Pong/Pong.pde`)),
  });

/** Lets frames pass, a few at a time so that the sandbox keeps up, until the page shows a text. */
async function playUntilShown(page, text) {
  const deadline = Date.now() + 60_000;
  while (!(await page.getByText(text).first().isVisible())) {
    if (Date.now() > deadline) throw new Error(`The page never showed ${text}.`);
    await play(page, 5);
    await page.waitForTimeout(20);
  }
}

const sketchPixels = (page) =>
  page.locator('canvas:not(.p5Canvas)').evaluate((canvas) => canvas.toDataURL());

async function pauseWithBothAt(page, frame) {
  await page.getByRole('slider', { name: 'Timeline' }).fill(String(frame));
  await playUntilShown(page, `all ${frame} frames`);
  return sketchPixels(page);
}

test('the games load none of this until it is asked for', async () => {
  const page = await open();
  expect(await page.evaluate(() => window.arcadeParts)).toBeUndefined();
  const hasEditor = (name) => readFileSync(`dist/${name}.js`, 'utf8').includes('cm-content');
  expect(['arcade', 'workbench'].map(hasEditor)).toEqual([false, true]);
});

test('the two Pongs play side by side, rewind together, and show their sources', async () => {
  const page = await open('?seed=42#pong');
  await press(page, 'Compare');
  await page.keyboard.press('t');
  await page.keyboard.down('w');
  await playUntilShown(page, /They agree.* \d{3} frames/);

  const earlier = await pauseWithBothAt(page, 30);
  expect((await pauseWithBothAt(page, 60)) === earlier).toBe(false);
  expect((await pauseWithBothAt(page, 30)) === earlier).toBe(true);
  expect(await axeViolations(page)).toEqual([]);

  await press(page, 'Sources');
  await press(page, 'keyPressed()');
  expect(await page.locator('.sources .excerpts').allTextContents()).toEqual([
    expect.stringContaining('void keyPressed()'),
    expect.stringContaining('p.keyPressed ='),
  ]);
  expect(await overflows(page)).toBe(false);
  expect(await axeViolations(page)).toEqual([]);
});

test('the view says when the two stop agreeing', async () => {
  const page = await open('?seed=42#compare');
  await playUntilShown(page, /They agree/);
  await press(page, 'Try a value');
  await page.getByLabel('Paddle height').fill('200');
  await playUntilShown(page, /They differ from frame \d+: a value was tried/);
  await press(page, 'Start again');
  await playUntilShown(page, /They agree/);
});

test('a scene leaves room for both canvases, and takes the place of the sources', async () => {
  const page = await open('#compare');
  await playUntilShown(page, /They agree/);
  for (const name of ['Look inside', 'Sources', 'Assignment']) await press(page, name);
  await page.getByRole('button', { name: /3\. Trail/ }).click();
  await play(page, 5);
  expect((await page.locator('canvas.p5Canvas').boundingBox()).height).toBeGreaterThan(180);
});

test('a dropped P3.zip plays in the original’s place', async () => {
  const page = await open();
  await drop(page, ['P3.zip', zipOf('s09')]);
  await playUntilShown(page, /differ from frame 1,/);
  const resting = await sketchPixels(page);
  await page.keyboard.press('t');
  await soon(async () => (await play(page, 2), (await sketchPixels(page)) === resting), false);
  expect(await page.getByText('Your sketch: Pong.pde').count()).toBe(1);
});

test.each([
  ['chosen', (page, folder) => choose(page, 'Open folder', folder)],
  ['dragged in', dragFromDisk],
])('a folder with several tabs can be %s', async (_, give) => {
  const page = await open('#compare');
  await playUntilShown(page, /They agree/);
  await give(page, `${SUBMISSIONS}/s04/Pong`);
  await playUntilShown(page, /differ from frame 1,/);
  await press(page, 'Sources');
  await press(page, 'All');
  expect(await page.locator('.sources figcaption').allTextContents()).toEqual(
    expect.arrayContaining(['Ball.pde, line 1', 'Paddle.pde, line 1']),
  );
});

test.each([
  ['Bad.pde', 'void setup() {\n  int x = 1.5;\n}', /does not compile. Bad.pde:2/],
  ['Loop.pde', 'void draw() {\n  while (true) {}\n}', /was stopped because/],
  [
    'sketch.js',
    'function setup() { throw new Error("<img src=x>"); }\nfunction draw() {}',
    /<img src=x>/,
  ],
  ['P3.zip', 'not a zip', /No sketch could be read/],
  ['notes.txt', 'hello', /not a replay .* or a sketch/],
])('%s gets a message, and the page goes on', async (name, text, message) => {
  const page = await open('?seed=42');
  await drop(page, [name, text]);
  await playUntilShown(page, message);
  await page.keyboard.press('t');
  expect(ballOf(await play(page)).x).toBe(404);
});

test('the single file works alone, has no model answer, and grades a sketch', async () => {
  const file = join(mkdtempSync(join(tmpdir(), 'arcade ')), 'arcade.html');
  copyFileSync('dist/classroom-arcade.html', file);
  expect(readFileSync('dist/original.js', 'utf8')).toContain('letterWasTapped');
  expect(readFileSync(file, 'utf8').includes('letterWasTapped')).toBe(false);

  const page = await open('#word-pong', { file });
  expect((await play(page)).texts).not.toEqual([]);
  await page.getByRole('link', { name: 'Pong', exact: true }).click();
  await press(page, 'Compare');
  await page.getByText(/Drop your sketch here/).waitFor();

  await drop(page, ['P3.zip', zipOf('s02')]);
  await press(page, 'Grade');
  await page.keyboard.press('t');
  expect(ballOf(await play(page, 5)).x).not.toBe(400);
  await page.locator('.grade').getByText('80 of 90 measured points').waitFor({ timeout: 60_000 });

  await page.getByRole('button', { name: /9\. Continue/ }).click();
  expect(await page.locator('.row-details').textContent()).toMatch(/Expected: .+Seen: .+/);
  const frame = /frame (\d+)/.exec(
    await page
      .getByRole('button', { name: /Play it/ })
      .first()
      .textContent(),
  )[1];
  await playUntilShown(page, new RegExp(`· frame ${frame}$`));
  expect(await overflows(page)).toBe(false);
  expect(await axeViolations(page)).toEqual([]);
});

test('a lost row brings back the demo, on a large canvas, and the notes stay', async () => {
  const page = await open('#compare', { viewport: { width: 1366, height: 768 } });
  const pong = readFileSync('sketch/original/Pong/Pong.pde', 'utf8');
  const faulty = pong.replace('= -abs(yVelocity)', '= -abs(yVelocity) / 2');
  await drop(page, ['Pong.pde', faulty.replace('PADDLE_HEIGHT = 100', 'PADDLE_HEIGHT = 130')]);
  await page.getByText('Your sketch: Pong.pde').waitFor();
  for (const name of ['Demo', 'Grade']) await press(page, name);
  await page.getByRole('button', { name: /✗ 1\. Walls/ }).click({ timeout: 60_000 });
  await playUntilShown(page, /^Pause$/);
  expect(await page.locator('.marks').textContent()).toMatch(/Note: /);
  expect((await page.locator('.sketch-canvas').boundingBox()).width).toBeGreaterThan(600);

  await drop(page, ['P3.zip', 'not a zip']);
  await page.getByText(/No sketch could be read/).waitFor();
  expect(await page.locator('.stage').getByText(/of 90/).count()).toBe(0);

  for (const name of ['Compare', 'Demo']) await press(page, name);
  await page.keyboard.press('t');
  expect(ballOf(await play(page, 5)).x).not.toBe(400);
  await press(page, 'Compare');
  await page.getByText('Your sketch: Pong.pde').waitFor();
  await press(page, 'Close sketch');
  await page.getByText('The original: Pong.pde').waitFor();
});

test('Battleship is graded by its own rubric, and a phone reaches every row', async () => {
  const page = await open('#battleship-compare', PHONE);
  await press(page, 'Grade');
  await page.locator('.grade').getByText('70 of 70 measured points').waitFor({ timeout: 60_000 });
  await page.getByRole('button', { name: /8\. Style/ }).tap();
  await page
    .locator('.row-details')
    .getByText(/8\. Style/)
    .waitFor();
  expect(await overflows(page)).toBe(false);
});

test('a finger on the sketch’s own canvas moves its paddle, as its variables show', async () => {
  const page = await open('#compare', { viewport: { width: 820, height: 1180 }, hasTouch: true });
  await press(page, 'Variables');
  await playUntilShown(page, 'leftPaddleY');
  const { x, y } = await page.locator('.sketch-canvas').boundingBox();
  const client = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 30, y: y + 10 }];
  await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await playUntilShown(page, /^leftPaddleY0$/);
});
