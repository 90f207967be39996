// What a class must read is large and whole, on a small projector and on a large one.
import { play, playUntil, useArcade } from './arcade';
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
      cut: shown('body, .side, .panel, .arrays, .excerpts')
        .filter(isCut)
        .map((box) => box.className),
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

  test('"Ten minutes with Pong" can be followed as docs/demo.md gives it', async () => {
    const page = await open('?seed=42#pong', { viewport: { width, height } });
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    const caption = page.locator('.caption');
    const valueOf = async (name) =>
      Number(await page.locator(`dt:text-is("${name}") + dd`).textContent());
    await press(page, 'Demo');
    await page.evaluate(() => window.playFrames(75, undefined, 240));

    await page.keyboard.press('t');
    await playUntil(page, /Player Two lives: 2/);
    await press(page, 'Pause');
    await timeline.fill(String((await timeline.inputValue()) - 60));
    await press(page, 'Look inside');
    await expectReadable(page);
    const ballX = await valueOf('ball x');
    await press(page, 'Step');
    await play(page);
    expect(await valueOf('ball x')).toBe(ballX + 4);

    for (let taps = 0; taps < 8; taps++) for (const key of 'i.') await page.keyboard.press(key);
    await press(page, 'Play');
    await play(page, 80);
    expect([await valueOf('x-velocity'), await valueOf('Player Two lives')]).toEqual([-4, 3]);
    await press(page, 'Pause');

    for (const name of ['Assignment', /3\. Trail/, /9\. Continue/]) {
      await press(page, name);
    }
    await press(page, 'Key interference');
    await play(page, 150);
    expect(await caption.textContent()).toMatch(/left paddle stops/);
    await play(page, 250);
    expect(await caption.textContent()).toMatch(/both paddles move/);

    await press(page, 'Try a value');
    await page.getByLabel('Lives').fill('8');
    expect((await play(page)).texts).toContain('Player One lives: 8');
    await page.getByLabel('Trail length').fill('40');
    expect((await play(page, 2)).circles.length).toBeGreaterThan(60);
    await press(page, 'Back to the handout’s values');

    await page.reload();
    await press(page, 'Compare');
    await page.keyboard.press('t');
    await press(page, 'Sources');
    await page.locator('.sources pre').first().waitFor();
    const sizes = await page
      .locator('.sources :is(pre, figcaption), .agreement')
      .evaluateAll((all) => all.map((code) => parseFloat(getComputedStyle(code).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(smallestText);
    for (const name of ['setup()', 'draw()', 'keyPressed()', 'keyReleased()']) {
      await press(page, name);
      expect([name, ...(await look(page)).cut]).toEqual([name]);
    }

    for (const name of ['Assignment', /3\. Trail/]) await press(page, name);
    await expectReadable(page, 280);
    expect(await page.locator('.scene pre').first().isVisible()).toBe(true);
  });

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
    const lit = () => page.locator('.demo-tools [aria-pressed=true]').allTextContents();
    expect(await lit()).toEqual(['Try a value']);
    await press(page, 'Look inside');
    expect(await lit()).toEqual(['Look inside']);
  });

  test("Battleship's questions stay in view beside its whole arrays", async () => {
    const page = await openWith('battleship', 'Look inside');
    await page.getByText('Question by question').click();
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 11; column++) {
        for (const key of ['Enter', row % 2 ? 'ArrowLeft' : 'ArrowRight'])
          await page.keyboard.press(key);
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
