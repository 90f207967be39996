import { range } from 'es-toolkit';
import { THINKING_FRAMES } from '../../src/games/battleship/fleet/opponent';
import { cellsOf, newGame } from '../games/battleship/play';
import { announcements, axeViolations, overflows, PHONE, play, useArcade } from './arcade';

const open = useArcade();
const ADDRESS = '?seed=42#battleship';
const SHIP = cellsOf(newGame('assignment', 42).ship);
const THEIR_SQUARES = newGame('fleet', 42).theirs.ships.flatMap(({ berth }) => berth);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const textsAfter = async (page, frames = 2) => (await play(page, frames)).texts;
const lastHeard = async (page) => (await play(page, 2), (await announcements(page)).at(-1));

/** Lets the computer answer a shot. The display is slow, so that few of the frames are drawn. */
async function textsAfterTurn(page) {
  const draws = Math.ceil(THINKING_FRAMES / 12) + 1;
  return page.evaluate((count) => window.playFrames(count, undefined, 200).texts, draws);
}

/** Where a canvas pixel is in the window. */
async function pointAt(page, x, y, canvasWidth = 600) {
  const box = await page.locator('.screen canvas').boundingBox();
  return [box.x + (x * box.width) / canvasWidth, box.y + (y * box.width) / canvasWidth];
}

const centreOf = (page, [column, row]) => pointAt(page, column * 50 + 25, row * 50 + 25);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

function arrows([fromColumn, fromRow], [column, row]) {
  const steps = (gap, back, on) => Array(Math.abs(gap)).fill(gap < 0 ? back : on);
  return [
    ...steps(column - fromColumn, 'ArrowLeft', 'ArrowRight'),
    ...steps(row - fromRow, 'ArrowUp', 'ArrowDown'),
  ];
}

async function tabTo(page, name) {
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let tabs = 0; tabs < 20 && (await focused()) !== name; tabs++) await press(page, 'Tab');
  expect(await focused()).toBe(name);
}

