import { readdirSync, readFileSync } from 'node:fs';
import { axeViolations, overflows, play, playUntil, useArcade } from './arcade';
import { choose, drop, press } from './files';
import { ballOf, paddleTops } from './pongCourt';

const open = useArcade();
const SAMPLES = 'test/fixtures/replays';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const frameOf = async (page) => Number(await timeline(page).inputValue());
const trailXs = (page) => page.locator('.arrays tr:nth-child(2) td').allTextContents();

async function openDemo(address = '?seed=42#pong') {
  const page = await open(address);
  await press(page, 'Demo');
  return page;
}

test('miss, scrub back, step through the trail, save the ball, and replay it all after a reload', async () => {
  const page = await openDemo();
  await page.keyboard.down('k');
  await page.keyboard.press('t');
  await playUntil(page, /Player Two lives: 2/);
  await page.keyboard.up('k');
  await press(page, 'Pause');

  await timeline(page).fill('2');
  await press(page, 'Look inside');
  expect((await play(page)).texts).toContain('Player Two lives: 3');
  for (let step = 0; step < 3; step++) {
    const before = await trailXs(page);
    await press(page, 'Step');
    await play(page);
    expect(await trailXs(page)).toEqual([String(Number(before[0]) + 4), ...before.slice(0, 19)]);
  }
  expect(await page.locator('.ties line').count()).toBe(20);
  await press(page, 'Step back');
  expect(await frameOf(page)).toBe(4);
  await press(page, 'Look inside');

  await press(page, 'Play');
  await page.keyboard.down('i');
  await play(page, 12);
  await page.keyboard.up('i');
  const last = await play(page, 120);
  expect(last.texts).toContain('Player Two lives: 3');
  expect(ballOf(last).x).toBeLessThan(700);

  await press(page, 'Pause');
  const lastFrame = await frameOf(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save replay')]);
  const buffer = readFileSync(await download.path());

  await page.reload();
  await press(page, 'Demo');
  await choose(page, 'Open replay', {
    name: download.suggestedFilename(),
    mimeType: 'application/json',
    buffer,
  });
  await page.waitForFunction(
    (end) => document.querySelector('[type=range]').max === String(end),
    lastFrame,
    { polling: 50 },
  );
  expect(await play(page, lastFrame + 30)).toEqual(last);
  expect(await frameOf(page)).toBe(lastFrame);
  expect(await page.getByRole('alert').textContent()).toBe('');
});

test('until Demo is pressed the page is just the game, and closing it lets the game run', async () => {
  const page = await open('?seed=42');
  await page.keyboard.press('/');
  await page.keyboard.press('t');
  expect(await timeline(page).count()).toBe(0);
  expect(ballOf(await play(page)).x).toBe(404);
  for (const name of ['Demo', 'Pause', 'Demo']) await press(page, name);
  expect(ballOf(await play(page)).x).toBe(408);
});

test('shortcuts pause, step and change the speed', async () => {
  const page = await openDemo();
  await play(page, 10);
  const start = await frameOf(page);
  for (const key of '/..,') await page.keyboard.press(key);
  await play(page, 10);
  expect(await frameOf(page)).toBe(start + 1);
  for (const key of ']]]/') await page.keyboard.press(key);
  await play(page, 10);
  expect(await frameOf(page)).toBe(start + 41);
});

test('a rubric row plays its scene over real source, and the match is there afterwards', async () => {
  const page = await openDemo();
  await page.keyboard.press('t');
  const before = ballOf(await play(page, 10));
  await press(page, 'Assignment');
  await page.getByRole('button', { name: /Game Over/ }).click();
  await playUntil(page, /wins!/);
  expect(await page.locator('.caption').textContent()).toMatch(/only the messages/);
  expect(await page.locator('.code').textContent()).toContain("drawCentred('Game Over'");
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Back to the match');
  expect(ballOf(await play(page)).x).toBe(before.x + 4);
});

test('values can be tried and put back, and one player can block the other', async () => {
  const page = await openDemo();
  await press(page, 'Try a value');
  await page.getByLabel('Lives', { exact: true }).fill('7');
  await page.getByLabel('Key interference').check();
  await page.keyboard.down('w');
  await page.keyboard.down('k');
  expect((await play(page, 2)).texts).toContain('Player One lives: 7');
  expect(await paddleTops(page)).toEqual([250, 266]);
  expect(await axeViolations(page)).toEqual([]);

  await press(page, 'Back to the handout’s values');
  expect((await play(page, 2)).texts).toContain('Player One lives: 3');
  expect(await paddleTops(page)).toEqual([234, 282]);
});

test('a replay that a key has left can be gone back to, and closing the demo ends it', async () => {
  const page = await open('?seed=42');
  await drop(page, [
    'a.json',
    readFileSync('test/fixtures/release/replays/pong-tried-values.json'),
  ]);
  await timeline(page).waitFor();
  await play(page, 50);
  await page.keyboard.press('w');
  await play(page);
  expect(await page.getByRole('status').textContent()).toBe('You took over.');
  await press(page, 'Back to the replay');
  expect(await timeline(page).getAttribute('max')).toBe('349');

  await press(page, 'Demo');
  await play(page, 400);
  for (const key of 'nt') await page.keyboard.press(key);
  const frame = await play(page, 5);
  expect([frame.texts[0], Math.abs(ballOf(frame).x - 400)]).toEqual(['Player One lives: 3', 20]);
});

test('a key in a scene stops its captions, and the focus is never lost on the way back', async () => {
  const page = await openDemo();
  await press(page, 'Assignment');
  await press(page, 'Key interference');
  await play(page, 150);
  expect(await page.locator('.caption').textContent()).toMatch(/left paddle stops/);
  await page.keyboard.press('n');
  await play(page);
  expect(await page.locator('.caption').textContent()).toMatch(/You are playing now/);
  await drop(page, ['notes.doc', '']);
  for (const name of ['Back to the scene', 'Back to the match', 'Dismiss']) {
    await page.getByRole('button', { name }).press('Enter');
    await page.locator('canvas:focus').waitFor();
  }
});

test('a held shortcut pauses once', async () => {
  const page = await openDemo();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('/');
  expect(await page.locator('.pause').textContent()).toBe('Play');
});

test('while the ball is out, the sliders move a preview', async () => {
  const page = await openDemo();
  await page.keyboard.press('t');
  await playUntil(page, /Press C/);
  await press(page, 'Try a value');
  await page.getByLabel('Ball speed').fill('9');
  const [first, second] = [await play(page, 2), await play(page)];
  expect(ballOf(second).x - ballOf(first).x).toBeCloseTo(9);
});

test('a bad replay names its cause and leaves the match alone; an edited one plays with a notice', async () => {
  const sample = readFileSync(`${SAMPLES}/pong-v1.json`, 'utf8');
  const page = await open('?seed=42');
  await page.keyboard.press('t');
  await play(page, 10);
  await drop(page, ['<b>.json', sample.slice(0, 300)]);
  await page.getByText('<b>.json was not opened. It is cut short.').waitFor();
  expect(ballOf(await play(page)).x).toBe(444);

  await drop(page, ['edited.json', JSON.stringify({ ...JSON.parse(sample), checksum: '0' })]);
  await page.getByText(/ends differently/).waitFor();
  await playUntil(page, /Game Over/, 20_000);
});

test.each(readdirSync(SAMPLES))(
  '%s opens in its own tab, and can be looked inside',
  async (name) => {
    const text = readFileSync(`${SAMPLES}/${name}`, 'utf8');
    const { game, frames } = JSON.parse(text);
    const page = await open();
    await drop(page, [name, text]);
    await press(page, 'Look inside');
    await page.locator('canvas').waitFor();
    await play(page);
    await timeline(page).fill(String(Math.floor(frames / 2)));
    await play(page);
    expect(await page.locator(`.stage.${game}`).count()).toBe(1);
    expect(await page.getByRole('alert').textContent()).toBe('');
    expect(await page.locator('.pairs dd').count()).toBeGreaterThan(4);
    expect(await overflows(page)).toBe(false);
    expect(await axeViolations(page)).toEqual([]);
  },
);
