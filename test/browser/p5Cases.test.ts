// Holds our p5 against the real ones. A case named `x.1.js` is for p5 1 alone, and `x.js` for both.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inVersion, pageFor } from '../runner/p5/project';
import { FIXTURES, printed } from '../runner/play';
import { launchChromium } from './browser';

const FOLDER = join(FIXTURES, 'p5-cases');
const FRAMES = 30;
/** A pixel is wrong if a level is off by more than this. Edges are smoothed a little differently. */
const TOLERANCE = 64;
const MOST_WRONG = 0.01;

const DATA = Object.fromEntries(
  readdirSync(join(FOLDER, 'data')).map((name) => [
    `data/${name}`,
    readFileSync(join(FOLDER, 'data', name)),
  ]),
);
const LISTENER = `var heard = '';
  console.log = (...values) => {
    if (!String(values[0]).includes('p5.js says')) heard += values.map(String).join(' ') + '\\n';
  };`;
let browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser.close());

describe.each([
  ['1', 'p5'],
  ['2', 'p5-2'],
])('p5 %s', (major, packageName) => {
  const ours = (sketch, options = {}) =>
    printed(inVersion(major, sketch, DATA), { frames: FRAMES, ...options });
  const cases = readdirSync(FOLDER).filter((name) => name.match(`^\\w+(\\.${major})?\\.js$`));
  const isDrawing = (name) => name.startsWith('draw');
  let page;
  afterEach(() => page.close());

  async function wait(frames) {
    for (let i = 0; i < frames; i++) await page.evaluate('new Promise(requestAnimationFrame)');
  }

  /** Every request is answered from here, so nothing reaches the network. */
  async function open(sketch) {
    const files = {
      ...DATA,
      '': `<body style="margin: 0"><script>${LISTENER}</script>${pageFor(major)}`,
      [`npm/p5@${major}/lib/p5.js`]: readFileSync(`node_modules/${packageName}/lib/p5.min.js`),
      'sketch.js': sketch,
    };
    page = await browser.newPage({ offline: true });
    await page.route('**', (route) => {
      const path = new URL(route.request().url()).pathname.slice(1);
      const contentType = { '': 'text/html; charset=utf-8', 'data/tiles.png': 'image/png' }[path];
      return route.fulfill({ status: path in files ? 200 : 404, body: files[path], contentType });
    });
    await page.goto('https://example.org/');
    await wait(FRAMES);
  }

  test.each(cases.filter((name) => !isDrawing(name)))('%s prints the same', async (name) => {
    const sketch = readFileSync(join(FOLDER, name), 'utf8');
    await open(sketch);
    expect(await ours(sketch)).toBe(await page.evaluate('heard'));
  });

  test.each(cases.filter(isDrawing))('%s looks the same', async (name) => {
    const probe = 'function keyPressed() { loadPixels(); console.log(pixels.join()); }';
    const sketch = readFileSync(join(FOLDER, name), 'utf8') + probe;
    await open(sketch);
    await page.keyboard.press('a');
    const [expected, levels] = [
      await page.evaluate('heard'),
      await ours(sketch, { keys: '1:+a' }),
    ].map((text) => text.split(',').map(Number));
    const wrong = levels.flatMap((level, i) =>
      Math.abs(level - expected[i]) > TOLERANCE ? i >> 2 : [],
    );
    expect(levels.length).toBe(expected.length);
    expect(new Set(wrong).size / (levels.length / 4)).toBeLessThan(MOST_WRONG);
  });

  const reporting = (handlers, report) =>
    `function setup() { createCanvas(99, 99).mousePressed(() => console.log('canvas')); }
    function draw() {}
    ${handlers.map((name) => `function ${name}(event) { console.log('${name}', ${report}); }`).join('\n')}`;

  test('keys are reported alike', async () => {
    const sketch = reporting(
      ['keyPressed', 'keyReleased', 'keyTyped'],
      `key, keyCode, window.code, event.key, event.code, event.keyCode, keyIsPressed,
      [87, 'w', 'KeyW', UP_ARROW].map((each) => keyIsDown(each)).join()`,
    );
    const events =
      '+w +ArrowUp -w -ArrowUp +T -T +t -t +t -t +Enter -Enter +; -; +Shift -Shift'.split(' ');
    await open(sketch);
    for (const event of events)
      await page.keyboard[event[0] === '+' ? 'down' : 'up'](event.slice(1));
    const keys = events
      .map(
        (event) =>
          `1:${event.replace('Arrow', '').replace(/\w{2,}/, (name) => name.toUpperCase())}`,
      )
      .join();
    expect(await ours(sketch, { keys })).toBe(await page.evaluate('heard'));
  });

  test.each([
    'mouseMoved mouseDragged mousePressed mouseReleased mouseClicked mouseWheel',
    'touchStarted touchMoved touchEnded mouseClicked',
  ])('the mouse is reported alike to %s', async (handlers) => {
    const sketch = reporting(
      handlers.split(' '),
      'mouseX, mouseY, pmouseX, movedX, mouseIsPressed, JSON.stringify(mouseButton), event.delta',
    );
    await open(sketch);
    const { mouse } = page;
    const steps = {
      move20x30: () => mouse.move(20, 30),
      move25x30: () => mouse.move(25, 30),
      press25x30: () => mouse.down(),
      move40x50: () => mouse.move(40, 50),
      release40x50: () => mouse.up(),
      rightpress40x50: () => mouse.down({ button: 'right' }),
      rightrelease40x50: () => mouse.up({ button: 'right' }),
      wheel1: () => mouse.wheel(0, 100),
      move150x50: () => mouse.move(150, 50),
    };
    for (const step of Object.values(steps)) {
      await step();
      await wait(4);
    }
    const keys = Object.keys(steps)
      .map((step, i) => `${i + 1}:${step}`)
      .join();
    expect(await ours(sketch, { keys })).toBe(await page.evaluate('heard'));
  });

  test('every public name works, or is called our gap', async () => {
    await open('');
    const all = await page.evaluate('Object.getOwnPropertyNames(p5.prototype)');
    // p5 2 lists together the names that mean something only inside a shader.
    const [first, last] = ['discard', 'uniformStorage'].map((name) => all.indexOf(name));
    const names = all.filter((name, i) => !name.startsWith('_') && (i < first || i > last));
    expect(names.length).toBeGreaterThan(400);
    const lacking = `${JSON.stringify(names)}.filter((name) => !(name in window)).join(' ')`;
    expect(await ours(`function setup() { print(${lacking}); }`)).toBe('\n');
  });
});
