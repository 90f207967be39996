import { readFileSync } from 'node:fs';
import { launchChromium, pageUrl } from '../browser/browser';
import { median, percentile, report } from './measure';

const LINES = 300;
const EDITS = 15;
const STEPS = 60;
const FRAME_MS = 1000 / 60;

/** The model Pong, with enough small functions after it to make 300 lines. */
function longPong() {
  const lines = readFileSync('sketch/original/Pong/Pong.pde', 'utf8').trimEnd().split('\n');
  while (lines.length < LINES)
    lines.push(`float scaled${lines.length}(float x) { return x * ballX + ${lines.length}; }`);
  return lines.join('\n');
}

/** Runs in the page. A frame of the sketch is on the canvas once its picture has been drawn there. */
function instrument() {
  const context = ImageBitmapRenderingContext.prototype;
  const { transferFromImageBitmap } = context;
  window.shown = 0;
  context.transferFromImageBitmap = function (image) {
    transferFromImageBitmap.call(this, image);
    if (!image) return;
    window.shown++;
    window.onShown?.();
  };
  const pressButton = (label) =>
    [...document.querySelectorAll('button')].find((each) => each.textContent === label).click();
  window.timeToPicture = (label) =>
    new Promise((done) => {
      const start = performance.now();
      window.onShown = () => done(performance.now() - start);
      pressButton(label);
    });
}

async function main() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.addInitScript(instrument);
  await page.goto(pageUrl('?seed=42#workbench'));
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(longPong());

  const runs = [];
  for (let edit = 0; edit < EDITS; edit++) {
    // Paused, so that the next picture is that of the new code.
    await press('Pause');
    await page.locator('.cm-content').focus();
    await page.keyboard.insertText(` int added${edit};`);
    await page.waitForTimeout(300);
    runs.push(await page.evaluate(() => window.timeToPicture('Run')));
    await page.getByTitle(`Plot added${edit}`, { exact: true }).waitFor();
  }
  report(`From Run to the first frame of ${LINES} edited lines`, median(runs), 'ms', {
    atMost: 150,
  });

  for (const name of [/^ballY/, /^trailX/]) await page.getByRole('button', { name }).click();
  await page.locator('canvas').click();
  const rates = [];
  for (let rally = 0; rally < 5; rally++) {
    for (const key of 'nt') await page.keyboard.press(key);
    rates.push(
      await page.evaluate(async () => {
        const [start, before] = [performance.now(), window.shown];
        await new Promise((done) => setTimeout(done, 1500));
        return (1000 * (window.shown - before)) / (performance.now() - start);
      }),
    );
  }
  report('Pong with an array open and a plot', Math.round(median(rates)), 'frames/s', {
    atLeast: 60,
  });

  await press('Pause');
  const steps = [];
  for (let step = 0; step < STEPS; step++) {
    await page.waitForTimeout(40 + (step % 17));
    steps.push(await page.evaluate(() => window.timeToPicture('Step back')));
  }
  report('A step back, median', median(steps), 'ms', { atMost: Number(FRAME_MS.toFixed(1)) });
  report('A step back, 95th percentile', percentile(steps, 0.95), 'ms');
  await browser.close();
}

void main();