describe('the assignment', () => {
  test('is played to Game Over with the mouse, freezes, and starts again', async () => {
    const page = await open(ADDRESS);
    for (const cell of SHIP) {
      expect(await textsAfter(page)).not.toContain('Game Over!');
      await page.mouse.click(...(await centreOf(page, cell)));
    }
    expect(await textsAfter(page)).toContain('Hit!');
    const ending = ['Game Over!', `Sunk in ${SHIP.length} guesses`];
    expect(await textsAfter(page, 90)).toEqual(ending);
    await page.mouse.click(...(await centreOf(page, [0, 0])));
    expect(await textsAfter(page)).toEqual(ending);
    expect(await axeViolations(page)).toEqual([]);

    await button(page, 'New game').click();
    expect(await textsAfter(page)).toEqual([]);
  });

  test('is played to Game Over by keyboard alone, even from a focused button', async () => {
    const page = await open(ADDRESS);
    await tabTo(page, 'New game');
    for (const [i, cell] of SHIP.entries()) {
      await press(page, ...arrows(SHIP[i - 1] ?? [0, 0], cell), i % 2 ? 'Space' : 'Enter');
    }
    expect(await lastHeard(page)).toBe(`Game Over! You sank the ship in ${SHIP.length} guesses.`);
  });

  test('takes a click that slips, and none that is a right click or off the canvas', async () => {
    const page = await open(ADDRESS);
    const [x, y] = await centreOf(page, [0, 0]);
    await page.mouse.click(x, y, { button: 'right' });
    await page.mouse.click(...(await pointAt(page, 603, 10)));
    await page.mouse.click(...(await pointAt(page, 10, -3)));
    expect(await textsAfter(page)).toEqual([]);

    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 2, y + 1);
    await page.mouse.up();
    expect(await lastHeard(page)).toBe('Miss! Column 0, row 0.');
  });

  test.each([
    [1366, 650, 1],
    [683, 384, 1.5],
  ])('finds the last pixel in a %i by %i window at zoom %d', async (width, height, zoom) => {
    const page = await open(ADDRESS, { viewport: { width, height }, deviceScaleFactor: zoom });
    await play(page, 2);
    await page.mouse.click(...(await pointAt(page, 599, 499)));
    expect(await lastHeard(page)).toContain('Column 11, row 9.');
  });

  test('counts a tap once', async () => {
    const page = await open(ADDRESS, PHONE);
    await page.touchscreen.tap(...(await centreOf(page, SHIP[0])));
    await play(page, 30);
    expect(await announcements(page)).toEqual([`Hit! Column ${SHIP[0][0]}, row ${SHIP[0][1]}.`]);
  });

  test('can be shown as it stands after a question', async () => {
    const page = await open(ADDRESS);
    await page.getByText('Question by question').click();
    for (const [name, labelCount] of Object.entries({ Q3: 0, Q4: 1 })) {
      await button(page, name).click();
      await page.mouse.click(...(await centreOf(page, [0, 0])));
      expect(await textsAfter(page)).toHaveLength(labelCount);
      expect(await button(page, name).getAttribute('aria-pressed')).toBe('true');
    }
    expect(await axeViolations(page)).toEqual([]);
  });

  test('asks for a click only from the question that takes one', async () => {
    const page = await open(ADDRESS);
    await page.getByText('Question by question').click();
    for (const name of ['Q1', 'Q2', 'Q3']) {
      await button(page, name).click();
      await play(page, 2);
      expect(/click|fire/i.test(await page.locator('.game-panel').innerText())).toBe(name === 'Q3');
    }
  });

  test("shows the demo a hit leaving the ship's arrays, and the canvas stays still", async () => {
    const page = await open(ADDRESS);
    await button(page, 'Demo').click();
    await button(page, 'Look inside').click();
    await play(page, 2);
    const row = (name) => page.locator(`tr:has(th:text-is("${name}")) td`).allTextContents();
    const columns = SHIP.map(([column]) => String(column));
    expect(await row('ship.columns')).toEqual(columns);

    const target = await centreOf(page, SHIP[0]);
    await page.mouse.click(...target);
    await play(page, 2);
    expect(await row('ship.columns')).toEqual(columns.slice(1));
    expect(await row('hits.rows')).toEqual([String(SHIP[0][1])]);
    expect(await centreOf(page, SHIP[0])).toEqual(target);
  });
});

