import { announcements, axeViolations, play, useArcade } from './arcade';
import { press } from './files';

const open = useArcade();
const TITLES = ['Battleship', 'Word Pong', 'Centipede', 'Pong'];

async function goToTab(page, name) {
  await page.getByRole('link', { name, exact: true }).click();
  await expectTab(page, name);
}

async function expectTab(page, name) {
  await page.locator('a[aria-current=page]', { hasText: new RegExp(`^${name}$`) }).waitFor();
  await page.locator('canvas[role]').waitFor();
  await play(page, 2);
}

async function windowListeners(page) {
  const client = await page.context().newCDPSession(page);
  const { result } = await client.send('Runtime.evaluate', { expression: 'window' });
  const { listeners } = await client.send('DOMDebugger.getEventListeners', {
    objectId: result.objectId,
  });
  // p5 listens for `load` only in the page's first sketch.
  return listeners.flatMap(({ type }) => (type === 'load' ? [] : type)).sort();
}

test('switching tabs leaves no canvas, listener or held key behind, and Back works', async () => {
  const page = await open('#pong');
  await press(page, 'Sound');
  await press(page, 'Sound');
  const opening = await page
    .locator('canvas')
    .evaluate((canvas) => (window.playFrames(1), canvas.toDataURL()));
  // By now Playwright has added its own.
  const listeners = await windowListeners(page);

  await page.keyboard.down('w');
  for (const title of TITLES) await goToTab(page, title);
  expect(await page.locator('canvas').count()).toBe(1);
  expect(await windowListeners(page)).toEqual(listeners);
  expect(await page.locator('canvas').evaluate((canvas) => canvas.toDataURL())).toBe(opening);

  await page.goBack();
  await expectTab(page, 'Centipede');
  expect(await page.title()).toMatch(/^Centipede/);
});

test('a tab that is left while it is still loading leaves nothing behind', async () => {
  const page = await open('#pong');
  await press(page, 'Demo');
  const listeners = await windowListeners(page);
  await page.evaluate(() => {
    for (const name of ['word-pong', 'pong']) {
      location.hash = name;
      window.dispatchEvent(new HashChangeEvent('hashchange'));
    }
  });
  await page.waitForTimeout(1500);
  expect(await page.locator('canvas').count()).toBe(1);
  expect(await windowListeners(page)).toEqual(listeners);
});

test.each(TITLES)(
  '%s has a described canvas, and no axe violation with the demo open',
  async (title) => {
    const page = await open();
    await goToTab(page, title);
    await press(page, 'Demo');
    await play(page);
    expect((await page.locator('canvas').getAttribute('aria-label')).length).toBeGreaterThan(40);
    expect(await axeViolations(page)).toEqual([]);
  },
);

test.each(['mouse', 'keyboard'])(
  'Space in a game does not press the button last used by %s',
  async (how) => {
    const page = await open('#centipede');
    const sound = page.getByRole('button', { name: 'Sound' });
    await (how === 'mouse' ? sound.click() : sound.press('Enter'));
    await page.keyboard.press('Space');
    expect(await sound.getAttribute('aria-pressed')).toBe('true');
  },
);

test('Tab reaches a control, shows its focus, and Space then presses it', async () => {
  const page = await open('#centipede');
  const demo = page.getByRole('button', { name: 'Demo', exact: true });
  for (let presses = 0; presses < TITLES.length + 2; presses++) await page.keyboard.press('Tab');
  expect(await demo.evaluate((button) => getComputedStyle(button).outlineStyle)).toBe('solid');
  await page.keyboard.press('Space');
  expect(await demo.getAttribute('aria-pressed')).toBe('true');
});

test('with reduced motion, Game Over does not slide', async () => {
  const page = await open('?seed=42', { reducedMotion: 'reduce' });
  await press(page, 'Demo');
  await press(page, 'Try a value');
  await page.getByLabel('Lives', { exact: true }).fill('1');
  await press(page, 'Try a value');
  await page.waitForTimeout(300); // The canvas takes its new size with the browser's next frame.
  await page.keyboard.press('t');
  const [first, later] = await page
    .locator('canvas')
    .evaluate((canvas) =>
      [() => window.playFrames(2000, 'Game Over'), () => window.playFrames(60)].map(
        (step) => (step(), canvas.toDataURL()),
      ),
    );
  expect((await announcements(page)).at(-1)).toMatch(/Game Over/);
  expect(first === later).toBe(true);
});

describe('sound', () => {
  const beforeLoad = () => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.tones++;
      start.apply(this, when);
    };
  };
  const tones = (page) => page.evaluate(() => window.tones);

  test('is off until switched on, is remembered, and is silent while scrubbing', async () => {
    const page = await open('?seed=42', { beforeLoad });
    await page.keyboard.press('t');
    await play(page, 90);
    expect(await tones(page)).toBe(0);

    await press(page, 'Sound');
    await page.reload();
    await page.keyboard.press('t');
    await play(page, 90);
    expect(await tones(page)).toBe(2);

    await press(page, 'Demo');
    for (const frame of ['0', '90']) await page.getByRole('slider').fill(frame);
    await play(page, 5);
    expect(await tones(page)).toBe(2);
  });

  test('version 1 of the preferences still opens', async () => {
    const page = await open('', {
      beforeLoad: () =>
        localStorage.setItem('classroom-arcade.preferences', '{"version":1,"sound":true}'),
    });
    expect(await page.getByRole('button', { name: 'Sound', pressed: true }).count()).toBe(1);
  });

  test('preferences that cannot be read are kept aside', async () => {
    const page = await open('', {
      beforeLoad: () => localStorage.setItem('classroom-arcade.preferences', '{"vers'),
    });
    await press(page, 'Sound');
    expect(await page.evaluate(() => Object.values(localStorage).sort())).toEqual([
      '{"vers',
      '{"version":1,"sound":true}',
    ]);
  });
});

test('blocked storage stops no game', async () => {
  const page = await open('', {
    beforeLoad: () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
  });
  await press(page, 'Sound');
  for (const title of TITLES) await goToTab(page, title);
  expect((await play(page)).texts).toContain('Press T to start');
});

test('a canvas that changes size keeps the focus, and is drawn sharp', async () => {
  const page = await open();
  await page.locator('canvas').focus();
  await page.setViewportSize({ width: 900, height: 560 });
  await page.waitForFunction(
    () => {
      window.playFrames(1);
      const { width, clientWidth } = document.querySelector('canvas');
      return width === clientWidth && width < 700;
    },
    null,
    { polling: 50 },
  );
  expect(await page.locator('canvas:focus').count()).toBe(1);
});
