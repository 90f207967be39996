import { readFileSync } from 'node:fs';
import { launchChromium, pageUrl } from './browser';
import { fixLuck } from './fixLuck';
import { watchFrames } from './watchFrames';

export const PROJECTOR = { viewport: { width: 1024, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/**
 * Gives a test file `open(address, options)`. Every page that it opens must end the test with
 * nothing in its console and no network request made. Frames pass only by `play(page, count)`,
 * unless `realTime` is set.
 */
export function useArcade() {
  let browser;
  let contexts = [];
  let complaints = [];

  beforeAll(async () => (browser = await launchChromium()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    const found = complaints;
    [contexts, complaints] = [[], []];
    expect(found).toEqual([]);
  });

  return async function open(address = '', { realTime, file, beforeLoad, ...options } = {}) {
    const context = await browser.newContext({ ...PROJECTOR, ...options });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    context.on('console', (message) => complaints.push(message.text()));
    context.on('weberror', (error) => complaints.push(String(error.error().stack)));
    context.on('request', (request) => {
      if (!/^(file|data|blob):/.test(request.url())) complaints.push(request.url());
    });
    await context.addInitScript(fixLuck);
    await context.addInitScript(watchFrames, !realTime);
    const page = await context.newPage();
    // Not sooner: the blank page that a tab starts on has no storage.
    if (beforeLoad) await context.addInitScript(beforeLoad);
    await page.goto(pageUrl(address, file));
    await page.locator('.screen canvas').first().waitFor();
    return page;
  };
}

/** Lets frames pass, and gives the text and circles that the last one drew. */
export const play = (page, frames = 1) =>
  page.evaluate((count) => window.playFrames(count), frames);

/** Lets frames pass until the canvas shows a text that matches, and gives that frame. */
export async function playUntil(page, pattern: RegExp, mostFrames = 5000) {
  const frame = await page.evaluate(
    ([source, most]) => window.playFrames(most, source),
    [pattern.source, mostFrames],
  );
  expect(frame.texts.join('\n')).toMatch(pattern);
  return frame;
}

export const announcements = (page) => page.locator('[aria-live] p').allTextContents();

export async function axeViolations(page) {
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
}

/** Whether anything makes the page itself scroll, or lies outside the window. */
export const overflows = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.body;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
  });
