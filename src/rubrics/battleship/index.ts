import { isEqual, range, uniq } from 'es-toolkit';
import { cannotTell, colour, colourGap, expect, fail, rubric, skip } from '../../checks';
import type { Rubric, Sketch, TextLine } from '../../checks';
import { boardOf, cellsOf, colouredCells, coloursOf, ENDING, endsAfter, guess } from './grid';
import { LABEL, nameOf, newColour, type Board, type Cell } from './grid';

const GAMES = 24;
const SECOND = 60;
const ASKS = {
  drawCells: 'drawCells() fills the first count cells in the given colour, and no other cell.',
  Ship: 'There is one straight ship of 3 to 8 cells, wholly on the grid, placed at random.',
  Guesses: 'A click colours the cell under the mouse alone. Hits and misses differ, and stay.',
  Repeats: 'Guessing a cell again changes nothing, however often it is done.',
  Labels: '"Hit!" or "Miss!" can be read on the cell for at least 60 frames, and then goes.',
  Hidden: 'A cell of the ship looks like any other until it is guessed.',
  'Game Over': '"Game Over!" appears at the last hit, not before, and clicks then change nothing.',
};

export function battleshipRubric(): Rubric {
  return rubric('Battleship', ({ row, style }) => {
    const checks = [drawCells, ships, guesses, repeats, labels, hidden, gameOver];
    Object.entries(ASKS).forEach(([name, asks], i) => row(name, 10, { asks }, checks[i]));
    style(10, { functions: ['randomShip', 'delete'] });
  });
}

/** Some ships crash their game as it starts. That is charged to the Ship row alone. */
function newGame(sketch: Sketch): Sketch {
  return sketch.restarts(GAMES).find((game) => game.passes(() => true)) ?? sketch;
}

function touchesEdge({ ship, cells }: Board): boolean {
  const [{ column, row }] = cells.slice(-1);
  return ship.some((cell) => !(cell.column % column) || !(cell.row % row));
}

/** A new game whose ship is known and takes guesses, so that faults of other rows stay there. */
function knownGame(sketch: Sketch, mayCrash = false): Board & { game: Sketch } {
  for (const game of sketch.restarts(GAMES / 2)) {
    if (!game.passes(() => true)) continue;
    const board = game.shared(boardOf);
    if (board.ship.length < 3 || (!board.sinks && touchesEdge(board))) continue;
    const takesGuesses = game.passes((copy) => guess(copy, board.water[0], board.ship[0]));
    if (takesGuesses || mayCrash) return { ...board, game };
  }
  cannotTell('No ship could be found by clicking.');
}

function drawCells(sketch: Sketch): void {
  const start = newGame(sketch);
  const cells = start.shared(cellsOf);
  const given = [1, cells.length - 1, cells.length >> 1, cells.length - 3, 4].map((i) => cells[i]);
  const [columns, rows] = [given.map(({ column }) => column), given.map(({ row }) => row)];
  for (const [count, paint] of ['#c81ec8', '#7d4b0f', '#1ec896', '#c81ec8'].entries()) {
    const game = start.fork();
    game.call('drawCells', columns, rows, count, colour(paint));
    const at = game.look();
    for (const cell of cells) {
      const isListed = given.slice(0, count).includes(cell);
      const filled = coloursOf(at, cell).filter((seen) => colourGap(seen, paint) < 40).length;
      if (isListed ? filled >= 4 : !newColour(at, start.look(), cell)) continue;
      const fault = `${isListed ? 'did not fill' : 'painted'} ${nameOf(cell)}`;
      fail(`Given 5 cells, a count of ${count} and ${paint}, it ${fault}.`, { at, mark: [cell] });
    }
  }
}

