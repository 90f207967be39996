import { keysToward } from '../../../games/core/input';
import { PongComputer, type Side } from '../../../games/pong/computer';
import { COURT_WIDTH } from '../../../games/pong/court';
import type { WrappedPong } from '../../../games/pong/wrapped';
import { pong } from '../../../games/pong/rules';
import { backToHandout, type PongSettings } from '../../../games/pong/settings';
import { randomSeed } from '../../ui/address';
import type { GameTab } from '../../stage/gameTab';
import { standInFor } from '../../stage/standIn';
import { prefersReducedMotion } from '../../ui/motion';
import { foldOut, keyList, playerChoice, section } from '../../ui/controls';
import { pongSketch } from '../../../../sketch/pong';
import { Assignment } from './assignment';
import { pongInspector } from './inspector';
import { TryValues } from './tryValues';

/** For someone who asks for less motion, the Game Over messages have already slid in. */
const SKIP_SLIDE = {
  get framesSinceGameOver(): number | undefined {
    return prefersReducedMotion() ? Infinity : undefined;
  },
};

export const pongTab: GameTab<WrappedPong, PongSettings> = {
  title: 'Pong',
  description:
    'Pong: a ball between two paddles. T starts, W and S move the left paddle, I and K move the ' +
    'right one, C continues after a miss, and N begins a new game.',
  rules: pong,
  sketch: (p, session) => pongSketch(p, standInFor(p, session, SKIP_SLIDE)),
  inspector: pongInspector,
  lessons: (session, player) => [new Assignment(session, player), new TryValues(session)],
  undoLessons: backToHandout,

  panel({ session }) {
    const choice = (label: string, side: Side): HTMLElement =>
      playerChoice(label, session, (skill) => new PongComputer(side, skill, randomSeed()));
    return [
      section(
        'Game',
        keyList([
          [['T'], 'Start'],
          [['C'], 'Continue'],
          [['N'], 'New game'],
        ]),
      ),
      section(
        'Player One, left',
        keyList([
          [['W'], 'Up'],
          [['S'], 'Down'],
        ]),
      ),
      section(
        'Player Two, right',
        keyList([
          [['I'], 'Up'],
          [['K'], 'Down'],
        ]),
      ),
      foldOut(
        'Play the computer',
        choice('Player One', 'playerOne'),
        choice('Player Two', 'playerTwo'),
      ),
    ];
  },

  touch: {
    hint: 'Slide a finger on your half of the court.',
    buttons: [
      { label: 'Start', key: 't' },
      { label: 'Continue', key: 'c' },
      { label: 'New game', key: 'n' },
    ],
    wording: new Map([
      ['Press T to start', 'Tap Start'],
      ['Press C to continue', 'Tap Continue'],
    ]),
    keysFor: (game, fingers) =>
      fingers.flatMap(({ start, now }) => {
        const { paddle, keys } = start.x < COURT_WIDTH / 2 ? game.playerOne : game.playerTwo;
        return keysToward(now.y - paddle.centreY, game.settings.paddleSpeed, keys.up, keys.down);
      }),
  },
};