describe('Fleet mode', () => {
  const cellOf = (square) => [square % 10, Math.floor(square / 10)];

  test('is placed by hand and won by keyboard alone, and the turns are announced', async () => {
    const page = await open(ADDRESS);
    await tabTo(page, 'Fleet');
    await press(page, 'Enter');
    expect(await lastHeard(page)).toContain('Place your Carrier');
    await press(page, 'r', ...range(5).flatMap(() => ['Enter', 'ArrowRight']));
    expect(await textsAfter(page)).toContain('Your fleet is ready.');
    expect(await axeViolations(page)).toEqual([]);
    await press(page, 's');

    let cursor = [5, 0];
    for (const cell of THEIR_SQUARES.map(cellOf)) {
      expect(await lastHeard(page)).toMatch(/Your turn\.$/);
      await press(page, ...arrows(cursor, cell), 'Enter');
      await textsAfterTurn(page);
      cursor = cell;
    }
    expect((await announcements(page)).slice(-2)).toEqual([
      expect.stringMatching(/hit\. You sank their Destroyer!$/),
      'Game Over! You win, in 17 shots.',
    ]);
  });

  test('is lost with the mouse to the density opponent, with the heat map on', async () => {
    const page = await open(ADDRESS);
    await button(page, 'Fleet').click();
    await play(page, 2);
    await page.getByLabel('Opponent').selectOption('density');
    await button(page, 'At random').click();
    await button(page, 'Start').click();
    const plain = await textsAfter(page);
    await page.getByLabel('Heat map').selectOption('theirs');
    expect(await textsAfter(page)).toHaveLength(plain.length + 100);
    expect(await lastHeard(page)).toMatch(/: [EF][56]\s\(24%\)/);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByLabel('Heat map').selectOption('off');

    let texts = plain;
    for (const square of range(100).filter((square) => !THEIR_SQUARES.includes(square))) {
      if (!texts.includes('Your turn')) break;
      const [column, row] = cellOf(square);
      await page.mouse.click(...(await pointAt(page, 496 + 40 * column, 152 + 40 * row, 880)));
      texts = await textsAfterTurn(page);
    }
    expect(texts[0]).toMatch(/^The computer wins, in \d+ shots\.$/);
  });

  async function openFleet(options = {}) {
    const page = await open(ADDRESS, options);
    await button(page, 'Fleet').click();
    await play(page, 2);
    return page;
  }

  test.each([{}, PHONE, { ...PHONE, viewport: { width: 802, height: 293 } }])(
    'a double tap on Start only starts, with %j',
    async (options) => {
      const page = await openFleet(options);
      await button(page, 'At random').click();
      await play(page, 2);
      const place = await button(page, 'Start').boundingBox();
      for (let taps = 0; taps < 2; taps++) {
        await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
        expect(await lastHeard(page)).toBe('The battle begins. Your turn.');
      }
      expect(await button(page, 'Start').boundingBox()).toEqual(place);
    },
  );

  test("a double click on the canvas's Start fires no shot", async () => {
    const page = await openFleet();
    await press(page, 'a');
    await play(page, 2);
    const middle = await pointAt(page, 676, 332, 880);
    for (let clicks = 0; clicks < 2; clicks++) {
      await page.mouse.click(...middle);
      expect(await lastHeard(page)).toBe('The battle begins. Your turn.');
    }
    await play(page, 30);
    await page.mouse.click(...middle);
    expect(await lastHeard(page)).toMatch(/^You fire/);
  });

  test('Enter acts where the mouse is, and neither N nor the other mode loses that', async () => {
    const page = await openFleet();
    await page.mouse.move(...(await pointAt(page, 130, 272, 880)));
    await press(page, 'Enter');
    expect(await lastHeard(page)).toContain('Carrier from C4 to G4.');
    await press(page, 'n');
    expect(await textsAfter(page)).toContain('Undo brings back the fleet that you had.');
    for (const name of ['Undo', 'Assignment', 'Fleet']) {
      await button(page, name).click();
      await play(page, 2);
    }
    expect(await textsAfter(page)).toContain('Place your Battleship: 4 cells, across.');
  });

  test('is played by touch, and carries on when the phone is turned', async () => {
    const page = await open(ADDRESS, PHONE);
    await button(page, 'Fleet').tap();
    await play(page, 2);
    await button(page, 'Rotate').tap();
    await page.touchscreen.tap(...(await pointAt(page, 97, 169, 470)));
    expect(await lastHeard(page)).toContain('Carrier from B2 to B6.');
    await button(page, 'At random').tap();
    await button(page, 'Start').tap();
    await play(page, 2);
    await page.touchscreen.tap(...(await pointAt(page, 97, 169, 470)));
    expect((await textsAfterTurn(page))[1]).toMatch(/^You, B2: /);
    expect(await overflows(page)).toBe(false);

    await page.setViewportSize({ width: 760, height: 360 });
    await page.waitForFunction(
      () => {
        const { width, height } = document.querySelector('canvas');
        return width > height;
      },
      undefined,
      { polling: 50 },
    );
    await play(page, 2);
    await page.touchscreen.tap(...(await pointAt(page, 448, 466, 860)));
    expect((await textsAfterTurn(page))[1]).toMatch(/^You, J10: /);
    expect(await overflows(page)).toBe(false);
  });
});
