// Faults that other Battleships have. A mouse that slips and a tap are in test/browser.
import { click } from '../../../src/games/core/input';
import { openCanvas } from './canvas';
import { cellsOf, send, SHIP, withKnownShip } from './play';

test.each([
  [-1, 10],
  [10, -0.5],
  [600, 10],
  [10, 500],
  [NaN, 10],
  [10, Infinity],
])('a click at (%d, %d) is outside the grid, and guesses nothing', (x, y) => {
  const game = withKnownShip();
  expect(send(game, click(x, y))).toEqual([]);
  expect(game.guessCount).toBe(0);
});

test('a click on something else on the page guesses nothing', () => {
  const { game, clickAt } = openCanvas();
  clickAt(610, 20, { target: {} });
  expect(game.guessCount).toBe(0);
});

test.each([
  [0, 0, [0, 0]],
  [49, 49, [0, 0]],
  [50, 50, [1, 1]],
  [599, 0, [11, 0]],
  [0, 499, [0, 9]],
  [599, 499, [11, 9]],
])('the pixel (%d, %d) is in cell %j', (x, y, cell) => {
  const { game, clickAt } = openCanvas();
  clickAt(x, y);
  expect(cellsOf(game.misses)).toEqual([cell]);
});

test.each([0.5, 1.25, 3])('clicks find their cells on a canvas at %d times its size', (scale) => {
  const shownAt = { left: 30.5, top: 80, width: 600 * scale, height: 500 * scale };
  const { game, clickAt } = openCanvas(5, shownAt);
  clickAt(30, 80); // The browser rounds a click's position down.
  clickAt(30.5 + 549 * scale, 80 + 451 * scale);
  expect(String(game.misses)).toBe('0,0 10,9');
});

test('hitting one cell again and again does not sink the ship', () => {
  const { game, guess } = openCanvas();
  guess(...Array(10).fill(SHIP[0]));
  expect(game).toMatchObject({ gameOver: false, ship: { count: 2 }, guessCount: 1 });
});

test.each([{ button: 2 }, { button: 1 }, { ctrlKey: true }])(
  'a click with %j is no guess',
  (how) => {
    const { game, clickAt } = openCanvas();
    clickAt(10, 10, how);
    expect(game.guessCount).toBe(0);
  },
);
