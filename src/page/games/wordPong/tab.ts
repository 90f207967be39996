import { command, keysToward } from '../../../games/core/input';
import { ARENA_WIDTH, SIDES, type Side } from '../../../games/wordPong/arena';
import { WordPongComputer } from '../../../games/wordPong/computer';
import type { WordPongGame } from '../../../games/wordPong/game';
import { PADDLE_SPEED } from '../../../games/wordPong/paddle';
import { NAMES, PADDLE_KEYS } from '../../../games/wordPong/player';
import { wordPong } from '../../../games/wordPong/rules';
import type { WordPongSettings } from '../../../games/wordPong/settings';
import { randomSeed } from '../../ui/address';
import type { GameTab } from '../../stage/gameTab';
import { button, foldOut, keyList, playerChoice, section } from '../../ui/controls';
import { prefersReducedMotion } from '../../ui/motion';
import { Board } from './board';
import { wordPongInspector } from './inspector';
import { wordPongSketch } from '../../../../sketch/wordPong/sketch';
import { chosenPicture, chosenSettings } from './stored';
import { teacherPanel } from './teacherPanel';

export const wordPongTab: GameTab<WordPongGame, WordPongSettings> = {
  title: 'Word Pong',
  description:
    'Word Pong: guess a word by turns, then guard your heart with a paddle that each wrong guess ' +
    'has shortened. Space starts, a letter guesses, and Enter tries the whole word. W and S move ' +
    'the left paddle, and the up and down arrows the right one.',
  rules: wordPong,
  firstSettings: chosenSettings,
  sketch: (p, session) =>
    wordPongSketch(p, session, { ownPicture: chosenPicture, prefersReducedMotion }),
  inspector: wordPongInspector,

  panel(stage) {
    const { session } = stage;
    stage.screens.after(new Board(stage).element);

    const nobodyIsPlaying = (): boolean =>
      [...session.sources].filter((source) => source instanceof WordPongComputer).length === 2;
    const choice = (side: Side): HTMLElement =>
      playerChoice(NAMES[side], session, (skill) => {
        return new WordPongComputer(side, skill, randomSeed(), nobodyIsPlaying);
      });
    return [
      section(
        'Guessing',
        keyList([
          [['Space'], 'Start'],
          [['A–Z'], 'Guess a letter'],
          [['Enter'], 'Whole word'],
        ]),
      ),
      section(
        'Rally',
        keyList([
          [['W', 'S'], 'Player One'],
          [['↑', '↓'], 'Player Two'],
        ]),
      ),
      button('New match', () => session.send(command('newMatch'))),
      foldOut('Play the computer', ...SIDES.map(choice)),
      teacherPanel(stage),
    ];
  },

  touch: {
    hint: 'In a rally, slide a finger on your half.',
    buttons: [],
    wording: new Map([
      ['Press Space or click to start guessing', 'Tap to start guessing'],
      ['Press Space or click for a new match', 'Tap for a new match'],
    ]),
    // While guessing, W and S would be guesses.
    keysFor: (game, fingers) =>
      (game.paddlesMove ? fingers : []).flatMap(({ start, now }) => {
        const side = start.x < ARENA_WIDTH / 2 ? 'playerOne' : 'playerTwo';
        const { up, down } = PADDLE_KEYS[side];
        return keysToward(now.y - game[side].paddle.centreY, PADDLE_SPEED, up, down);
      }),
  },
};
