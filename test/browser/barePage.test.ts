// Each model answer plays a whole match on a page that has nothing else but p5.
import { buildSync } from 'esbuild';
import { launchChromium } from './browser';
import { fixLuck } from './fixLuck';

let browser, page, errors;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

/** Runs `new p5(sketch)`, and stops its loop so that frames pass only by `draw`. */
async function open(game) {
  const contents = `import { ${game}Sketch } from './sketch/${game}'; window.p = new p5(${game}Sketch);`;
  const bundle = buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  page = await browser.newPage();
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.evaluate(fixLuck);
  await page.addScriptTag({ path: 'node_modules/p5/lib/p5.min.js' });
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  await page.waitForFunction(() => window.p.frameCount > 1);
  await page.evaluate(() => {
    const { p } = window;
    p.noLoop();
    for (const name of ['text', 'rect']) {
      const real = p[name].bind(p);
      p[name] = (...values) => (window.drawn?.[name].push(values), real(...values));
    }
  });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Draws some frames, or fewer if a text matches `until`, and gives what the last one drew. */
const draw = (frames = 1, until = '^$') =>
  page.evaluate(
    ([most, pattern]) => {
      let text;
      do {
        window.drawn = { text: [], rect: [] };
        window.p.redraw();
        text = window.drawn.text.map(([words]) => words).join('|');
      } while (--most > 0 && !text.match(pattern));
      return { text, rects: window.drawn.rect };
    },
    [frames, until],
  );

const paddleYs = ({ rects }) => rects.slice(1).map(([, y]) => y);

test('Pong plays from T to Game Over, and N begins again', async () => {
  await open('pong');
  expect((await draw(5)).text).toContain('Press T to start');
  await page.keyboard.press('T');
  // Some serves would bounce between two parked paddles for ever, but none of this match's does.
  await page.keyboard.down('w');
  await page.keyboard.down('k');
  let text = '';
  for (let miss = 0; miss < 5 && !text.includes('Game Over'); miss++) {
    ({ text } = await draw(5000, 'Press C|Game Over'));
    await page.keyboard.press('c');
  }
  expect(text).toMatch(/^Game Over\|Player (One|Two) wins!$/);
  await page.keyboard.press('n');
  expect((await draw()).text).toBe('Player One lives: 3|Player Two lives: 3|Press T to start');
});

test("in Pong, one player's keys do not disturb the other's, in either letter case", async () => {
  await open('pong');
  await page.keyboard.down('w');
  await page.keyboard.down('K');
  expect(paddleYs(await draw(2))).toEqual([234, 266]);
  await page.keyboard.up('W');
  expect(paddleYs(await draw(2))).toEqual([234, 282]);
});

test('Battleship plays until the ship sinks, and N begins again', async () => {
  await open('battleship');
  const canvas = await page.locator('canvas').boundingBox();
  await page.mouse.click(canvas.x + 610, canvas.y + 25);
  expect((await draw()).text).toBe('');

  let text = '';
  let guesses = 0;
  for (; guesses < 120 && !text.includes('Game Over!'); guesses++) {
    const [column, row] = [guesses % 12, Math.floor(guesses / 12)];
    await page.mouse.click(canvas.x + column * 50 + 25, canvas.y + row * 50 + 25);
    ({ text } = await draw());
  }
  expect(text).toContain(`Game Over!|Sunk in ${guesses} guesses`);
  expect(text).toMatch(/Hit!$/);
  await page.keyboard.press('N');
  expect((await draw()).text).toBe('');
});
