// Jumps in a long match are timed in replay.bench.ts, with the other games'.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { FOR_BROWSER } from '../../tools/bundling';
import { launchChromium, pageUrl } from '../browser/browser';
import { watchFrames } from '../browser/watchFrames';
import { keepCrowded } from '../games/centipede/crowd';
import { started } from '../games/centipede/scene';
import { median, millisecondsOf, percentile, report } from './measure';
import { scriptTimes } from './scriptTimes';

const PAGE = 'dist/bench/centipede.html';
const VIEWPORT = { width: 1024, height: 768 };
const TIMED_FRAMES = 1200;
/** A head makes one choice in this many frames, so they are timed together. */
const FRAMES_PER_CELL = 4;

/** The rules' microseconds a frame, with `crowding` times 100 mushrooms and 4 heads. */
function costOfRules(crowding: number) {
  const game = started();
  const moves = Array.from({ length: 300 }, () => {
    let milliseconds = 0;
    for (let frame = 0; frame < FRAMES_PER_CELL; frame++) {
      keepCrowded(game, 100 * crowding, 4 * crowding);
      game.events.length = 0;
      milliseconds += millisecondsOf(() => game.step());
    }
    return milliseconds;
  });
  return (1000 * median(moves)) / FRAMES_PER_CELL;
}

function growthOfRules() {
  const rounds = Array.from({ length: 7 }, () => [1, 3, 8].map(costOfRules));
  const [sparse, crowded, packed] = [0, 1, 2].map((i) => median(rounds.map((round) => round[i])));
  report('Rules alone, a frame of the crowded field', crowded, 'µs');
  report('Cost of the rules with 8 times the mushrooms and heads', packed / sparse, '×', {
    atMost: 8,
  });
}

async function writePage() {
  const entryPoints = ['test/games/centipede/benchPage.ts'];
  await build({ ...FOR_BROWSER, entryPoints, outfile: 'dist/bench/centipedePage.js' });
  const style = '<link rel="stylesheet" href="../arcade.css">';
  const scripts = '<script src="centipedePage.js"></script><script src="../p5.js"></script>';
  const body = `<header></header><main></main>${scripts}`;
  writeFileSync(PAGE, `<!doctype html><meta charset="utf-8">${style}${body}`);
}

async function open(browser, byHand = false) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  if (byHand) await page.addInitScript(watchFrames, true);
  await page.goto(pageUrl('', PAGE));
  await page.locator('canvas').waitFor();
  return page;
}

async function crowdedFrames(browser) {
  const page = await open(browser);
  await page.evaluate(() => window.playCrowded(120));
  const times = await scriptTimes(browser, page, () =>
    page.evaluate((frames) => window.playCrowded(frames), TIMED_FRAMES),
  );
  await page.close();

  report(`Crowded field: script time, median of ${times.length} frames`, median(times), 'ms', {
    atMost: 2,
  });
  report('Crowded field: 99th percentile', percentile(times, 0.99), 'ms', { atMost: 4 });
}

async function memory(browser) {
  const page = await open(browser, true);
  const client = await page.context().newCDPSession(page);
  async function heapAfter(minutes: number) {
    await page.evaluate((count) => window.playMinutes(count), minutes);
    for (let pass = 0; pass < 2; pass++) await client.send('HeapProfiler.collectGarbage');
    return (await client.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  const [before, after] = [await heapAfter(10), await heapAfter(60)];
  await page.close();
  const label = `Heap after an hour more (${after.toFixed(2)} MB, against ${before.toFixed(2)})`;
  report(label, after / before, '×', { atMost: 1.05 });
}

async function main() {
  growthOfRules();
  await writePage();
  const browser = await launchChromium();
  try {
    await crowdedFrames(browser);
    await memory(browser);
  } finally {
    await browser.close();
  }
}

void main();
