// One group for each of the handout's questions. What is on the canvas is read from the real sketch.
import fc from 'fast-check';
import { range, uniq } from 'es-toolkit';
import { CELLSIZE, NUM_COLS, NUM_ROWS } from '../../src/games/battleship/assignment/game';
import { TEST_PATTERN } from '../../src/games/battleship/assignment/wrapped';
import { randomShip } from '../../src/games/battleship/assignment/game';
import { command } from '../../src/games/core/input';
import { Random } from '../../src/games/core/random';
import { colouredCells, openCanvas, textsOf } from '../games/battleship/canvas';
import {
  cellsOf,
  clickOn,
  listOf,
  newGame,
  send,
  SHIP,
  withKnownShip,
} from '../games/battleship/play';
import { anySeed, check } from '../support/properties';

const WATER = [7, 6];
const SHIP_NAMES = SHIP.map(String);

describe('Question 1: a grid, with cells coloured from parallel arrays', () => {
  test('the canvas is exactly 12 columns by 10 rows of 50 pixels', () => {
    expect([NUM_COLS, NUM_ROWS, CELLSIZE]).toEqual([12, 10, 50]);
    expect(openCanvas(1).draw()).toMatchObject({ width: 600, height: 500 });
  });

  test('each pair of arrays is drawn in its own colour', () => {
    const cells = colouredCells(openCanvas(1).draw());
    const falling = range(10).map((row) => `${row},${row}`);
    const rising = range(10).map((row) => `${11 - row},${row}`);
    expect(Object.keys(cells)).toEqual([...falling, ...rising]);
    expect(cells['0,0']).toEqual(cells['9,9']);
    expect(cells['0,0']).not.toEqual(cells['11,0']);
  });

  test("a cell's column and row are at the same index", () => {
    expect(TEST_PATTERN[1].columns.slice(0, 3)).toEqual([11, 10, 9]);
    expect(TEST_PATTERN[1].rows.slice(0, 3)).toEqual([0, 1, 2]);
  });
});

describe('Question 2: a random ship', () => {
  test('its length is anything from 3 to 8', () => {
    const lengths = range(200).map((seed) => newGame('assignment', seed * 7919).ship.count);
    expect(uniq(lengths).sort()).toEqual([3, 4, 5, 6, 7, 8]);
  });

  test('it is one straight line, wholly on the grid', () => {
    const property = fc.property(anySeed, (seed) => {
      const cells = cellsOf(newGame('assignment', seed).ship);
      const [column, row] = cells[0];
      const across = cells.map((_, i) => [column + i, row]);
      const down = cells.map((_, i) => [column, row + i]);
      expect([across, down]).toContainEqual(cells);
      expect(cells.every(([x, y]) => x >= 0 && x < 12 && y >= 0 && y < 10)).toBe(true);
    });
    check(property, 200);
  });

  test.each([3, 8])('a ship of length %i can come up in every legal place', (length) => {
    const random = new Random(1);
    const places = uniq(range(3000).map(() => String(randomShip(length, random))));
    expect(places).toHaveLength(10 * (12 - length + 1) + 12 * (10 - length + 1));
  });

  test('it is in view, and clicks do nothing yet', () => {
    expect(Object.keys(colouredCells(openCanvas(2).guess(WATER)))).toEqual(SHIP_NAMES);
  });
});

