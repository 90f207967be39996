import { command, tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { ARENA_WIDTH, fromOwnEnd } from '../../../src/games/wordPong/arena';
import { Ball } from '../../../src/games/wordPong/ball';
import { COUNTDOWN_FRAMES, SOLVED_FRAMES } from '../../../src/games/wordPong/game';
import { wordPong } from '../../../src/games/wordPong/rules';

export const newMatch = (words = ['banana'], seed = 1) =>
  new Match(wordPong, seed, { topic: 'Fruit', words });

export function play(match, frames, ...inputs) {
  match.send(...inputs);
  for (let frame = 0; frame < frames; frame++) match.step();
  return match.game;
}

/** Taps each of these keys, a frame apart. */
export function type(match, keys) {
  for (const key of keys) play(match, 1, ...tap(key));
  return match.game;
}

export const tryWord = (match, word) => play(match, 1, command('guess', word));

/** A match in which it is Player One's turn to guess this word. */
export function guessing(word = 'banana') {
  const match = newMatch([word]);
  type(match, ' ').turn = 'playerOne';
  return match;
}

/** Goes on from the prompt, or from guessing, to the first frame of the rally. */
export function toRally(match = guessing()) {
  type(match, ' ');
  tryWord(match, match.game.puzzle.word);
  play(match, SOLVED_FRAMES + COUNTDOWN_FRAMES - 1);
  return match;
}

/** A ball this far from one side's end, on its way there. */
export function ballTowards(side, { distance = ARENA_WIDTH / 2, slope = 0, ...rest }) {
  const ball = new Ball(side === 'playerOne' ? -1 : 1, slope);
  return Object.assign(ball, { x: fromOwnEnd(side, distance), ...rest });
}

export function missHeart(match, side) {
  match.game.ball = ballTowards(side, { distance: -10, y: 40 });
  return play(match, 1);
}

export function hitHeart(match, side) {
  match.game.ball = ballTowards(side, { distance: 100, y: 300 });
  return play(match, 1);
}

/** Plays to the ending. Whoever's turn it is finishes each word. */
export function lose(match, side) {
  for (let left = match.game[side].hearts; left > 0; left--) hitHeart(toRally(match), side);
  return match.game;
}
