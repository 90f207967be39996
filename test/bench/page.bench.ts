import { launchChromium, pageUrl } from '../browser/browser';
import { writeBarePage } from './barePage';
import { median, report } from './measure';
import { scriptTimes } from './scriptTimes';

/** At this size the arcade's canvas is 800×600, as the bare page's is. */
const VIEWPORT = { width: 1046, height: 768 };
const LOADS = 21;
const ROUNDS = 5;
const RALLY_MS = 1200;
const TABS = ['battleship', 'word-pong', 'centipede', 'pong'];

/** Runs in the page: notes when the first frame shows, and where the left paddle is drawn. */
function instrument() {
  const context = CanvasRenderingContext2D.prototype;
  const { fillText, rect } = context;
  context.fillText = function (...text) {
    context.fillText = fillText;
    // A task set now runs once the browser has laid the frame out and painted it.
    requestFrame(() => setTimeout(() => (window.firstFrameAt = performance.now())));
    return fillText.apply(this, text);
  };
  window.watchPaddle = () => {
    context.rect = function (x, y, width, height) {
      if (x === 0 && height === 100) window.paddleY = y;
      return rect.call(this, x, y, width, height);
    };
  };

  const requestFrame = window.requestAnimationFrame.bind(window);
  window.afterFrame = () => new Promise((done) => requestFrame(() => setTimeout(done)));
  window.timeFrames = async (count) => {
    const nextFrame = () => new Promise(requestFrame);
    const start = await nextFrame();
    let end = start;
    for (let frame = 0; frame < count; frame++) end = await nextFrame();
    return (1000 * count) / (end - start);
  };
}

async function open(browser, address, file?) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(instrument);
  await page.goto(pageUrl(address, file));
  return page;
}

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function firstFrame(browser, file) {
  const page = await open(browser, '', file);
  const time = await (
    await page.waitForFunction(() => window.firstFrameAt, null, { polling: 100 })
  ).jsonValue();
  await page.close();
  return time;
}

async function frameTime(browser, file, prepare?) {
  const page = await open(browser, '?seed=42', file);
  await prepare?.(page);
  const times = [];
  // Short rallies, so that the ball is always in play.
  for (let rally = 0; rally < 5; rally++) {
    for (const key of 'nt') await page.keyboard.press(key);
    times.push(median(await scriptTimes(browser, page, () => page.waitForTimeout(RALLY_MS))));
  }
  await page.close();
  return median(times.slice(1));
}

async function ratioOf(label, rounds, ours, bare, atMost) {
  const pairs = [];
  for (let round = 0; round < rounds; round++) pairs.push([await ours(), await bare()]);
  const [a, b] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  report(`${label} (${a.toPrecision(3)} ms, against ${b.toPrecision(3)})`, a / b, '×', { atMost });
}

async function keysOnNextFrame(browser) {
  const page = await open(browser, '');
  const share = await page.evaluate(async () => {
    window.watchPaddle();
    await window.timeFrames(30);
    let shown = 0;
    for (let press = 0; press < 100; press++) {
      await window.afterFrame();
      const before = window.paddleY;
      const key = press % 2 ? 'w' : 's';
      for (const type of ['keydown', 'keyup'])
        window.dispatchEvent(new KeyboardEvent(type, { key }));
      await window.afterFrame();
      if (window.paddleY !== before) shown++;
    }
    return shown;
  });
  await page.close();
  report('Keys that show on the very next frame', share, '%', { atLeast: 100 });
}

/** Keys that get each game into its liveliest screen. */
const OPENING_KEYS = {
  pong: ['t'],
  battleship: ['Enter', 'ArrowRight', 'Enter'],
  'word-pong': ['Space', ...'etaoinsrhldcumfpgwybvkxjqz'],
  centipede: ['Enter'],
};

async function slowedFrameRates(browser) {
  for (const name of TABS) {
    const page = await open(browser, `?seed=42#${name}`);
    await page.locator('canvas.p5Canvas').focus();
    for (const key of OPENING_KEYS[name]) {
      await page.keyboard.press(key);
      await page.evaluate(() => window.timeFrames(4));
    }
    await page.evaluate(() => window.timeFrames(name === 'word-pong' ? 200 : 20));
    const client = await page.context().newCDPSession(page);
    await client.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const perSecond = await page.evaluate(() => window.timeFrames(240));
    report(`${name}, with the CPU slowed four times`, perSecond, 'frames/s', { atLeast: 59 });
    await page.close();
  }
}

async function switching(browser) {
  const page = await open(browser, '');
  const client = await page.context().newCDPSession(page);
  await client.send('Performance.enable');
  async function afterSwitches(count) {
    for (let turn = 0; turn < count; turn++) {
      await page.evaluate(
        (name) => {
          location.replace(`#${name}`);
          return window.timeFrames(3);
        },
        TABS[turn % TABS.length],
      );
    }
    for (let pass = 0; pass < 2; pass++) await client.send('HeapProfiler.collectGarbage');
    const { metrics } = await client.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const before = await afterSwitches(40);
  const after = await afterSwitches(200);
  for (const [metric, label] of [
    ['JSHeapUsedSize', 'Heap'],
    ['Nodes', 'Elements'],
    ['JSEventListeners', 'Listeners'],
  ]) {
    report(`${label} after 200 more switches of game`, after[metric] / before[metric], '×', {
      atMost: 1.1,
    });
  }
  await page.close();
}

async function main() {
  const browser = await launchChromium();
  const bare = writeBarePage();
  const openAndCloseDemo = async (page) => {
    for (const name of ['Demo', 'Look inside', 'Demo']) await click(page, name);
  };
  try {
    await ratioOf(
      'First frame',
      LOADS,
      () => firstFrame(browser),
      () => firstFrame(browser, bare),
      1.15,
    );
    await ratioOf(
      'Time per frame',
      ROUNDS,
      () => frameTime(browser),
      () => frameTime(browser, bare),
      1.25,
    );
    await ratioOf(
      '…after closing the demo',
      ROUNDS,
      () => frameTime(browser, undefined, openAndCloseDemo),
      () => frameTime(browser, bare),
      1.25,
    );
    await keysOnNextFrame(browser);
    await slowedFrameRates(browser);
    await switching(browser);
  } finally {
    await browser.close();
  }
}

void main();
