import { Centipede } from '../../../src/games/centipede/centipede';
import { Chain } from '../../../src/games/centipede/chain';
import { CELL, COLUMNS, ROWS, cellAt, centreOf } from '../../../src/games/centipede/field';
import { Shot } from '../../../src/games/centipede/gun';
import { centipede } from '../../../src/games/centipede/rules';
import { crossing } from '../../../src/games/centipede/segment';
import { command, keyDown, keyUp } from '../../../src/games/core/input';
import { Random } from '../../../src/games/core/random';

export const BOTH = ['course', 'arcade'];

export function started(ruleSet = 'course', seed = 1) {
  const game = centipede.create({ ruleSet }, new Random(seed));
  game.handle(command('start'));
  return game;
}

/** A game with no mushrooms, no bug due, and a centipede that stays above the field. */
export function emptyField(ruleSet = 'course', seed = 1) {
  const game = started(ruleSet, seed);
  for (const mushroom of game.mushrooms.all) game.mushrooms.remove(mushroom);
  game.centipede.framesToWait = Infinity;
  game.nest.hatch = () => {};
  game.events.length = 0;
  return game;
}

export function run(game, frames: number) {
  for (let frame = 0; frame < frames; frame++) game.step();
  return game;
}

/** Plays until something is so, and gives how many frames that took. */
export function framesUntil(game, isSo: () => unknown, most = 3000) {
  for (let frames = 0; frames <= most; frames++) {
    if (isSo()) return frames;
    game.step();
  }
  throw new Error(`Still not so after ${most} frames.`);
}

export function hold(game, keys: string[], frames: number) {
  for (const key of keys) game.handle(keyDown(key));
  run(game, frames);
  for (const key of keys) game.handle(keyUp(key));
}

/** Presses and releases a key between two frames. */
export const press = (game, key: string) => hold(game, [key], 0);

export function plant(game, column: number, row: number, state = {}) {
  game.mushrooms.grow({ column, row }, game.player);
  return Object.assign(game.mushrooms.at({ column, row }), state);
}

export function chainAt(column: number, row: number, heading = 1, length = 1, speed = 2) {
  const cells = Array.from({ length }, (_, i) => ({ column: column - i * heading, row }));
  return new Chain(
    cells.map((cell) => crossing(cell, heading)),
    speed,
  );
}

export function release(game, ...chains) {
  game.centipede = new Centipede(chains, game.player.topRow, 0);
}

/** Puts a shot just under a place, and plays one frame. */
export function shoot(game, { x, y }) {
  game.gun.shots.push(new Shot(x, y + 7));
  game.step();
}

export const segmentsOf = (game) => game.centipede.chains.flatMap((chain) => chain.segments);
export const lengthsOf = (game) => game.centipede.chains.map((chain) => chain.segments.length);
export const messagesOf = (game) => game.events.flatMap((event) => event.message ?? []);

const MUSHROOMS = { M: {}, m: { hits: 1 }, P: { poisoned: true } };

/**
 * Sets up the first picture of a strip, and expects each of the others one move later.
 *
 *     > <  a head    V  a diving head    o  a body    ^  a shot
 *     M  a mushroom    m  a damaged one    P  a poisoned one
 *     |  a side wall    =  the floor
 */
export function expectStrip(strip: string, { ruleSet = 'course', top = 8, prepare } = {}) {
  const lines = strip.trim().split('\n');
  const cut = lines.map((line) => line.trim().split(/ +/));
  const pictures = cut[0].map((_, index) => cut.map((line) => line[index]));
  const [first] = pictures;
  let left = 4;
  if (first[0].startsWith('|')) left = -1;
  if (first[0].endsWith('|')) left = COLUMNS + 1 - first[0].length;
  if (first.at(-1).includes('=')) top = ROWS + 1 - first.length;

  const game = emptyField(ruleSet);
  setUp(game, first, left, top);
  prepare?.(game);
  const seen = pictures.map((_, index) => draw(run(game, index && CELL / 2), first, left, top));
  const asText = (all) => first.map((_, row) => all.map((one) => one[row]).join('   ')).join('\n');
  expect(asText(seen)).toBe(asText(pictures));
  return game;
}

function setUp(game, picture: string[], left: number, top: number) {
  const chains = [];
  picture.forEach((line, y) => {
    const row = top + y;
    [...line].forEach((mark, x) => {
      const place = centreOf({ column: left + x, row });
      if (mark in MUSHROOMS) plant(game, left + x, row, MUSHROOMS[mark]);
      if (mark === '^') game.gun.shots.push(new Shot(place.x, place.y));
    });
    for (const { 0: text, index } of line.matchAll(/o*>|<o*/g)) {
      const [heading, x] = text.endsWith('>') ? [1, index + text.length - 1] : [-1, index];
      chains.push(chainAt(left + x, row, heading, text.length));
    }
  });
  if (chains.length > 0) release(game, ...chains);
}

function draw(game, frame: string[], left: number, top: number) {
  const marks = frame.map((line) => [...line.replace(/[^|=]/g, '.')]);
  const put = ({ column, row }, mark) => {
    if (marks[row - top]?.[column - left]) marks[row - top][column - left] = mark;
  };
  for (const one of game.mushrooms.all) put(one, one.poisoned ? 'P' : one.hits > 0 ? 'm' : 'M');
  for (const shot of game.gun.shots) put(cellAt(shot), '^');
  for (const segment of segmentsOf(game)) put(segment, 'o');
  for (const { head } of game.centipede.chains) {
    put(head, head.diving ? 'V' : head.heading > 0 ? '>' : '<');
  }
  return marks.map((line) => line.join(''));
}
