import { copyFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  announcements,
  axeViolations,
  overflows,
  PHONE,
  play,
  playUntil,
  useArcade,
} from './arcade';
import { launchChromium, pageUrl } from './browser';
import { ballOf, paddleTops } from './pongCourt';

const open = useArcade();

test('a whole match, from t to Game Over, with real keys', async () => {
  const page = await open('?seed=42#pong');
  expect((await play(page)).texts).toEqual([
    'Player One lives: 3',
    'Player Two lives: 3',
    'Press T to start',
  ]);
  await page.keyboard.down('w');
  await page.keyboard.down('k');
  await page.keyboard.press('Shift+T');
  while ((await playUntil(page, /Press C|Game Over/)).texts.includes('Press C to continue')) {
    await page.keyboard.press('c');
  }
  const { texts, circles } = await play(page, 60);
  expect({ texts, circles }).toEqual({
    texts: ['Game Over', expect.stringMatching(/wins!/)],
    circles: [],
  });
  expect((await announcements(page)).at(-1)).toBe(`Game Over. ${texts[1]}`);

  await page.keyboard.press('n');
  expect(ballOf(await play(page))).toMatchObject({ x: 400, y: 300 });
});

test('a match plays in real time', async () => {
  const page = await open('?seed=42', { realTime: true });
  await page.keyboard.down('s');
  await page.keyboard.down('k');
  await page.keyboard.press('t');
  await page.getByText(/missed/).waitFor({ state: 'attached' });
  expect(await paddleTops(page)).toEqual([500, 500]);
});

test('a seed gives the same match every time, and another seed another', async () => {
  const balls = [];
  for (const seed of [42, 42, 5000]) {
    const page = await open(`?seed=${seed}#pong`);
    await page.keyboard.press('t');
    balls.push(ballOf(await play(page, 40)));
  }
  expect(balls[1]).toEqual(balls[0]);
  expect(balls[2]).not.toEqual(balls[0]);
});

test('a key shows on the very next frame, and losing the focus lets go of it', async () => {
  const page = await open();
  await page.keyboard.down('w');
  await play(page);
  expect(await paddleTops(page)).toEqual([242, 250]);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await play(page, 10);
  expect(await paddleTops(page)).toEqual([242, 250]);
});

test('a 144 Hz display plays at the same speed', async () => {
  const page = await open('?seed=42');
  await page.keyboard.press('t');
  const { x } = ballOf(await page.evaluate(() => window.playFrames(144, '', 1000 / 144)));
  expect(Math.abs(x - (400 + 60 * 4))).toBeLessThanOrEqual(4);
});

test('nonsense in the address gets a notice and a working game', async () => {
  const page = await open('?seed=<b>x#chess');
  expect(await page.getByRole('alert').textContent()).toMatch(/chess.*<b>x/);
  await page.keyboard.press('t');
  expect(ballOf(await play(page)).x).not.toBe(400);
});

test.each([
  [1024, 768, 1],
  [1366, 650, 1],
  [1440, 900, 2],
])('at %d×%d and density %d it fits, and is sharp', async (width, height, deviceScaleFactor) => {
  const page = await open('', { viewport: { width, height }, deviceScaleFactor });
  await play(page);
  const canvas = page.locator('canvas');
  const box = await canvas.boundingBox();
  expect(await overflows(page)).toBe(false);
  expect(box.width).toBeGreaterThan(750);
  expect(box.width / box.height).toBeCloseTo(4 / 3);
  const pixels = await canvas.evaluate((element) => element.width);
  expect(Math.abs(pixels - box.width * deviceScaleFactor)).toBeLessThanOrEqual(1);
  expect(await axeViolations(page)).toEqual([]);
});

test('full screen goes on and off', async () => {
  const page = await open('', { realTime: true });
  for (const isFull of [true, false]) {
    await page.getByRole('button', { name: 'Full screen' }).click();
    await page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, isFull);
  }
});

test('before the build, the page says which command to run', async () => {
  const file = join(mkdtempSync(join(tmpdir(), 'arcade ')), 'index.html');
  copyFileSync('index.html', file);
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(pageUrl('', file));
  const text = await page.locator('body').innerText();
  await browser.close();
  expect(text).toContain('npm start');
});

describe('by touch', () => {
  async function touchScreen(page) {
    const client = await page.context().newCDPSession(page);
    const box = await page.locator('canvas').boundingBox();
    const scale = box.width / 800;
    return (type, ...points) =>
      client.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({
          id,
          x: box.x + x * scale,
          y: box.y + y * scale,
        })),
      });
  }

  test.each([PHONE.viewport, { width: 780, height: 360 }])(
    'two fingers move both paddles at $width×$height, and nothing scrolls or zooms',
    async (viewport) => {
      const page = await open('', { ...PHONE, viewport });
      const touch = await touchScreen(page);
      await touch('touchStart', [300, 300], [500, 300]);
      await touch('touchMove', [100, 108], [700, 500]);
      await page.waitForTimeout(200);
      await play(page, 40);
      expect(await paddleTops(page)).toEqual([58, 450]);
      expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([
        1, 0, 0,
      ]);
      expect(await overflows(page)).toBe(false);
      expect(await axeViolations(page)).toEqual([]);
    },
  );

  test('a match against the computer is played to its end on a phone', async () => {
    const page = await open('?seed=42', PHONE);
    await page.getByText('Play the computer').tap();
    await page.getByLabel('Player Two', { exact: true }).selectOption('hard');
    await page.getByRole('button', { name: 'Start' }).tap();
    const touch = await touchScreen(page);
    for (let point = 0; point < 5; point++) {
      await touch('touchStart', [100, 50 + 120 * point]);
      const { texts } = await playUntil(page, /Tap Continue|Game Over/, 20_000);
      await touch('touchEnd');
      if (texts.includes('Game Over')) break;
      await page.getByRole('button', { name: 'Continue' }).tap();
    }
    expect((await play(page)).texts).toContain('Game Over');
  });
});
