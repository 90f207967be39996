import { launchChromium, pageUrl } from '../browser/browser';
import { writeBarePage } from './barePage';
import { median, report } from './measure';
import { scriptTimesOfEach } from './scriptTimes';

/** At this size the arcade's canvas is 800×600, as the bare page's is. */
const VIEWPORT = { width: 1046, height: 768 };
const LOADS = 41;
const RALLIES = 20;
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

async function firstFrames(browser, bare) {
  const [ours, bares] = [[], []];
  for (let load = 0; load < LOADS; load++) {
    ours.push(await firstFrame(browser));
    bares.push(await firstFrame(browser, bare));
  }
  reportRatio('First frame', ours, bares, 1.05);
}

/** The three pages play at the same time, so that whatever else the machine does slows them alike. */
async function frameTimes(browser, bare) {
  const pages = [];
  for (const file of [bare, undefined, undefined])
    pages.push(await open(browser, '?seed=42', file));
  for (const name of ['Demo', 'Look inside', 'Demo']) await click(pages[2], name);
  const rallies = [];
  // Short rallies, so that the ball is always in play.
  for (let rally = 0; rally <= RALLIES; rally++) {
    await Promise.all(pages.map((page) => page.keyboard.type('nt')));
    rallies.push(await scriptTimesOfEach(browser, pages, () => pages[0].waitForTimeout(RALLY_MS)));
  }
  const [bares, fresh, afterDemo] = pages.map((_, i) => rallies.slice(1).flatMap((all) => all[i]));
  reportRatio('Time per frame', fresh, bares, 1.25);
  reportRatio('…after closing the demo', afterDemo, bares, 1.25);
  await Promise.all(pages.map((page) => page.close()));
}

function reportRatio(label, ours, bares, atMost) {
  const [a, b] = [median(ours), median(bares)];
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

/** For each screen: its game, the keys that lead to it, and the frames to wait for it. */
const SCREENS = {
  Pong: ['pong', ['t'], 20],
  Battleship: ['battleship', ['Enter', 'ArrowRight', 'Enter'], 20],
  "Word Pong's guessing": ['word-pong', ['Space', ...'zqxjet'], 20],
  "Word Pong's rally": ['word-pong', ['Space', ...'etaoinsrhldcumfpgwybvkxjqz'], 200],
  Centipede: ['centipede', ['Enter'], 20],
};

async function slowedFrameRates(browser) {
  for (const [name, [game, keys, frames]] of Object.entries(SCREENS)) {
    const page = await open(browser, `?seed=42#${game}`);
    await page.locator('canvas[role]').focus();
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.evaluate(() => window.timeFrames(4));
    }
    await page.evaluate((count) => window.timeFrames(count), frames);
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
  try {
    await firstFrames(browser, bare);
    await frameTimes(browser, bare);
    await keysOnNextFrame(browser);
    await slowedFrameRates(browser);
    await switching(browser);
  } finally {
    await browser.close();
  }
}

void main();
