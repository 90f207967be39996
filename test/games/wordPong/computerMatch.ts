import { Match } from '../../../src/games/core/match';
import { Session } from '../../../src/games/core/session';
import { WordPongComputer } from '../../../src/games/wordPong/computer';
import { wordPong } from '../../../src/games/wordPong/rules';

export const FRAMES_PER_MINUTE = 3600;
const GIVE_UP_AFTER = 60 * FRAMES_PER_MINUTE;

/** Two computers play until one wins, or for an hour. */
export function computerMatch(seed, leftSkill, rightSkill, settings = wordPong.defaults) {
  const session = new Session(new Match(wordPong, seed, settings));
  session.sources.add(new WordPongComputer('playerOne', leftSkill, seed * 7919 + 1, () => true));
  session.sources.add(new WordPongComputer('playerTwo', rightSkill, seed * 104729 + 2, () => true));
  while (session.game.phase !== 'over' && session.match.frame < GIVE_UP_AFTER) session.step();
  return session.match;
}