function ships(sketch: Sketch): void {
  const othersSink = knownGame(sketch, true).sinks;
  const seen: string[][] = [];
  for (const game of sketch.restarts(GAMES)) {
    sketch.trial(ASKS.Ship, () => {
      const { ship, sinks } = game.shared(boardOf);
      const [first, last] = [ship[0] ?? skip('No ship was found.'), ship[ship.length - 1]];
      const [across, down] = [last.column - first.column, last.row - first.row];
      const wrong = (fault: string): never => fail(fault, { at: game.look(), mark: ship });
      if (across * down || across + down + 1 !== ship.length)
        wrong('It was not one straight line.');
      if (othersSink && !sinks && touchesEdge(game.shared(boardOf))) wrong('It ran off the grid.');
      if (ship.length < 3 || ship.length > 8) wrong(`It had ${ship.length} cells.`);
      seen.push([`${ship.length} cells long`, down ? 'down' : 'across', `at ${nameOf(first)}`]);
    });
  }
  const same = seen[0]?.find((feature, i) => seen.every((ship) => ship[i] === feature));
  if (same && seen.length >= GAMES / 2) fail(`In ${seen.length} games it was always ${same}.`);
}

function guesses(sketch: Sketch): void {
  const start = newGame(sketch);
  const [cells, columns] = [start.shared(cellsOf), start.get<number>('NUM_COLS')];
  // Near the corners of cells, in the corners of the grid. Two guesses are too few to sink a ship.
  const aims = { [0.4]: [1, cells.length - 1], [-0.4]: [columns - 1, cells.length - columns + 1] };
  for (const [lean, places] of Object.entries(aims)) {
    const [game, mark, shift] = [start.fork(), places.map((i) => cells[i]), +lean * cells[0].width];
    guess(game, ...mark.map(({ x, y }) => ({ x: x + shift, y: y + shift })));
    const coloured = [...colouredCells(game, cells, cells[cells.length >> 1]).keys()];
    if (isEqual(coloured, mark)) continue;
    if (!start.passes(drawCells)) cannotTell('Guesses cannot be seen until drawCells() works.');
    const [aimed, got] = [mark, coloured.slice(0, 4)].map((list) => list.map(nameOf).join(' and '));
    fail(`Clicks on ${aimed} coloured ${got || 'no cell'}.`, { at: game.look(), mark });
  }
  const { game, ship, water, cells: all } = knownGame(sketch, true);
  const hits = ship.slice(0, Math.min(ship.length - 2, 2));
  if (endsAfter(game, water)) fail('The game ended before all the water had been guessed.');
  if (endsAfter(game, hits)) cannotTell('The game ends too soon for hits to be seen.');
  const colours = colouredCells(game, all, ship[ship.length - 1]);
  const [at, hit, miss] = [game.look(), colours.get(hits[0]), colours.get(water[0])];
  for (const cell of [hits[0], ...water, ...hits]) {
    const wrong = (fault: string): never =>
      fail(`At ${nameOf(cell)}, ${fault}.`, { at, mark: [cell] });
    const seen = colours.get(cell) ?? wrong('the guess was not coloured');
    const [own, other] = hits.includes(cell) ? [hit, miss] : [miss, hit];
    const isClear = !own || !other || colourGap(seen, own) + 4 < colourGap(seen, other);
    if (!isClear) wrong('a hit and a miss could not be told apart');
  }
}

