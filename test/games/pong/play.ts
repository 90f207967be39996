import { tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { pong } from '../../../src/games/pong/rules';

export const newMatch = (seed = 1, settings = {}) =>
  new Match(pong, seed, { ...pong.defaults, ...settings });

export function play(match, frames, ...inputs) {
  match.send(...inputs);
  for (let frame = 0; frame < frames; frame++) match.step();
  return match.game;
}

/** A match in a rally, with the ball as given. */
export function rally(ball, settings = {}) {
  const match = newMatch(1, settings);
  Object.assign(play(match, 1, ...tap('t')).ball, ball);
  return match;
}

export const LEAVING = {
  left: { x: -8, y: 50, xVelocity: -4, yVelocity: 3 },
  right: { x: 808, y: 50, xVelocity: 4, yVelocity: 3 },
};

export function miss(match, side) {
  if (match.game.phase !== 'rally') play(match, 1, ...tap('t'), ...tap('c'));
  Object.assign(match.game.ball, LEAVING[side]);
  return play(match, 1);
}
