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

test.each(caseNames().filter((name) => name.startsWith('Picture')))(
  '%s looks as it does in Processing 4',
  async (name) => {
    const { drawings } = await playCase(name);
    const hasText = drawings[0].shapes.some(({ kind }) => kind === 'text');
    expectLikeRecording(await painted(drawings), name, hasText);
  },
);
