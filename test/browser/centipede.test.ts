import { readFileSync } from 'node:fs';
import {
  announcements,
  axeViolations,
  overflows,
  PHONE,
  play,
  playUntil,
  useArcade,
} from './arcade';
import { drop, press } from './files';

const open = useArcade();
const ADDRESS = '?seed=42#centipede';
const KEY = 'classroom-arcade.centipede-scores.course';
const SAMPLE = readFileSync('test/fixtures/centipede/high-scores-v1.json', 'utf8').trim();

const TEN = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

const scoreIn = ({ texts }) => Number(/^Score (\d+)$/m.exec(texts.join('\n'))[1]);
const listed = async (page) => (await page.locator('li b').allTextContents()).map(Number);
const verdict = (page) => page.locator('.start-card p').textContent();
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const isShown = (page, name) => page.getByRole('button', { name, exact: true }).isVisible();

/** Reads where the player is from the demo's live values. */
async function playerPlace(page) {
  for (const name of ['Demo', 'Look inside']) await press(page, name);
  await play(page);
  const values = await page.locator('.demo-panel').innerText();
  await press(page, 'Demo');
  return /player x\s+(\d+)\s+player y\s+(\d+)/.exec(values).slice(1).map(Number);
}

/** Plays a few frames to each one that is drawn, since drawing takes most of a test's time. */
async function playToGameOver(page) {
  const frame = await page.evaluate(() => window.playFrames(3000, 'Game Over', 240));
  expect(frame.texts).toContain('Game Over');
  return scoreIn(frame);
}

/** Fires until there is a score, and then waits for the bugs. */
async function scoreAndLose(page) {
  await page.keyboard.down('Space');
  await playUntil(page, /Score [1-9]/);
  await page.keyboard.up('Space');
  return playToGameOver(page);
}

async function playGame(page) {
  await press(page, 'Start');
  return scoreAndLose(page);
}

test('a game is started, scored in and lost, and its score outlasts a reload', async () => {
  const page = await open(ADDRESS);
  expect((await play(page, 30)).texts).toContain('Course rules');
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Start');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowUp');
  await play(page, 1);
  await page.keyboard.up('ArrowUp');
  await play(page, 4);
  await page.keyboard.up('ArrowLeft');
  expect(await isShown(page, 'Start')).toBe(false);
  expect(await playerPlace(page)).toEqual([114, 250]);

  const score = await scoreAndLose(page);
  expect((await announcements(page)).slice(-3)).toEqual([
    'A bug got you. Lives left: 0.',
    `Game Over. Score: ${score}.`,
    'A new high score!',
  ]);
  expect([await verdict(page), await listed(page)]).toEqual(['A new high score!', [score]]);
  expect(await axeViolations(page)).toEqual([]);

  await page.keyboard.press('Enter');
  expect((await play(page)).texts).toEqual(['Score 0', 'Wave 1']);
  await page.reload();
  await page.locator('canvas').waitFor();
  await play(page);
  expect(await listed(page)).toEqual([score]);
});

test('Arcade is one click away, with no M and with scores of its own', async () => {
  const page = await open(ADDRESS);
  await press(page, 'Arcade');
  expect((await play(page)).texts).toContain('Arcade rules');
  expect(await page.getByText('New mushrooms').filter({ visible: true }).count()).toBe(0);
  await press(page, 'Start');
  await page.keyboard.press('m');
  const score = await scoreAndLose(page);
  expect(await listed(page)).toEqual([score]);
  await press(page, 'Course');
  await play(page);
  expect(await listed(page)).toEqual([]);
});

test.each(['click', 'Enter'])('after Arcade is chosen by %s, Enter starts', async (how) => {
  const page = await open(ADDRESS);
  const arcade = page.getByRole('button', { name: 'Arcade' });
  await (how === 'click' ? arcade.click() : arcade.press(how));
  await play(page);
  await page.keyboard.press('Enter');
  expect((await play(page)).texts).toEqual(['Score 0', 'Wave 1']);
});

test('a game that is left for other rules keeps its score, under the name of its own', async () => {
  const page = await open(ADDRESS);
  await press(page, 'Start');
  await page.keyboard.down('Space');
  const score = scoreIn(await playUntil(page, /Score [1-9]/));
  await press(page, 'Arcade');
  await play(page);
  expect(await page.getByRole('alert').textContent()).toContain(`Course game ended at ${score} `);
  expect(await page.getByRole('heading', { name: 'Arcade high scores' }).count()).toBe(1);
  await press(page, 'Course');
  await play(page);
  expect(await listed(page)).toEqual([score]);
});

test('taps that go on firing past Game Over do not start another game', async () => {
  const page = await open(ADDRESS, PHONE);
  await play(page);
  const { x, y } = await page.getByRole('button', { name: 'Start' }).boundingBox();
  const tapThenWait = async (frames) => {
    await page.touchscreen.tap(x + 20, y + 10);
    return (await play(page, frames)).texts;
  };
  await tapThenWait(1);
  await page.evaluate(() => {
    const lost = () => /Lives left: 0/.test(document.querySelector('[aria-live]').textContent);
    while (!lost()) window.playFrames(1, undefined, 240);
  });
  while (!(await tapThenWait(15)).includes('Game Over'));
  for (let taps = 0; taps < 6; taps++) expect(await tapThenWait(15)).toContain('Game Over');
  await play(page, 60);
  expect(await tapThenWait(1)).toEqual(['Score 0', 'Wave 1']);
});