describe('Question 3: guesses', () => {
  test('a click on the ship joins the hits, and any other the misses', () => {
    const { game, guess } = openCanvas(3);
    guess(SHIP[1], WATER);
    expect([cellsOf(game.hits), cellsOf(game.misses)]).toEqual([[SHIP[1]], [WATER]]);
  });

  test('hits, misses and the ship, which is still in view, have three colours', () => {
    const cells = colouredCells(openCanvas(3).guess(SHIP[1], WATER));
    const colours = [SHIP[0], SHIP[1], WATER].map((cell) => cells[cell]);
    expect(colours).not.toContain(undefined);
    expect(uniq(colours.map((colour) => JSON.stringify(colour)))).toHaveLength(3);
  });

  test('a hit is a cross and a miss is a ring, so colour is not all that tells them apart', () => {
    const marks = (cell) =>
      openCanvas(3)
        .guess(cell)
        .shapes.filter(
          ({ kind, x, y }) => kind !== 'rect' || String([x / 50, y / 50]) === String(cell),
        )
        .slice(-2)
        .map(({ kind }) => kind);
    expect(marks(SHIP[0])).toEqual(['line', 'line']);
    expect(marks(WATER)).toEqual(['rect', 'ellipse']);
  });

  test('a repeated guess adds nothing', () => {
    const { game, guess } = openCanvas(3);
    guess(WATER, SHIP[0], WATER, SHIP[0]);
    expect([game.hits.count, game.misses.count]).toEqual([1, 1]);
  });

  test('the arrays have just the room for every cell to be guessed', () => {
    const game = newGame('assignment');
    send(game, command('question', 3));
    const room = () => [game.hits.columns.length, game.misses.rows.length];
    const before = room();
    for (const i of range(120)) send(game, clickOn([i % 12, Math.floor(i / 12)]));
    expect([game.hits.count, game.misses.count]).toEqual(before);
    expect(game.guessCount).toBe(120);
  });
});

describe('Question 4: labels', () => {
  test('Hit! or Miss! appears on the cell, and did not before this question', () => {
    expect(textsOf(openCanvas(4).guess(SHIP[0]))).toEqual(['Hit! 2,1']);
    expect(textsOf(openCanvas(4).guess(WATER))).toEqual(['Miss! 7,6']);
    expect(textsOf(openCanvas(3).guess(WATER))).toEqual([]);
  });

  test('a label stays for at least a second, and then goes', () => {
    const { guess, draw } = openCanvas(4);
    guess(WATER);
    expect(textsOf(draw(60))).toEqual(['Miss! 7,6']);
    expect(textsOf(draw(30))).toEqual([]);
  });

  test('quick clicks each keep their label, on a counter of its own', () => {
    const { guess, draw } = openCanvas(4);
    guess(WATER);
    draw(40);
    expect(textsOf(guess(SHIP[0], SHIP[1]))).toEqual(['Miss! 7,6', 'Hit! 2,1', 'Hit! 3,1']);
    expect(textsOf(draw(50))).toEqual(['Hit! 2,1', 'Hit! 3,1']);
  });

  test('the ship is in view, and cannot sink yet', () => {
    const { game, guess, draw } = openCanvas(4);
    expect(Object.keys(colouredCells(draw()))).toEqual(SHIP_NAMES);
    guess(...SHIP);
    expect(game.gameOver).toBe(false);
  });
});

describe('Question 5: sinking the ship', () => {
  test('this is the game that opens, and its ship is hidden', () => {
    expect(newGame('assignment').question).toBe(5);
    expect(colouredCells(openCanvas().draw())).toEqual({});
  });

  test('delete closes the gap in both arrays, and lowers the count', () => {
    const list = listOf(range(4).map((i) => [i, i + 5]));
    list.delete(1, 6);
    expect(list).toMatchObject({ columns: [0, 2, 3, 3], rows: [5, 7, 8, 8], count: 3 });
  });

  test("a hit leaves the ship's arrays, and stays a hit if it is clicked again", () => {
    const { game, guess } = openCanvas();
    expect(textsOf(guess(SHIP[0], SHIP[0]))).toEqual(['Hit! 2,1']);
    expect([game.ship, game.hits, game.misses].map(String)).toEqual(['3,1 4,1', '2,1', '']);
  });

  test('Game Over! appears when the last cell is hit, and no sooner', () => {
    const { guess } = openCanvas();
    expect(textsOf(guess(SHIP[2], WATER, SHIP[0])).join()).not.toContain('Game Over!');
    expect(textsOf(guess(SHIP[1])).join()).toContain('Game Over!');
  });

  test('after that, the canvas ignores clicks', () => {
    const { guess, draw } = openCanvas();
    guess(...SHIP);
    const frozen = draw(120);
    expect(guess(WATER, SHIP[0])).toEqual(frozen);
  });

  test('a control outside the canvas starts a new game', () => {
    const game = withKnownShip();
    send(game, [WATER, ...SHIP].map(clickOn), command('newGame'));
    expect(game).toMatchObject({ gameOver: false, guessCount: 0, labels: { showing: [] } });
  });
});
