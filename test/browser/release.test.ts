// The addresses of release 1.0.0, and all that it stored, still open in the page.
import { readFileSync } from 'node:fs';
import { HERE, readJson, REPLAYS } from '../fixtures/release/probes';
import { play, useArcade } from './arcade';
import { drop, press } from './files';

const open = useArcade();
const STORED = readJson(`${HERE}/storage.json`);
const TABS = {
  pong: 'Pong',
  battleship: 'Battleship',
  'word-pong': 'Word Pong',
  centipede: 'Centipede',
};

const currentTab = (page) => page.locator('nav [aria-current=page]').textContent();
const alerts = async (page) => (await page.getByRole('alert').allTextContents()).join('');
const isPressed = (page, name) =>
  page.getByRole('button', { name, exact: true }).getAttribute('aria-pressed');
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function savedReplay(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save replay')]);
  return { name: download.suggestedFilename(), replay: readJson(await download.path()) };
}

/** The match on screen, as the replay that it saves. */
async function matchOnScreen(page) {
  await press(page, 'Demo');
  return (await savedReplay(page)).replay;
}

describe('addresses', () => {
  test.each(Object.entries(TABS))('?seed=42#%s opens that game on that seed', async (game, tab) => {
    const page = await open(`?seed=42#${game}`);
    expect([await currentTab(page), await alerts(page)]).toEqual([tab, '']);
    expect(await matchOnScreen(page)).toMatchObject({ game, seed: 42 });
  });

  test.each([
    ['', { game: 'pong' }],
    ['#Word-Pong', { game: 'word-pong' }],
    ['?seed=-7', { game: 'pong', seed: -7 }],
    ['?seed=999999999999999#centipede', { game: 'centipede', seed: 999_999_999_999_999 }],
  ])('"%s" opens %j', async (address, match) => {
    const page = await open(address);
    expect(await alerts(page)).toBe('');
    expect(await matchOnScreen(page)).toMatchObject(match);
  });

  test.each([
    ['#chess', 'chess'],
    ['?seed=soon#pong', 'soon'],
  ])('%s opens Pong, with a notice', async (address, word) => {
    const page = await open(address);
    expect(await currentTab(page)).toBe('Pong');
    expect(await alerts(page)).toContain(word);
  });

  test('#compare opens Pong beside a sketch', async () => {
    const page = await open('?seed=42#compare');
    await page.locator('canvas').nth(1).waitFor();
    expect([await currentTab(page), await isPressed(page, 'Compare')]).toEqual(['Pong', 'true']);
    expect((await savedReplay(page)).replay).toMatchObject({ game: 'pong', seed: 42 });
  });

  test('the single file follows its address, also when that changes', async () => {
    const page = await open('?seed=42#battleship', { file: 'dist/classroom-arcade.html' });
    expect(await currentTab(page)).toBe('Battleship');
    await page.evaluate(() => (location.hash = 'centipede'));
    await page.locator('nav [aria-current=page]', { hasText: 'Centipede' }).waitFor();
    expect(await matchOnScreen(page)).toMatchObject({ game: 'centipede', seed: 42 });
  });
});

test.each(Object.entries(REPLAYS))('the replay of %s opens whole', async (_, file) => {
  const sample = readJson(file);
  const page = await open();
  await drop(page, ['sample.json', readFileSync(file)]);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.waitFor();
  await play(page);
  expect(await timeline.getAttribute('max')).toBe(String(sample.frames));
  expect([await currentTab(page), await alerts(page)]).toEqual([TABS[sample.game], '']);

  const { name, replay } = await savedReplay(page);
  expect(name).toBe(`${sample.game}-${sample.seed}.replay.json`);
  expect(replay).toMatchObject({ ...sample, version: expect.any(Number) });
});

describe("the browser's storage", () => {
  // The script also runs in the blank page that a tab begins with, which has no storage.
  const openWith = (address, items = STORED) =>
    open(address, {
      beforeLoad: `if (location.protocol === 'file:') Object.assign(localStorage, ${JSON.stringify(items)})`,
    });

  async function expectNothingLost(page) {
    expect(await alerts(page)).toBe('');
    expect(Object.keys(await storage(page)).filter((name) => /unreadable/.test(name))).toEqual([]);
  }

  test('keeps the sound on', async () => {
    const page = await openWith('#pong');
    expect(await isPressed(page, 'Sound')).toBe('true');
    await expectNothingLost(page);
  });

  test("keeps Word Pong's words and picture", async () => {
    const page = await openWith('?seed=1#word-pong');
    while ((await play(page)).texts.length === 0) await page.waitForTimeout(50);
    const [red, green, blue] = await page.locator('.screen canvas').evaluate((canvas) => {
      const pixel = new OffscreenCanvas(1, 1).getContext('2d');
      pixel.drawImage(canvas, -Math.round(canvas.width * 0.42), -Math.round(canvas.height * 0.03));
      return [...pixel.getImageData(0, 0, 1, 1).data];
    });
    expect(red).toBeGreaterThan(2 * Math.max(green, blue));

    const { value: words } = JSON.parse(STORED['classroom-arcade.word-pong.words']);
    expect(words).toHaveLength(3);
    expect((await matchOnScreen(page)).settings).toMatchObject({ topic: 'Class list', words });
    await expectNothingLost(page);
  });

  test.each([
    ['mixed', 'Any theme'],
    ['programming', 'Programming'],
    ['animals', 'Animals'],
    ['science', 'Science and space'],
    ['food', 'Food'],
    ['earth', 'Our planet'],
  ])("keeps Word Pong's theme %s", async (theme, topic) => {
    const list = `{"version":1,"value":"${theme}"}`;
    const page = await openWith('#word-pong', {
      ...STORED,
      'classroom-arcade.word-pong.list': list,
    });
    expect((await matchOnScreen(page)).settings.topic).toBe(topic);
    await expectNothingLost(page);
  });

  test.each(['Course', 'Arcade'])("keeps Centipede's scores by the %s rules", async (rules) => {
    const { scores } = JSON.parse(
      STORED[`classroom-arcade.centipede-scores.${rules.toLowerCase()}`],
    );
    const page = await openWith('#centipede');
    await press(page, rules);
    await play(page, 2);
    const shown = await page.locator('li b').allTextContents();
    expect(shown.map(Number)).toEqual(scores.map(({ score }) => score));
    await expectNothingLost(page);
  });
});
