import { range, sumBy } from 'es-toolkit';
import { click, command, keyDown, keyUp, tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { Random } from '../../../src/games/core/random';
import { Session } from '../../../src/games/core/session';
import { STARTING_SPEED, TOP_SPEED } from '../../../src/games/wordPong/ball';
import {
  FRAMES_BEFORE_STARTING,
  LEAST_THINKING_FRAMES,
  MOST_THINKING_FRAMES,
  WordPongComputer,
} from '../../../src/games/wordPong/computer';
import { chooseGuess } from '../../../src/games/wordPong/guesser';
import { Puzzle } from '../../../src/games/wordPong/puzzle';
import { wordPong } from '../../../src/games/wordPong/rules';
import { THEMES } from '../../../src/games/wordPong/themes';
import { computerMatch } from './computerMatch';
import { ballTowards, guessing, newMatch, toRally, type } from './play';

const computerOn = (side, { seed = 1, alone = false } = {}) =>
  new WordPongComputer(side, 'hard', seed, () => alone);

function run(match, computer, frames) {
  const session = new Session(match);
  session.sources.add(computer);
  range(frames).forEach(() => session.step());
  return match.game;
}

describe('guessing', () => {
  /** Every guess that comes up in many tries at the same position. */
  function guessesAt(shown, tried, skill) {
    const random = new Random(1);
    const guesses = range(80).map(() => chooseGuess({ shown, tried: [...tried] }, skill, random));
    return [...new Set(guesses)].sort().join(' ');
  }

  test.each([
    ['opens with a common letter', '_____', '', 'hard', 'a e r'],
    ['is less choosy when weaker', '_____', 'e', 'medium', 'a i n o r t'],
    ['says the only word that fits', 'ze___', 'ze', 'hard', 'zebra'],
    ['needs more of it when weaker', 'ze___', 'ze', 'medium', 'a i n o r t'],
    ['sees it at last when weakest', 'zebr_', 'zebr', 'easy', 'zebra'],
    ['knows that a blank is no space', 'for_loop', 'forlp', 'hard', 'a e i'],
    ['drops a word that has a wrong letter', 'ze___', 'zer', 'hard', 'a i o'],
    ['drops a word that was tried', 'zebr_', [...'zebr', 'zebra'], 'hard', 'a i o'],
    ['tries the letters of camel and comet, which both fit', 'c__e_', 'ce', 'hard', 'a o t'],
  ])('%s', (_, shown, tried, skill, expected) => {
    expect(guessesAt(shown, tried, skill)).toBe(expected);
  });

  test('each level makes fewer wrong guesses than the one below', () => {
    const random = new Random(1);
    const wrongGuesses = (skill) =>
      sumBy(THEMES.programming.words, (word) => {
        const puzzle = new Puzzle(word);
        for (let turn = 0; turn < 40 && !puzzle.isSolved; turn++) {
          const tried = puzzle.guesses.map(({ text }) => text);
          puzzle.guess(chooseGuess({ shown: puzzle.shown, tried }, skill, random), 'playerOne');
        }
        expect(puzzle.isSolved).toBe(true);
        return puzzle.guesses.filter(({ outcome }) => outcome === 'wrong').length;
      });
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(wrongGuesses);
    expect(medium).toBeLessThan(easy);
    expect(hard).toBeLessThan(medium);
  });

  test('it thinks, and then taps a letter, without a look at the word', () => {
    const { game } = guessing();
    Object.defineProperty(game.puzzle, 'word', { get: () => expect('a look').toBe('no look') });
    const computer = computerOn('playerOne');
    const frames = range(3 * MOST_THINKING_FRAMES).map(() => computer.inputs(game, new Set()));
    const moves = frames.flatMap((inputs, frame) => (inputs.length > 0 ? [frame] : []));
    expect(frames[moves[0]]).toEqual(tap(frames[moves[0]][0].key));
    for (const wait of [moves[0] + 1, moves[1] - moves[0]]) {
      expect(wait).toBeGreaterThanOrEqual(LEAST_THINKING_FRAMES);
      expect(wait).toBeLessThanOrEqual(MOST_THINKING_FRAMES);
    }
  });

  test('it tries a whole word that it recognises', () => {
    const match = guessing('zebra');
    type(match, 'ze');
    expect(run(match, computerOn('playerOne'), MOST_THINKING_FRAMES).phase).toBe('solved');
  });

  test("it does nothing on the other player's turn", () => {
    const match = guessing();
    run(match, computerOn('playerTwo', { alone: true }), 400);
    expect(match.log.map(({ input }) => input)).toEqual(tap(' '));
  });
});

test('it answers the prompt only when no person is playing, and never leaves the ending', () => {
  const phaseAfter = (frames, alone, match = newMatch()) =>
    run(match, computerOn('playerOne', { alone }), frames).phase;
  expect(phaseAfter(400, false)).toBe('ready');
  expect(phaseAfter(FRAMES_BEFORE_STARTING, true)).toBe('ready');
  expect(phaseAfter(FRAMES_BEFORE_STARTING + 1, true)).toBe('guessing');
  const ended = newMatch();
  ended.game.phase = 'over';
  expect(phaseAfter(400, true, ended)).toBe('over');
});

test.each([
  ['its turn', 'playerOne', guessing, ['e', 'W', 'guess']],
  ["the other's turn", 'playerTwo', guessing, ['ArrowUp']],
  ['a rally, on the left', 'playerOne', toRally, ['W']],
  ['a rally, on the right', 'playerTwo', toRally, ['ArrowUp']],
])('a person cannot play for it in %s', (_, side, makeMatch, claimed) => {
  const { game } = makeMatch();
  const inputs = [
    ...['e', 'W', 'ArrowUp', ' '].map(keyDown),
    ...[keyUp('w'), click(1, 1), command('guess', 'fig'), command('newMatch')],
  ];
  const taken = inputs.filter((input) => computerOn(side).claims(input, game));
  expect(taken.map((input) => input.key ?? input.name)).toEqual(claimed);
});

describe('in a rally', () => {
  /** How far from the ball the paddle is when the ball arrives. */
  function errorAt(side, speed, seed) {
    const match = toRally();
    const { game } = match;
    const computer = computerOn(side, { seed });
    game.ball = ballTowards(side === 'playerOne' ? 'playerTwo' : 'playerOne', {});
    run(match, computer, 1);
    game.ball = ballTowards(side, { distance: 197 + 36 * speed, y: 200, speed });
    return run(match, computer, 35)[side].paddle.centreY - 200;
  }

  test.each(['playerOne', 'playerTwo'])('%s is a little off, and more so at speed', (side) => {
    const typicalError = (speed) =>
      sumBy(range(20), (seed) => Math.abs(errorAt(side, speed, seed * 7919))) / 20;
    expect(typicalError(STARTING_SPEED)).toBeLessThan(35);
    expect(typicalError(TOP_SPEED)).toBeGreaterThan(50);
    expect(typicalError(TOP_SPEED)).toBeLessThan(110);
  });

  test('it does not move before the serve', () => {
    const match = guessing();
    Object.assign(match.game, { phase: 'countdown', ball: ballTowards('playerOne', { y: 50 }) });
    expect(run(match, computerOn('playerOne'), 100).playerOne.paddle.centreY).toBe(300);
  });
});

test('a match between computers ends, has no jitter, and replays from its log alone', () => {
  const match = computerMatch(1, 'hard', 'easy');
  expect([match.game.phase, match.game.winner.side]).toEqual(['over', 'playerOne']);
  expect(match.log.length).toBeLessThan(match.length / 15);

  const replay = new Match(wordPong, match.seed, match.settings, match.log, match.length);
  replay.seek(match.length);
  expect(replay.game.summary()).toEqual(match.game.summary());
});

test("computers finish a match on a teacher's words, which they do not know", () => {
  const settings = { topic: 'Class list', words: ['qwxz jvk', 'œuf', 'zebro'] };
  expect(computerMatch(2, 'easy', 'medium', settings).game.phase).toBe('over');
});
