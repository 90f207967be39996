import { tap } from '../../../src/games/core/input';
import { Session } from '../../../src/games/core/session';
import { PongComputer } from '../../../src/games/pong/computer';
import { newMatch } from './play';

const LONGEST_MATCH = 60 * 60 * 60 * 4;

export function computerMatch(left, right, seed, mostFrames = LONGEST_MATCH, settings = {}) {
  const session = new Session(newMatch(seed * 7919, settings));
  session.sources.add(new PongComputer('playerOne', left, seed * 2));
  session.sources.add(new PongComputer('playerTwo', right, seed * 2 + 1));
  tap('t').forEach((input) => session.send(input));
  while (session.game.phase !== 'over' && session.match.frame < mostFrames) session.step();
  return session.match;
}
