import { CellList } from '../../../src/games/battleship/assignment/lists';
import { CELLSIZE } from '../../../src/games/battleship/assignment/game';
import { ALL_SQUARES, nameOf, squareNamed } from '../../../src/games/battleship/fleet/board';
import { randomFleet } from '../../../src/games/battleship/fleet/ships';
import { Waters } from '../../../src/games/battleship/fleet/waters';
import { battleship } from '../../../src/games/battleship/rules';
import { click, command } from '../../../src/games/core/input';
import { Random } from '../../../src/games/core/random';

export const newGame = (mode, seed = 1) => battleship.create({ mode }, new Random(seed));

/** Gives the game some input, and gives back what it announced, such as `miss: Miss! …`. */
export function send(game, ...inputs) {
  game.events.length = 0;
  for (const input of inputs.flat()) game.handle(input);
  return game.events.map(({ kind, message }) => `${kind}: ${message}`);
}

export function listOf(cells, capacity = cells.length) {
  const list = new CellList(capacity);
  for (const [column, row] of cells) list.add(column, row);
  return list;
}

export const cellsOf = ({ columns, rows, count }) =>
  columns.slice(0, count).map((column, i) => [column, rows[i]]);

export const clickOn = ([column, row]) => click((column + 0.5) * CELLSIZE, (row + 0.5) * CELLSIZE);

export const SHIP = [2, 3, 4].map((column) => [column, 1]);

/** An Assignment game with its ship on the cells of `SHIP`. */
export function withKnownShip(question = 5, game = newGame('assignment')) {
  send(game, command('question', question));
  game.ship = listOf(SHIP);
  return game;
}

export const squares = (names) => names.split(' ').map(squareNamed);
export const namesOf = (list) => list.map(nameOf).join(' ');

/** A Fleet game at its first turn. Both fleets lie across from A1 to A5, with the Carrier on top. */
export function battle(game = newGame('fleet')) {
  const places = ['A1', 'A2', 'A3', 'A4', 'A5'].map((name) => command('place', name));
  send(game, places, command('start'));
  game.theirs = new Waters(game.dock.placed);
  return game;
}

const MARKS = { '.': 'untried', o: 'miss', x: 'hit', '#': 'sunk' };

/** A chart from a picture of its top left corner. The rest of it is filled with `rest`. */
export function chartOf(picture, lengthsAfloat, rest = '.') {
  const rows = picture.trim().split(/\s+/);
  const marks = ALL_SQUARES.map((i) => MARKS[rows[Math.floor(i / 10)]?.[i % 10] ?? rest]);
  return { marks, lengthsAfloat };
}

/** Lets a strategy sink a random fleet, and gives the squares that it fired at. */
export function shotsToSink(strategy, seed) {
  const random = new Random(seed);
  const waters = new Waters(randomFleet(random));
  const shots = [];
  while (waters.afloat.length > 0 && shots.length < ALL_SQUARES.length) {
    shots.push(waters.fireAt(strategy(waters.chart, random)).square);
  }
  return shots;
}
