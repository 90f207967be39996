import { battleship } from '../../src/games/battleship/rules';
import { centipede } from '../../src/games/centipede/rules';
import { pong } from '../../src/games/pong/rules';
import { wordPong } from '../../src/games/wordPong/rules';

export const ALL_GAMES = [pong, battleship, wordPong, centipede];

/** Each game, and each of its other modes, as a name, rules and settings. */
export const ALL_MODES = [
  ...ALL_GAMES.map((rules) => [rules.name, rules, rules.defaults]),
  ['battleship (fleet)', battleship, { mode: 'fleet' }],
  ['centipede (arcade)', centipede, { ruleSet: 'arcade' }],
];
