import { buildSync } from 'esbuild';
import { PNG } from 'pngjs';
import { caseNames, playCase } from '../runner/play';
import { expectLikeRecording } from '../runner/processing/likeness';
import { launchChromium } from './browser';

let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  const { outputFiles } = buildSync({
    entryPoints: ['src/runner/drawing/paint.ts'],
    bundle: true,
    external: ['@napi-rs/canvas'],
    write: false,
    globalName: 'painter',
  });
  await page.addScriptTag({ content: outputFiles[0].text });
});

afterAll(() => browser.close());

async function painted(drawings) {
  // Playwright does not know jest's typed arrays.
  const json = JSON.stringify(drawings, (key, value) => (key === 'pixels' ? [...value] : value));
  const url = await page.evaluate((json) => {
    const drawings = JSON.parse(json, (key, value) =>
      key === 'pixels' ? new Uint8ClampedArray(value) : value,
    );
    const { width, height } = drawings[0];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    context.fillStyle = '#ccc';
    context.fillRect(0, 0, width, height);
    for (const { shapes } of drawings) globalThis.painter.paint(context, shapes);
    return canvas.toDataURL();
  }, json);
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
}

test.each(caseNames().filter((name) => name.startsWith('Picture')))(
  '%s looks as it does in Processing 4',
  async (name) => {
    const { drawings } = await playCase(name);
    const hasText = drawings[0].shapes.some(({ kind }) => kind === 'text');
    expectLikeRecording(await painted(drawings), name, hasText);
  },
);