function repeats(sketch: Sketch): void {
  const { game, cells, ship, water } = knownGame(sketch);
  const [hit, rest, opening] = [ship[0], ship[ship.length - 1], game.look()];
  const saysHit = /\bhit\b/i.test(guess(game.fork(), hit).textSince(opening));
  if (endsAfter(game, [water[0], hit])) cannotTell('The game ends at the first hit.');
  const [before, once] = [colouredCells(game, cells, rest), game.fork()];
  const saysMiss = /\bmiss\b/i.test(guess(game.fork(), hit).textSince(once.look()));
  if (saysHit && saysMiss) fail('A hit was a miss when it was guessed again.', { mark: [hit] });
  for (const cell of [hit, water[0]]) {
    const again = range(cells.length + 1).map(() => cell);
    if (endsAfter(game, again)) fail('Repeated guesses ended the game.', { mark: [cell] });
  }
  const after = colouredCells(game, cells, rest);
  for (const cell of uniq([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(cell), after.get(cell)];
    if (was && is && colourGap(was, is) < 24) continue;
    fail(`Repeated guesses changed ${nameOf(cell)}.`, { at: game.look(), mark: [cell] });
  }
  const sinksEarly = (run: Sketch): boolean =>
    run.passes((copy) => endsAfter(copy, ship.slice(1, -1)));
  if (sinksEarly(game) && !sinksEarly(once)) fail('After repeated guesses, the ship sank early.');
}

function labels(sketch: Sketch): void {
  const { game, ship, water } = knownGame(sketch);
  const [opening, middle] = [game.look().texts(LABEL), water.length >> 1];
  // The first guess that is timed comes while another's label is still up.
  guess(game, water[0]);
  game.play(SECOND / 2);
  for (const cell of [water[middle], ship[1], water[middle + 2]]) {
    const [word, mark] = [cell === ship[1] ? 'Hit' : 'Miss', [cell]];
    const isItsLabel = (text: TextLine): boolean =>
      Math.abs(text.x - cell.x) < text.width / 2 + cell.width * 0.7 &&
      Math.abs(text.y - cell.y) <
        text.height / 2 + cell.height * (game.frame - from > 9 ? 3 : 0.7) &&
      !opening.some(({ x, y }) => x === text.x && y === text.y);
    const shows = (): boolean =>
      game
        .look()
        .texts(RegExp(`\\b${word}\\b`, 'i'))
        .some(isItsLabel);
    const from = game.frame + 1;
    guess(game, cell);
    if (!game.reaches(shows, 8)) fail(`No "${word}!" could be read on ${nameOf(cell)}.`, { mark });
    expect(game.frameRate, 'The frame rate').toBe(SECOND);
    if (!game.reaches(() => !shows(), 15 * SECOND)) fail(`"${word}!" never went.`, { mark });
    // A label that is timed by millis() may lose a frame to rounding.
    const lasted = game.frame - from;
    if (lasted < SECOND - 1) fail(`"${word}!" lasted only about ${lasted} frames.`, { mark });
  }
}

/** Games with other ships are compared, so that a pattern in the water cancels out. */
function hidden(sketch: Sketch): void {
  const { game, cells, ship, water } = knownGame(sketch);
  const others = sketch
    .restarts(8)
    .filter((run) => run.seed !== game.seed && run.passes(() => true));
  const lookOf = (run: Sketch, cell: Cell): string =>
    JSON.stringify(coloursOf(run.look(), cell, [-0.5, -0.3, 0, 0.3]));
  for (const when of ['before any guess', 'after a miss']) {
    const isUnusual = (cell: Cell): boolean =>
      others.filter((run) => lookOf(run, cell) !== lookOf(game, cell)).length > others.length / 3;
    const differs = ship.every(isUnusual) && cells.filter(isUnusual).length < cells.length / 3;
    const seaLooks = new Set(water.map((cell) => lookOf(game, cell)));
    const shipLooks = new Set(ship.map((cell) => lookOf(game, cell)));
    const standsOut =
      shipLooks.size < ship.length && ![...shipLooks].some((one) => seaLooks.has(one));
    if (differs || (standsOut && seaLooks.size < water.length / 4)) {
      fail(`The ship could be seen ${when}.`, { at: game.look(), mark: ship });
    }
    if (![game, ...others].every((run) => run.passes(() => guess(run, water[0])))) return;
  }
}

function gameOver(sketch: Sketch): void {
  const { game, ship, water } = knownGame(sketch);
  const last = ship.slice(-1);
  const isEarly = endsAfter(game, [water[0], ...ship.slice(0, -1)], 10);
  if (isEarly) fail('The game ended with a cell of the ship still to hit.', { mark: last });
  const before = game.look();
  const said = endsAfter(game, last, 200) ? '' : game.look().textSince(before);
  if (/^\D{8,}$/.test(said) && !LABEL.test(said)) cannotTell(`At the last hit it said "${said}".`);
  game.play(SECOND / 2);
  if (!game.reaches(ENDING, 2 * SECOND)) fail('No such message could be read.', { mark: ship });
  for (const cell of [water[1], water[water.length - 1]]) {
    const unclicked = game.fork();
    unclicked.mouse.move(cell.x, cell.y);
    const at = guess(game, cell);
    unclicked.play(game.frame - unclicked.frame);
    const mark = at.changesSince(unclicked.look()).slice(0, 3);
    if (mark.length > 0) fail('A click after Game Over changed the canvas.', { at, mark });
  }
}
