import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { folderWith } from '../cli/scratch';
import { madeUpWords } from '../games/wordPong/madeUpWords';
import {
  announcements,
  axeViolations,
  overflows,
  PHONE,
  play,
  playUntil,
  useArcade,
} from './arcade';
import { choose, drop, press } from './files';

const open = useArcade();
const ADDRESS = '?seed=1#word-pong';
const SAMPLE = JSON.parse(readFileSync('test/fixtures/wordPong/storage-v1.json', 'utf8'));
const WORDS = 'classroom-arcade.word-pong.words';
const PICTURE = 'classroom-arcade.word-pong.picture';
const BUILT_IN = 'classroom-arcade.word-pong.built-in-picture';
const COMMONEST_FIRST = 'eariotnslcudpmhgbfywkvxzjq';

const screenText = async (page) => (await play(page)).texts.join('\n');
const notice = (page) => page.locator('.notice').textContent();
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });
// The script also runs in the blank page that a tab begins with, which has no storage.
const storing = (items) =>
  `if (location.protocol === 'file:') Object.assign(localStorage, ${JSON.stringify(items)})`;

/** A page whose only word is this one. */
const withWord = (word) =>
  storing({ ...SAMPLE, [WORDS]: JSON.stringify({ version: 1, value: [word] }) });

/** Plays frames until the canvas has started again, as it does after a picture has loaded. */
async function canvasReady(page) {
  while ((await play(page)).texts.length === 0) await page.waitForTimeout(50);
}

