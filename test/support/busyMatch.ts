import { CentipedeComputer } from '../../src/games/centipede/computer';
import { tap } from '../../src/games/core/input';
import { Match } from '../../src/games/core/match';
import { Session } from '../../src/games/core/session';
import { PongComputer } from '../../src/games/pong/computer';
import { WordPongComputer } from '../../src/games/wordPong/computer';
import { randomLog } from './randomPlay';

const SIDES = ['playerOne', 'playerTwo'];

/** Presses the key that each waiting phase wants, once a second. */
function keepGoing(keysByPhase) {
  let frame = 0;
  return {
    inputs: ({ phase }) =>
      ++frame % 60 === 0 && keysByPhase[phase] ? tap(keysByPhase[phase]) : [],
  };
}

const PLAYERS = {
  pong: () => [
    ...SIDES.map((side, seed) => new PongComputer(side, 'hard', seed)),
    keepGoing({ ready: 't', over: 'n' }),
  ],
  'word-pong': () => [
    ...SIDES.map((side, seed) => new WordPongComputer(side, 'medium', seed, () => true)),
    keepGoing({ over: ' ' }),
  ],
  centipede: () => [new CentipedeComputer()],
};

/** A match in which play never stops: by computers where the game has them, and else at random. */
export function busyMatch(rules, settings, frames: number, seed = 1972) {
  const players = PLAYERS[rules.name]?.() ?? [];
  const log = players.length === 0 ? randomLog(rules, seed, frames) : [];
  const session = new Session(new Match(rules, seed, settings, log));
  for (const player of players) session.sources.add(player);
  while (session.match.frame < frames) session.step();
  return session.match;
}
