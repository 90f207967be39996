// Holds our p5 against the real one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIXTURES, p5, play, printed } from '../runner/play';
import { launchChromium } from './browser';

const FOLDER = join(FIXTURES, 'p5-cases');
const FRAMES = 10;
let browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser.close());

async function openInRealP5(sketch: string) {
  const page = await browser.newPage();
  const library = readFileSync(require.resolve('p5/lib/p5.min.js'), 'utf8');
  const listener = `var heard = ''; console.log = (...values) => { heard += values.join(' ') + '\\n'; };`;
  await page.setContent(
    [listener, library, sketch].map((code) => `<script>${code}</script>`).join(''),
  );
  for (let frame = 0; frame < FRAMES; frame++)
    await page.evaluate('new Promise(requestAnimationFrame)');
  return page;
}

test.each(readdirSync(FOLDER))('%s prints what it does in p5', async (name) => {
  const sketch = readFileSync(join(FOLDER, name), 'utf8');
  const page = await openInRealP5(sketch);
  expect(await printed(p5(sketch), { frames: FRAMES })).toBe(await page.evaluate('heard'));
});

test('keys and clicks are reported as they are in p5', async () => {
  const handlers = 'keyPressed keyReleased keyTyped mousePressed mouseReleased mouseClicked'.split(
    ' ',
  );
  const report =
    'key, keyCode, keyIsPressed, keyIsDown(87), keyIsDown(UP_ARROW), mouseX, mouseIsPressed, mouseButton';
  const sketch = `function setup() { createCanvas(99, 99).position(0, 0); }
    ${handlers.map((name) => `function ${name}() { console.log('${name}', ${report}); }`).join('\n')}`;
  const page = await openInRealP5(sketch);
  const events = [
    '+w',
    '+w',
    '+ArrowUp',
    '-w',
    '-ArrowUp',
    '+T',
    '-T',
    '+t',
    '-t',
    '+t',
    '-t',
    '+Enter',
    '-Enter',
    '+;',
    '-;',
  ];
  for (const event of events) await page.keyboard[event[0] === '+' ? 'down' : 'up'](event.slice(1));
  await page.mouse.click(20, 30);
  const keys = [...events, 'click20x30'].map((event) => `1:${event}`).join();
  expect(await printed(p5(sketch), { keys })).toBe(await page.evaluate('heard'));
});

test('every public name of p5 works, or is called our gap', async () => {
  const page = await openInRealP5('');
  const names = await page.evaluate(
    'Object.keys(p5.prototype).filter((name) => !name.startsWith("_"))',
  );
  expect(names.length).toBeGreaterThan(400);
  const sketch = `function setup() { print(${JSON.stringify(names)}.filter((name) => !(name in window)).join(' ')); }`;
  expect((await play(p5(sketch))).output).toBe('\n');
});
