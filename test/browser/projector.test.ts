// What a class must read is large and whole, on a small projector and on a large one.
import { play, useArcade } from './arcade';
import { press } from './files';

const open = useArcade();

/** The smallest text in the demo's panels, the boxes that hide some of theirs, and the canvas's width. */
const look = (page) =>
  page.evaluate(() => {
    window.playFrames(2);
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const isCut = (box) =>
      box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    const sizes = shown('.demo-panel *:not(input), .demo-shelf *').map((element) =>
      parseFloat(getComputedStyle(element).fontSize),
    );
    return {
      smallest: Math.min(...sizes),
      cut: shown('body, .side, .panel, .arrays, .excerpts').filter(isCut).map((box) => box.className),
      canvas: document.querySelector('canvas').getBoundingClientRect().width,
    };
  });

describe.each([
  [1024, 768, 18, 560],
  [1920, 1080, 25, 840],
])('at %d×%d', (width, height, smallestText, narrowestCourt) => {
  async function openWith(game, tool) {
    const page = await open(`?seed=42#${game}`, { viewport: { width, height } });
    for (const name of ['Demo', tool]) await press(page, name);
    return page;
  }

  async function expectReadable(page, narrowest = narrowestCourt) {
    const { smallest, cut, canvas } = await look(page);
    expect(cut).toEqual([]);
    expect(smallest).toBeGreaterThanOrEqual(smallestText);
    expect(canvas).toBeGreaterThanOrEqual(narrowest);
  }

  test("every view of Pong's lesson can be read", async () => {
    const page = await openWith('pong', 'Look inside');
    await expectReadable(page);
    await press(page, 'Assignment');
    const rows = await page.locator('.rubric button').all();
    expect(rows).toHaveLength(11);
    for (const row of rows) {
      await row.click();
      await expectReadable(page);
    }
    await press(page, 'Try a value');
    await expectReadable(page);
  });

  test("Battleship's questions stay in view beside its whole arrays", async () => {
    const page = await openWith('battleship', 'Look inside');
    await page.getByText('Question by question').click();
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 11; column++) {
        for (const key of ['Enter', row % 2 ? 'ArrowLeft' : 'ArrowRight']) await page.keyboard.press(key);
      }
      await page.keyboard.press('ArrowDown');
    }
    await play(page, 2);
    expect(await page.locator('tr:has(th:text-is("misses.rows")) td').count()).toBe(33);
    await expectReadable(page, 450);
  });

  test.each(['word-pong', 'centipede'])('Look inside can be read in %s', async (game) => {
    await expectReadable(await openWith(game, 'Look inside'), 450);
  });
});
