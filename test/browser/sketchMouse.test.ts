import { mkdirSync, readFileSync } from 'node:fs';
import { play, useArcade } from './arcade';
import { choose, drop, press } from './files';

const open = useArcade();
const BREAKOUT = 'test/fixtures/breakout/Breakout';
const SIZE = { width: 600, height: 400 };
const WHITE = [255, 255, 255];

/** Lets frames pass, a few at a time so that the sandbox keeps up, until `look` gives what is wanted. */
async function playUntil(page, look, wanted) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    await play(page, 2);
    await page.waitForTimeout(15);
    try {
      return expect(await look()).toEqual(wanted);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const printed = (page, text) =>
  playUntil(page, () => page.locator('.console').textContent(), expect.stringMatching(text));

const colourAt = (page, x, y) => () =>
  page.locator('.sketch-canvas').evaluate(
    (canvas: HTMLCanvasElement, [across, down]) => {
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, -Math.floor(across * canvas.width), -Math.floor(down * canvas.height));
      return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [x / SIZE.width, y / SIZE.height],
  );

async function onPage(page, x, y): Promise<[number, number]> {
  const box = await page.locator('.sketch-canvas').boundingBox();
  return [
    box.x + ((x + 0.5) * box.width) / SIZE.width,
    box.y + ((y + 0.5) * box.height) / SIZE.height,
  ];
}

async function openBreakout(options = {}) {
  const page = await open('?seed=1#compare', {
    viewport: { width: 1400, height: 1000 },
    ...options,
  });
  await choose(page, 'Open folder', BREAKOUT);
  await page.getByText('Your sketch: Breakout.pde').waitFor();
  await press(page, 'Console');
  // The hills at the foot of the background picture.
  await playUntil(page, colourAt(page, 300, 395), [24, 20, 48]);
  return page;
}

test('a Breakout with a background picture is played with the whole mouse, and replayed', async () => {
  const page = await openBreakout();
  await page.mouse.move(...(await onPage(page, 450, 200)));
  await playUntil(page, colourAt(page, 450, 374), WHITE);

  await page.mouse.down();
  await playUntil(page, colourAt(page, 450, 374), [0, 255, 0]);
  await page.mouse.move(...(await onPage(page, 640, 200)));
  await printed(page, /served at 4(49|50)\ndragged outside/);
  await page.mouse.move(...(await onPage(page, 470, 200)));
  await page.mouse.up();
  await page.mouse.wheel(0, -200);
  await printed(page, /speed 6[^]*brick 1\nreturned\nbrick 2/);
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await printed(page, 'paused true');
  mkdirSync('dist/screenshots', { recursive: true });
  await page.screenshot({ path: 'dist/screenshots/breakout.png' });

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save replay')]);
  const replay = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(replay).version).toBe(2);
  const before = await page.locator('.console').textContent();
  await drop(page, ['breakout.json', replay]);
  await playUntil(
    page,
    async () => (await page.locator('.console').textContent()) === before,
    false,
  );
  await playUntil(page, () => page.locator('.console').textContent(), before);
});

test('a finger is the mouse', async () => {
  const page = await openBreakout({ hasTouch: true });
  const client = await page.context().newCDPSession(page);
  const touch = async (type, ...place: number[]) => {
    const [x, y] = await onPage(page, place[0], place[1]);
    await client.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: place.length ? [{ x, y }] : [],
    });
  };
  await touch('touchStart', 100, 300);
  await printed(page, /served at (99|100)/);
  await touch('touchMove', 300, 300);
  await playUntil(page, colourAt(page, 300, 374), [0, 255, 0]);
  await touch('touchEnd');
  await playUntil(page, colourAt(page, 300, 374), WHITE);
});

test('a sketch reads its own pixels in the page, and a slow one sets the pace', async () => {
  const page = await open('#compare');
  const code = `void setup() { size(240, 160); }
    void draw() {
      loadPixels();
      for (int i = 0; i < pixels.length; i++) pixels[i] = color(frameCount % 256, 0, 200);
      updatePixels();
      fill(9, 8, 7);
      rect(0, 0, 20, 20);
      if (frameCount == 9) println(hex(get(5, 5)), hex(get(50, 50)));
    }`;
  await drop(page, ['Slow.pde', code]);
  await page.getByText('Your sketch: Slow.pde').waitFor();
  await press(page, 'Console');
  await printed(page, 'FF090807 FF0900C8');
  await playUntil(page, colourAt(page, 300, 200), [expect.any(Number), 0, 200]);
});

test.each([
  [
    'Deep.pde',
    'void draw() {\n  sink(1);\n}\nvoid sink(int n) {\n  sink(n + 1);\n}',
    /Deep.pde:5: .*too deep/,
  ],
  [
    'sketch.js',
    'function draw() {\n  sink(1);\n}\nfunction sink(n) {\n  [n].forEach(sink);\n}',
    /sketch.js:5: .*too deep/,
  ],
  [
    'Loop.pde',
    'void draw() {\n  while (true) {\n    wander();\n  }\n}\nvoid wander() {\n  for (int i = 0; i < 99; i++) random(1);\n}',
    /Loop.pde:2: .*endless loop/,
  ],
])('%s is stopped at its own line', async (name, code, message) => {
  const page = await open();
  await drop(page, [name, code]);
  await playUntil(
    page,
    () => page.locator('.screen-message').textContent(),
    expect.stringMatching(/stopped/),
  );
  expect(await page.locator('.screen-message').textContent()).toMatch(message);
});

test('Battleship is compared too, with clicks on either canvas', async () => {
  const page = await open('?seed=3#battleship');
  await press(page, 'Compare');
  expect(page.url()).toMatch(/#battleship-compare$/);
  const agreement = () => page.locator('.agreement').textContent();
  await playUntil(page, agreement, expect.stringMatching(/They agree/));
  // A sketch that is still catching up has no picture to click on.
  await playUntil(page, () => page.locator('.screen-message').textContent(), '');
  await page.locator('.sketch-canvas').click({ position: { x: 100, y: 100 } });
  await page.locator('.p5Canvas').click({ position: { x: 200, y: 150 } });
  expect((await play(page, 2)).texts).toHaveLength(2);
  await playUntil(page, agreement, expect.stringMatching(/They agree.* ([4-9]\d|\d{3}) frames/));
  await page.screenshot({ path: 'dist/screenshots/battleship-compare.png' });
  await press(page, 'Compare');
  expect(page.url()).toMatch(/#battleship$/);
});
