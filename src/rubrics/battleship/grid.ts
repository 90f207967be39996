// A student's grid and ship, learnt by clicking and looking.
import { countBy, isEqual, maxBy, memoize, range, sortBy } from 'es-toolkit';
import { cannotTell, colourGap, type Colour, type Sketch, type Snapshot } from '../../checks';

/** `x` and `y` are its centre, in pixels. */
export type Cell = Record<'column' | 'row' | 'x' | 'y' | 'width' | 'height', number>;
export type Board = Record<'cells' | 'ship' | 'water', Cell[]> & { sinks: boolean };

export const ENDING = /game\W*over|you (win|won)|\bs[ua]nk\b|the end|victory|finished|congrat/i;
export const LABEL = /\b(hit|miss)\b/i;
export const nameOf = ({ column, row }: Cell): string => `column ${column}, row ${row}`;

export function cellsOf(sketch: Sketch): Cell[] {
  const names = ['CELLSIZE', 'NUM_COLS', 'NUM_ROWS'];
  const [size, columns, rows] = names.map((name) => Number(sketch.has(name) && sketch.get(name)));
  if (!(size * columns * rows > 0)) cannotTell(`The grid needs all of ${names.join(', ')}.`);
  // A bar or a margin may push the grid along. If so, a guess shows by how much.
  const spare = { x: sketch.width - columns * size, y: sketch.height - rows * size };
  const cellAt = (i: number, [across, down]: number[]): Cell => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const [x, y] = [across * spare.x + (column + 0.5) * size, down * spare.y + (row + 0.5) * size];
    return { column, row, x, y, width: size, height: size };
  };
  const isThere = (game: Sketch, { x, y }: Cell): boolean =>
    guess(game, { x, y })
      .without(sketch.look())
      .some((shape) => shape.kind !== 'text' && Math.abs(shape.x - x) + Math.abs(shape.y - y) < 3);
  const shifts = [0, 0.5, 1].flatMap((down) => [0, 0.5, 1].map((across) => [across, down]));
  const fits = (shift: number[]): boolean =>
    [0, columns * rows - 1].every((i) => sketch.passes((copy) => isThere(copy, cellAt(i, shift))));
  const shift = (spare.x + spare.y > 0 && shifts.find(fits)) || shifts[0];
  return range(columns * rows).map((i) => cellAt(i, shift));
}

/** Guesses cells on copies of a new game. The ship is the cells that answer unlike most. */
export function boardOf(game: Sketch): Board {
  const [cells, opening] = [cellsOf(game), game.look()];
  const answerAt = memoize((cell: Cell): unknown[] => {
    let look = opening;
    if (!game.passes((copy) => (look = guess(copy, cell)))) return ['crash', 'crash'];
    return [LABEL.exec(look.textSince(opening))?.[1], newColour(look, opening, cell)];
  });
  const sinks = (ship: Cell[]): boolean => game.passes((copy) => endsAfter(copy, ship, 200));
  // Few ships can hide from every sixth diagonal, and none from every third.
  const order = sortBy(cells, [({ column, row }) => [0, 2, 2, 1, 2, 2][(column + row) % 6]]);
  for (const clue of [0, 1]) {
    const answer = (cell: Cell): string => String(JSON.stringify(answerAt(cell)[clue]));
    const counts = countBy(order.slice(0, 5), answer);
    const isShip = (cell: Cell): boolean => !(counts[answer(cell)] >= 3);
    const found = new Set([order.find(isShip) ?? []].flat());
    const adjoins = (cell: Cell, to: Cell): boolean =>
      Math.abs(cell.column - to.column) + Math.abs(cell.row - to.row) === 1 &&
      [...found].every(({ column, row }) => column === cell.column || row === cell.row);
    for (const hit of found) for (const c of cells) if (adjoins(c, hit) && isShip(c)) found.add(c);
    const isWhole = found.size > 2 && sinks([...found]);
    const ship = cells.filter((cell) => (isWhole ? found.has(cell) : isShip(cell)));
    if (ship.length === 0 || ship.length > cells.length / 4) continue;
    const water = cells.filter((cell) => !ship.includes(cell));
    return { cells, ship, water, sinks: isWhole || sinks(ship) };
  }
  return { cells, ship: [], water: cells, sinks: false };
}

export function guess(game: Sketch, ...cells: Pick<Cell, 'x' | 'y'>[]): Snapshot {
  for (const cell of cells) click(game, cell, game.shared(takesQuickClicks));
  return game.look();
}

/** A click between two frames takes half the time, but a sketch that polls would miss it. */
function click(game: Sketch, { x, y }: Pick<Cell, 'x' | 'y'>, isQuick: boolean): Snapshot {
  game.mouse.move(x, y);
  game.mouse.press();
  game.play(isQuick ? 0 : 1);
  game.mouse.release();
  game.play(1);
  return game.look();
}

const takesQuickClicks = (game: Sketch): boolean =>
  game.passes((copy) => {
    const middle = { x: game.width / 2, y: game.height / 2 };
    return LABEL.test(click(copy, middle, true).textSince(game.look()));
  });

/** Guesses the cells, and says whether word comes in time that the game is over. */
export function endsAfter(game: Sketch, cells: Cell[], frames = 0): boolean {
  const before = game.look();
  guess(game, ...cells);
  return game.reaches(() => ENDING.test(game.look().textSince(before)), frames);
}

export function coloursOf(look: Snapshot, { x, y, width }: Cell, at = [-0.3, 0, 0.3]): Colour[] {
  return at.flatMap((down) => at.map((over) => look.colourAt(x + over * width, y + down * width)));
}

/** The commonest colour that is new on a cell, so that a cross or a ring on it does not count. */
export function newColour(now: Snapshot, before: Snapshot, cell: Cell): Colour | undefined {
  const old = coloursOf(before, cell);
  const changed = coloursOf(now, cell).filter((colour, i) => colourGap(colour, old[i]) > 2);
  return maxBy(changed, (colour) => changed.filter((other) => isEqual(colour, other)).length);
}

/** The cells that guesses have coloured, once the labels have gone. The mouse rests on a cell. */
export function colouredCells(game: Sketch, cells: Cell[], rest: Cell): Map<Cell, Colour> {
  const unplayed = game.restart();
  for (const run of [game, unplayed]) run.mouse.move(rest.x, rest.y);
  for (const run of [game, unplayed]) run.play(2);
  game.reaches(() => !LABEL.test(game.look().textSince(unplayed.look())), 300);
  const still = unplayed.look();
  const isAnimated = unplayed.reaches(() => unplayed.look().without(still).length > 0, 10);
  if (isAnimated) unplayed.play(Math.max(game.frame - unplayed.frame, 0));
  const colours = cells.map((cell) => [cell, newColour(game.look(), unplayed.look(), cell)]);
  return new Map(colours.filter((pair): pair is [Cell, Colour] => !!pair[1]));
}
