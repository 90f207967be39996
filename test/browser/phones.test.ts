// Every view can be used on a small phone, either way up.
import { PHONE, play, playUntil, useArcade } from './arcade';
import { press } from './files';

const open = useArcade();

/** The buttons that lead from each of a game's views to the next. */
const VIEWS = {
  pong: [[], ['Demo', 'Look inside'], ['Assignment', 'Key interference'], ['Try a value']],
  battleship: [[], ['Fleet'], ['Demo', 'Look inside']],
  'word-pong': [[], ['Your own words'], ['Cancel', 'Demo', 'Look inside']],
  centipede: [[], ['Demo', 'Look inside']],
  compare: [[], ['Sources'], ['Assignment', 'Key interference']],
  workbench: [[]],
};
const SIZES = [
  [802, 293],
  [568, 280],
  [667, 340],
  [320, 568],
];

/** Runs in the page. Gives what is wrong with the view: each control is scrolled to, and aimed at. */
function faults(lowestCanvas) {
  const found = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  for (const box of shown('.panel, .stage, .bench')) {
    const isPanel = box.matches('.panel');
    if (box.scrollWidth > box.clientWidth + 1) found.push(`${box.className} is too wide`);
    if (isPanel && box.scrollHeight > box.clientHeight + 1) found.push(`${box.className} is cut`);
  }
  const within = document.querySelector('dialog[open]') ? 'dialog' : 'body';
  for (const control of shown(`${within} :is(a, summary, :enabled:not(option))`)) {
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const isWhole = x >= -1 && x + width <= innerWidth + 1 && y + height <= innerHeight + 1;
    if (!isWhole || !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      found.push(`${control.textContent} is out of reach`);
    }
  }
  if (document.body.scrollTop + document.body.scrollLeft > 0) found.push('the page has scrolled');
  if (document.querySelector('canvas').getBoundingClientRect().height < lowestCanvas)
    found.push('canvas');
  return found;
}

test.each(Object.entries(VIEWS))('each view of %s is whole and in reach', async (game, views) => {
  const page = await open(`#${game}`, PHONE);
  await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  for (const buttons of views) {
    for (const name of buttons) await press(page, name);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.locator('canvas[role]').last().waitFor();
      await play(page, 2);
      const view = `${buttons} at ${width}×${height}`;
      expect([view, ...(await page.evaluate(faults, game === 'compare' ? 110 : 170))]).toEqual([
        view,
      ]);
    }
  }
});

test.each(
  [
    ['compare', ['Start'], 'canvas, .touch-pad button'],
    ['pong', ['Demo', 'Assignment', /3\. Trail/], 'canvas, .caption'],
    ['compare', ['Assignment', /3\. Trail/], 'canvas, .caption'],
    [
      'workbench',
      [],
      'canvas, .run-tools button, .code-card',
      [
        [802, 293],
        [568, 280],
      ],
    ],
  ].map(
    ([
      view,
      buttons,
      parts,
      sizes = [
        [802, 293],
        [320, 568],
      ],
    ]) => [view, buttons, parts, sizes],
  ),
)('%s after %p shows %s together', async (view, buttons, parts, sizes) => {
  for (const [width, height] of sizes) {
    const page = await open(`#${view}`, { ...PHONE, viewport: { width, height } });
    for (const name of buttons) await press(page, name);
    await play(page, 2);
    const top = (await page.locator('main').boundingBox()).y;
    const boxes = await page
      .locator(parts)
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(1);
    expect(boxes.filter((box) => box.top < top || box.bottom > height || !box.height)).toEqual([]);
    await page.close();
  }
});

test("Fleet's cells use the width of a small phone, with Rotate in view", async () => {
  const page = await open('#battleship', { ...PHONE, viewport: { width: 320, height: 568 } });
  await press(page, 'Fleet');
  await play(page, 2);
  const canvas = await page.locator('canvas').boundingBox();
  expect((42 * canvas.width) / 470).toBeGreaterThanOrEqual(24);
  const { y, height } = await page.getByRole('button', { name: 'Rotate' }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(568);
});

test('no canvas names a key where there are none', async () => {
  const pong = await open('?seed=42', PHONE);
  expect((await play(pong)).texts).toContain('Tap Start');
  await press(pong, 'Start');
  await playUntil(pong, /Tap Continue/);
  await playUntil(await open('#word-pong', PHONE), /Tap to start guessing/);
});