test.each([
  [1024, 768],
  [1366, 650],
])('at %d×%d it fits, with a full table and the extras open', async (width, height) => {
  const scores = TEN.map((score) => ({ score, at: '2026-03-02T09:15:00.000Z' }));
  const text = JSON.stringify(JSON.stringify({ version: 1, scores }));
  const beforeLoad = `localStorage['${KEY}'] = ${text}`;
  const page = await open(ADDRESS, { viewport: { width, height }, beforeLoad });
  await page.getByText('Extras').click();
  await play(page);
  expect(await listed(page)).toEqual(TEN);
  expect(await overflows(page)).toBe(false);
  const panel = page.locator('.game-panel');
  expect(await panel.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  for (const name of ['Start', 'Demo', 'Look inside']) await press(page, name);
  await play(page, 100);
  expect([await overflows(page), await axeViolations(page)]).toEqual([false, []]);
});

describe('high scores', () => {
  test('damaged storage stops nothing, and loses no score that can be read', async () => {
    const damaged = SAMPLE.slice(0, SAMPLE.indexOf('315') + 2);
    const page = await open(ADDRESS, { beforeLoad: `localStorage['${KEY}'] = '${damaged}'` });
    const score = await playGame(page);
    expect(new Set(await listed(page))).toEqual(new Set([20707, 4120, score]));
    const stored = await storage(page);
    expect(JSON.parse(stored[KEY]).scores).toHaveLength(3);
    expect(stored[`${KEY}.unreadable-1`]).toBe(damaged);
  });

  test('blocked storage stops nothing, and the page says so', async () => {
    function beforeLoad() {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
    const page = await open(ADDRESS, { beforeLoad });
    const score = await playGame(page);
    expect(await listed(page)).toEqual([score]);
    expect(await page.getByRole('alert').textContent()).toMatch(/storage is blocked/);
  });

  test('two open tabs keep and show each other’s scores', async () => {
    const one = await open(ADDRESS);
    const other = await one.context().newPage();
    await other.goto(one.url().replace('seed=42', 'seed=7'));
    const scores = [await playGame(one), await playGame(other)].sort((a, b) => b - a);
    for (const page of [one, other]) {
      await page.locator('li b').nth(1).waitFor();
      expect(await listed(page)).toEqual(scores);
    }
    expect(JSON.parse((await storage(one))[KEY]).scores).toHaveLength(2);
  });

  test('none is stored after M, or after the computer has played', async () => {
    const page = await open(ADDRESS);
    await press(page, 'Start');
    await page.keyboard.press('m');
    await play(page);
    expect(await page.getByRole('status').textContent()).toBe('No high score: M');
    await scoreAndLose(page);
    expect(await verdict(page)).toBe('Not entered: M was used.');

    await page.getByText('Extras').click();
    await press(page, 'Computer plays');
    await playUntil(page, /Score 0/);
    await playUntil(page, /Score \d{3}/);
    await press(page, 'Computer plays');
    await playToGameOver(page);
    expect(await verdict(page)).toBe('Not entered: the computer played.');
    expect(await storage(page)).toEqual({});
  });

  test('none is stored by scrubbing, by playing on after it, or by watching a replay', async () => {
    const page = await open(ADDRESS);
    await press(page, 'Demo');
    const score = await playGame(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Save replay'),
    ]);
    const before = await storage(page);

    const timeline = page.getByRole('slider', { name: 'Timeline' });
    for (const frame of ['100', await timeline.getAttribute('max'), '100']) {
      await timeline.fill(frame);
      await play(page);
    }
    await press(page, 'Play');
    expect(await playToGameOver(page)).toBe(score);
    await timeline.fill('100');
    await press(page, 'Play');
    await scoreAndLose(page);
    expect(await verdict(page)).toBe('Not entered: rewound or replayed.');
    expect(await storage(page)).toEqual(before);

    const viewer = await open('#centipede');
    await drop(viewer, ['game.json', readFileSync(await download.path())]);
    await viewer.getByRole('button', { name: 'Save replay' }).waitFor();
    expect(await playToGameOver(viewer)).toBe(score);
    expect(await storage(viewer)).toEqual({});
  });
});

test.each([PHONE.viewport, { width: 780, height: 360 }])(
  'at $width×$height a finger starts, moves, fires and loses, and nothing scrolls',
  async (viewport) => {
    const page = await open(ADDRESS, { ...PHONE, viewport });
    await play(page);
    expect([await overflows(page), await axeViolations(page)]).toEqual([false, []]);
    await page.getByRole('button', { name: 'Start' }).tap();
    await play(page);

    const client = await page.context().newCDPSession(page);
    const box = await page.locator('canvas').boundingBox();
    const onPage = ([x, y]) => ({
      x: box.x + (x * box.width) / 240,
      y: box.y + (y * box.width) / 240,
    });
    const touch = (type, ...points) =>
      client.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(onPage) });
    await touch('touchStart', [100, 150]);
    await touch('touchMove', [160, 130]);
    await page.waitForTimeout(200); // The browser delivers a move with its next frame.
    await play(page, 45);
    await playUntil(page, /Score [1-9]/, 600);
    await touch('touchEnd');
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
    expect(await playerPlace(page)).toEqual([184, 232]);

    const score = await playToGameOver(page);
    expect(await listed(page)).toEqual([score]);
    await page.getByRole('button', { name: 'Start' }).tap();
    expect((await play(page)).texts).toEqual(['Score 0', 'Wave 1']);
  },
);
