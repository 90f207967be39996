import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { PNG } from 'pngjs';
import { caseNames, CASES, playCase } from '../runner/play';
import { launchChromium } from './browser';

/** A level may be this far outside the range of the levels round the same place in the other picture. */
const TOLERANCE = 40;
/** Letters have other shapes in a browser's font. */
const MOST_WRONG = { shapes: 0.001, text: 0.015 };

let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  const { outputFiles } = buildSync({
    entryPoints: ['src/runner/drawing/paint.ts'],
    bundle: true,
    write: false,
    globalName: 'painter',
  });
  await page.addScriptTag({ content: outputFiles[0].text });
});

afterAll(() => browser.close());

async function painted(drawings) {
  const url = await page.evaluate((drawings) => {
    const { width, height } = drawings[0];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    context.fillStyle = '#ccc';
    context.fillRect(0, 0, width, height);
    for (const { shapes } of drawings) globalThis.painter.paint(context, shapes);
    return canvas.toDataURL();
  }, drawings);
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
}

/** The share of one picture's pixels that no smoothing of the other's edges could give. */
function shareWrong(picture: PNG, other: PNG) {
  const { width, height } = picture;
  const level = ({ data }, x, y, channel) => data[4 * (y * width + x) + channel];
  const around = (at, size) => [Math.max(at - 1, 0), at, Math.min(at + 1, size - 1)];
  let wrong = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isOff = (channel) => {
        const near = around(y, height).flatMap((j) =>
          around(x, width).map((i) => level(other, i, j, channel)),
        );
        const own = level(picture, x, y, channel);
        return own < Math.min(...near) - TOLERANCE || own > Math.max(...near) + TOLERANCE;
      };
      if ([0, 1, 2].some(isOff)) wrong++;
    }
  }
  return wrong / (width * height);
}

test.each(caseNames().filter((name) => name.startsWith('Picture')))(
  '%s looks as it does in Processing 4',
  async (name) => {
    const { drawings } = await playCase(name);
    const ours = await painted(drawings);
    const theirs = PNG.sync.read(readFileSync(join(CASES, name, 'expected.png')));
    expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);

    const hasText = drawings[0].shapes.some(({ kind }) => kind === 'text');
    const mostWrong = hasText ? MOST_WRONG.text : MOST_WRONG.shapes;
    expect(shareWrong(ours, theirs)).toBeLessThan(mostWrong);
    expect(shareWrong(theirs, ours)).toBeLessThan(mostWrong);
  },
);