/** The canvas's `[red, green, blue]` at a point of the 960 by 600 arena. */
const colourAt = (page, x, y) =>
  page.locator('canvas[role]').evaluate(
    (canvas, point) => {
      // Reading the game's own canvas again and again would make Chromium warn.
      const pixel = new OffscreenCanvas(1, 1).getContext('2d');
      pixel.drawImage(canvas, ...point.map((at) => -Math.round((at * canvas.width) / 960)));
      return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [x, y],
  );

async function arenaHue(page) {
  await canvasReady(page);
  const colour = await colourAt(page, 400, 20);
  return ['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))];
}

/** Whether the left paddle covers the first y, and the right paddle the second. */
async function paddlesCover(page, leftY, rightY) {
  const [left, right] = [await colourAt(page, 178, leftY), await colourAt(page, 782, rightY)];
  return [left.join() === '98,212,255', right.join() === '255,183,94'];
}

async function guessAll(page, guess) {
  for (const letter of COMMONEST_FIRST) {
    await guess(letter);
    if ((await screenText(page)).includes('Solved!')) return;
  }
  throw new Error('The word was not solved');
}

test('a match is played to its end by keyboard, and a new one begins', async () => {
  const page = await open(ADDRESS);
  let text = await screenText(page);
  while (!text.includes('wins!')) {
    expect(text).toContain('Press Space or click to start guessing');
    await page.keyboard.press(' ');
    await guessAll(page, (letter) => page.keyboard.press(letter));
    await page.keyboard.down('w');
    await page.keyboard.down('ArrowDown');
    await playUntil(page, /Guard your heart/);
    await play(page, 60);
    expect(await paddlesCover(page, 20, 580)).toEqual([true, true]);
    text = (await playUntil(page, /lost a heart|wins!/, 20_000)).texts.join('\n');
    await page.keyboard.up('w');
    await page.keyboard.up('ArrowDown');
  }
  expect((await announcements(page)).at(-1)).toMatch(/wins! Player One \d+, Player Two \d+/);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press(' ');
  expect(await screenText(page)).toMatch(/Player One\n0\npoints\n3\nPlayer Two\n0\npoints\n3/);
});

test('a screen reader can follow the guessing, and make guesses with buttons', async () => {
  const page = await open(ADDRESS, { beforeLoad: withWord('fig') });
  for (const name of ['Start', 'I', 'Z']) {
    await play(page);
    await page.getByRole('button', { name, exact: true }).press('Enter');
  }
  await play(page);
  expect(await announcements(page)).toEqual([
    expect.stringMatching(/3 letters: blank, blank, blank. Player \w+ guesses first/),
    'I is in the word. Guess again. 3 letters: blank, I, blank.',
    expect.stringMatching(/No Z, Player \w+. It is Player \w+'s turn/),
  ]);
  const board = await page.getByRole('group', { name: 'Guessing' }).ariaSnapshot();
  expect(board).toMatch(/3 letters: blank, I, blank[^]*"I, correct"[^]*"Z, wrong"/);
  expect(await axeViolations(page)).toEqual([]);
});

test('typing in a text box never plays the game', async () => {
  const page = await open(ADDRESS, { beforeLoad: withWord('ice cream') });
  await page.getByText('Words and picture').click();
  await press(page, 'Your own words');
  await page.keyboard.type(' two words');
  expect(await page.getByRole('textbox', { name: /Paste/ }).inputValue()).toContain(' two words');
  await press(page, 'Cancel');
  expect(await screenText(page)).toContain('to start guessing');

  await page.locator('canvas').click();
  await play(page);
  await page.keyboard.press('Enter');
  await page.keyboard.type('Ice Cream');
  expect(await screenText(page)).toContain('Pick a letter');
  await page.keyboard.press('Enter');
  expect(await screenText(page)).toContain('Solved!');
});

test.each([
  { width: 1024, height: 768 },
  { width: 1366, height: 650 },
])('it fits $width×$height', async (viewport) => {
  const page = await open(ADDRESS, { viewport });
  await play(page);
  const { y, height } = await page.getByRole('button', { name: 'Try' }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(viewport.height);
  expect(await overflows(page)).toBe(false);
});

describe('by touch', () => {
  const tap = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}(,|$)`) }).tap();

  async function putFingers(page, ...points) {
    const client = await page.context().newCDPSession(page);
    const box = await page.locator('canvas').boundingBox();
    const scale = box.width / 960;
    const send = (type, places) =>
      client.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: places.map(([x, y], id) => ({
          id,
          x: box.x + x * scale,
          y: box.y + y * scale,
        })),
      });
    await send(
      'touchStart',
      points.map(([x]) => [x, 300]),
    );
    await send('touchMove', points);
    await page.waitForTimeout(200);
    return () => send('touchEnd', []);
  }

  test.each([PHONE.viewport, { width: 780, height: 360 }])(
    'letters are tapped, and two fingers move both paddles, at $width×$height',
    async (viewport) => {
      const page = await open(ADDRESS, { ...PHONE, viewport, beforeLoad: withWord('ox') });
      for (const name of ['Start', 'O', 'X']) {
        await play(page);
        await tap(page, name);
      }
      await playUntil(page, /Guard your heart/);
      await putFingers(page, [300, 100], [700, 500]);
      await play(page, 40);
      expect(await paddlesCover(page, 100, 500)).toEqual([true, true]);
      expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([
        1, 0, 0,
      ]);
      expect(await overflows(page)).toBe(false);
      expect(await axeViolations(page)).toEqual([]);
    },
  );

  test('a match against the computer is played to its end on a phone', async () => {
    const page = await open(ADDRESS, { ...PHONE, beforeLoad: withWord('ox') });
    await page.getByText('Play the computer').tap();
    await page.getByLabel('Player Two', { exact: true }).selectOption('hard');
    while (!(await screenText(page)).includes('wins!')) {
      await tap(page, 'Start');
      for (const letter of 'OX') {
        await playUntil(page, /Player One\nYour turn|Solved!|Guard/);
        if ((await screenText(page)).includes('Your turn')) await tap(page, letter);
      }
      await playUntil(page, /Guard your heart/);
      const lift = await putFingers(page, [100, 20]);
      await playUntil(page, /lost a heart|wins!/, 50_000);
      await lift();
    }
    expect(await screenText(page)).toContain('Tap for a new match');
    await tap(page, 'Play again');
    expect(await screenText(page)).toContain('to start guessing');
  });
});

test('after a theme is picked with the mouse, the keys play the game', async () => {
  const page = await open(ADDRESS);
  await page.getByText('Words and picture').click();
  await page.getByLabel('Word list').click();
  await page.getByLabel('Word list').selectOption('animals');
  while (!(await screenText(page)).includes('Animals')) await page.waitForTimeout(50);
  expect(await page.locator('canvas:focus').count()).toBe(1);
  await page.reload();
  await canvasReady(page);
  expect(await screenText(page)).toContain('Animals');
});

describe("a teacher's own words", () => {
  async function openDialog(options = {}) {
    const page = await open(ADDRESS, options);
    await page.getByText('Words and picture').click();
    await press(page, 'Your own words');
    return page;
  }

  async function usePasted(page, word) {
    await page.getByLabel(/Paste a list/).fill(word);
    await press(page, 'Review');
    await press(page, 'Use 1 word');
    await canvasReady(page);
  }

  test('are reviewed, struck, played and remembered', async () => {
    const page = await openDialog();
    const csv = '\ufeffWeek three\r\n1;"Café"\r\n\r\n2;CAFÉ\r\n3;<b>bold</b>\r\n';
    await choose(page, 'Choose a file', file('words.csv', csv));
    await page.getByLabel('week three').uncheck();
    const leftOut = await page.getByRole('group', { name: 'Left out' }).textContent();
    expect(leftOut).toMatch(/symbol: “1”, “2”, “3”, “<b>bold<\/b>”Already in the list: “café”/);
    expect(await axeViolations(page)).toEqual([]);
    await press(page, 'Use 1 word');
    await canvasReady(page);
    await page.keyboard.press(' ');
    expect(await screenText(page)).toContain('Your turn to guess');

    await page.reload();
    await canvasReady(page);
    await page.keyboard.type(' e');
    expect(await screenText(page)).toContain('Class list\n_\n_\n_\nÉ');
  });

  test('are taken from one column of a sheet that is dropped on the dialog', async () => {
    const page = await openDialog();
    await drop(page, ['week.csv', 'Term,Definition\nFig,"A soft\nfruit"\nOx,Cattle\n']);
    await page.getByRole('button', { name: 'Use 2 words' }).waitFor();
    expect(await page.locator('.words label').allTextContents()).toEqual(['fig', 'ox']);
    await page.getByLabel('Take the words from').selectOption('Column B: Definition');
    expect(await axeViolations(page)).toEqual([]);
    await press(page, 'Use 2 words');
    expect(JSON.parse((await storage(page))[WORDS]).value).toEqual(['a soft fruit', 'cattle']);
    expect(await notice(page)).toBe('');
  });

  test('are not shown again by a Space after Escape', async () => {
    const page = await openDialog({ beforeLoad: withWord('fig') });
    for (const key of ['Escape', 'Space']) await page.keyboard.press(key);
    expect(await page.locator('dialog').isVisible()).toBe(false);
    expect(await screenText(page)).toContain('Your turn to guess');
  });

  test('come back for editing just as they were', async () => {
    const page = await openDialog({ beforeLoad: withWord('ready, steady') });
    await press(page, 'Review');
    expect(await page.locator('.words label').allTextContents()).toEqual(['ready, steady']);
  });

  test('stay as they were when a file is refused', async () => {
    const page = await openDialog({ beforeLoad: storing(SAMPLE) });
    for (const [refused, cause] of [
      [file('empty.txt', ''), 'is empty'],
      [file('words.xlsx', 'PK'), 'words.xlsx is not a text or CSV file'],
      [file('binary.txt', [0, 255]), 'not plain UTF-8 text'],
      [file('long.txt', madeUpWords(10_001).join()), 'limit of 10,000 words'],
      [file('large.txt', 'a'.repeat(2 ** 20 + 1)), 'limit of 1 MB'],
    ]) {
      await choose(page, 'Choose a file', refused);
      await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    }
    expect(await storage(page)).toEqual(SAMPLE);
    expect(await screenText(page)).toContain('Class list');
  });

  test.each([
    ['full', 'Storage.prototype.setItem = () => { throw new Error() }'],
    ['blocked', "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"],
  ])('can be played with storage %s, and a notice says for how long', async (_, beforeLoad) => {
    const page = await openDialog({ beforeLoad });
    await usePasted(page, 'fig');
    expect(await screenText(page)).toContain('Class list');
    expect(await notice(page)).toMatch(/full or blocked.*until the page is closed/);
  });

  test('do not overwrite a stored list that could not be read', async () => {
    const page = await openDialog({ beforeLoad: storing({ [WORDS]: '{"version":1,"va' }) });
    expect(await notice(page)).toContain('word list is damaged');
    await usePasted(page, 'fig');
    expect(Object.values(await storage(page))).toContain('{"version":1,"va');
  });
});

describe("a teacher's own picture", () => {
  function redPicture() {
    const picture = new PNG({ width: 30, height: 40 });
    picture.data.fill(Buffer.from([255, 0, 0, 255]));
    return file('red.png', PNG.sync.write(picture));
  }

  test('fills the arena, is remembered, and can be set aside and brought back', async () => {
    const page = await open(ADDRESS);
    await page.getByText('Words and picture').click();
    await choose(page, 'Your own picture', redPicture());
    await page.waitForFunction((name) => localStorage[name], PICTURE, { polling: 50 });
    expect(await arenaHue(page)).toBe('red');
    await page.reload();
    expect(await arenaHue(page)).toBe('red');
    await page.getByText('Words and picture').click();
    await press(page, 'Built-in picture');
    expect(await arenaHue(page)).toBe('blue');
    expect((await storage(page))[BUILT_IN]).toBe('{"version":1,"value":true}');
    await page.reload();
    expect(await arenaHue(page)).toBe('blue');
    await page.getByText('Words and picture').click();
    await press(page, 'Back to your picture');
    expect(await arenaHue(page)).toBe('red');
  });

  test('stays as it was when a file is refused', async () => {
    const page = await open(ADDRESS, { beforeLoad: storing(SAMPLE) });
    await page.getByText('Words and picture').click();
    for (const [refused, cause] of [
      [file('empty.png', ''), 'empty.png is empty'],
      [file('notes.png', 'some text'), 'notes.png is damaged, or not a picture'],
      [
        join(folderWith({ 'huge.jpg': Buffer.alloc(20 * 2 ** 20 + 1) }), 'huge.jpg'),
        'limit of 20 MB',
      ],
    ]) {
      await choose(page, 'Your own picture', refused);
      await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    }
    expect(await arenaHue(page)).toBe('green');
  });

  test('gives way to the built-in one if what was stored will not load', async () => {
    const items = { [PICTURE]: '{"version":1,"value":"data:image/jpeg;base64,AAAA"}' };
    const page = await open(ADDRESS, { beforeLoad: storing(items) });
    expect(await arenaHue(page)).toBe('blue');
    expect(await notice(page)).toContain('arena picture is damaged');
    expect(await storage(page)).toEqual(items);
  });
});

test('a menu that is opened and shut unchanged leaves the keys to the game', async () => {
  const page = await open(ADDRESS);
  await page.getByText('Words and picture').click();
  const menu = page.getByLabel('Word list', { exact: true });
  const chosen = await menu.inputValue();
  await menu.click();
  await page.keyboard.press('Escape');
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
  expect(await screenText(page)).not.toContain('Press Space');
  expect(await menu.inputValue()).toBe(chosen);
});

test('on a small phone, a fold-out opens in full view', async () => {
  const page = await open(ADDRESS, { ...PHONE, viewport: { width: 375, height: 667 } });
  await page.getByText('Play the computer').tap();
  await page.waitForFunction(() => document.querySelector('.stage').scrollTop > 0, null, {
    polling: 50,
  });
  const { y, height } = await page.getByLabel('Player Two', { exact: true }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(668);
  expect(
    await page.locator('.game-panel').evaluate((panel) => panel.scrollHeight - panel.clientHeight),
  ).toBe(0);
});
