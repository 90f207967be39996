import { command, keysToward } from '../../src/core/input';
import { ARENA_WIDTH, SIDES, type Side } from '../../src/wordPong/arena';
import { WordPongComputer } from '../../src/wordPong/computer';
import type { WordPongGame } from '../../src/wordPong/game';
import { PADDLE_SPEED } from '../../src/wordPong/paddle';
import { NAMES, PADDLE_KEYS } from '../../src/wordPong/player';
import { wordPong } from '../../src/wordPong/rules';
import type { WordPongSettings } from '../../src/wordPong/settings';
import { randomSeed } from '../page/address';
import type { Cabinet } from '../page/cabinet';
import { button, foldOut, keyList, playerChoice, section } from '../page/controls';
import { Board } from './board';
import { wordPongInspector } from './inspector';
import { wordPongSketch } from './sketch';
import { chosenSettings } from './stored';
import { teacherPanel } from './teacherPanel';

export const wordPongCabinet: Cabinet<WordPongGame, WordPongSettings> = {
  title: 'Word Pong',
  description:
    'Word Pong: guess a word by turns, then guard your heart with a paddle that each wrong guess ' +
    'has shortened. Space starts, a letter guesses, and Enter tries the whole word. W and S move ' +
    'the left paddle, and the up and down arrows the right one.',
  rules: wordPong,
  firstSettings: chosenSettings,
  sketch: wordPongSketch,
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
    // While guessing, W and S would be guesses.
    keysFor: (game, fingers) =>
      (game.paddlesMove ? fingers : []).flatMap(({ start, now }) => {
        const side = start.x < ARENA_WIDTH / 2 ? 'playerOne' : 'playerTwo';
        const { up, down } = PADDLE_KEYS[side];
        return keysToward(now.y - game[side].paddle.centreY, PADDLE_SPEED, up, down);
      }),
  },
};
