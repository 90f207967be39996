import * as v from 'valibot';
import { click, command, keyDown } from '../../../src/games/core/input';
import { COUNTDOWN_FRAMES, MISSED_FRAMES, SOLVED_FRAMES } from '../../../src/games/wordPong/game';
import { wordPong } from '../../../src/games/wordPong/rules';
import { MOST_WORDS } from '../../../src/games/wordPong/settings';
import { THEMES } from '../../../src/games/wordPong/themes';
import { readWordList } from '../../../src/games/wordPong/wordList';
import { madeUpWords } from './madeUpWords';
import {
  ballTowards,
  guessing,
  hitHeart,
  lose,
  missHeart,
  newMatch,
  play,
  toRally,
  tryWord,
  type,
} from './play';

const told = ({ events }) => events.map(({ kind, message }) => `${kind}: ${message ?? ''}`.trim());

describe('what a screen reader hears', () => {
  test('at the start: the theme, the shape of the word and whose turn it is', () => {
    const match = newMatch(["a-b c'd"]);
    match.game.turn = 'playerTwo';
    expect(told(type(match, ' '))).toEqual([
      'start: Fruit. 4 letters: blank, hyphen, blank, space, blank, apostrophe, blank. ' +
        'Player Two guesses first.',
    ]);
  });

  test('after each kind of guess', () => {
    const match = guessing('fig');
    const guesses = ['i', 'i', 'z', 'pig', 'pig', 'fig'];
    expect(guesses.flatMap((text) => told(tryWord(match, text)))).toEqual([
      'hit: I is in the word. Guess again. 3 letters: blank, I, blank.',
      'turn: I was already tried. Guess again. 3 letters: blank, I, blank.',
      "miss: No Z, Player One. It is Player Two's turn.",
      "miss: That is not the word, Player Two. It is Player One's turn.",
      'turn: That word was already tried. Guess again. 3 letters: blank, I, blank.',
      'start: The word is fig. Player One finished it in 0.1 seconds, and gains a point.',
    ]);
  });

  test('at a miss, a lost heart, the ending and a new match', () => {
    const match = toRally();
    expect(told(missHeart(match, 'playerTwo'))).toEqual([
      'miss: Player Two missed. Player One 2, Player Two 0.',
    ]);
    play(match, MISSED_FRAMES);
    match.game.playerTwo.hearts = 2;
    expect(told(hitHeart(match, 'playerTwo'))).toEqual([
      'miss: Player Two lost a heart: 1 heart left. Press Space for the next word.',
    ]);
    match.game.turn = 'playerTwo';
    expect(told(lose(match, 'playerTwo'))).toEqual([
      'ending: Player One wins! Player One 4, Player Two 1. Press Space for a new match.',
    ]);
    expect(told(type(match, ' '))).toEqual(['turn: New match. Press Space to start guessing.']);
  });
});

test.each([
  [{ y: 12, slope: -1 }, ['bounce:']],
  [{ distance: 200 }, ['hit:']],
  [{}, []],
])('a ball at %j makes the sounds %j', (ball, sounds) => {
  const match = toRally();
  match.game.ball = ballTowards('playerOne', ball);
  expect(told(play(match, 1))).toEqual(sounds);
});

test('the solved word stays for three seconds, and the countdown takes three more', () => {
  const match = guessing();
  tryWord(match, 'banana');
  expect([SOLVED_FRAMES, COUNTDOWN_FRAMES]).toEqual([180, 180]);
  expect(play(match, SOLVED_FRAMES - 2).phase).toBe('solved');
  expect(told(play(match, 1))).toEqual(['turn: Get ready for the rally.']);
  expect(play(match, COUNTDOWN_FRAMES - 1).phase).toBe('countdown');
  expect(told(play(match, 1))).toEqual(['start:']);
});

test.each(['countdown', 'missed'])('players can take up position in the %s phase', (phase) => {
  const match = guessing();
  match.game.phase = phase;
  expect(play(match, 2, keyDown('w')).playerOne.paddle.centreY).toBeLessThan(300);
});

test('the time since the last guess is counted, for the animation', () => {
  const match = guessing();
  type(match, 'z');
  expect(play(match, 9).framesSinceGuess).toBe(10);
});

test('Space and clicks do nothing in a rally', () => {
  const match = toRally();
  type(match, ' ');
  expect(play(match, 1, click(1, 1)).phase).toBe('rally');
});

test('New match works at any time', () => {
  const game = play(toRally(), 1, command('newMatch'));
  expect([game.phase, game.playerOne.points]).toEqual(['ready', 0]);
});

test.each([
  command('guess'),
  command('guess', 7),
  command('guess', '12 ?'),
  command('guess', `${' '.repeat(200)}banana`),
  command('unknown', 'banana'),
  { type: 'keyUp', key: 'a', name: 'newMatch' },
])('input that makes no sense does nothing: %j', (input) => {
  expect(play(guessing(), 1, input)).toMatchObject({ phase: 'guessing', puzzle: { guesses: [] } });
});

test('the longest word can be tried whole', () => {
  const word = 'ab'.repeat(50);
  expect(tryWord(guessing(word), word).phase).toBe('solved');
});

test("the summary, which saved replays' checksums depend on, keeps its order", () => {
  const match = guessing();
  const game = type(match, 'az');
  game.ball = ballTowards('playerOne', { y: 50 });
  expect(game.summary().join(' ')).toBe(
    'guessing playerTwo banana _a_a_a 480 50 -6 0 3 0 222 156 3 0 216 168',
  );
});

test('the game takes letters, Space and two arrows, and leaves other keys to the page', () => {
  const keys = ['a', 'Z', 'é', ' ', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'Tab', 'F5', ...'1,./[]'];
  expect(keys.filter(wordPong.usesKey)).toEqual(keys.slice(0, 6));
  expect(wordPong.name).toBe('word-pong');
});

describe("a replay's settings", () => {
  const fault = (settings) =>
    v.safeParse(wordPong.settingsSchema, { topic: 'Fruit', words: ['fig'], ...settings })
      .issues?.[0].message;

  test('may be at the limits', () => {
    expect(fault({ topic: 'x'.repeat(40), words: madeUpWords(MOST_WORDS) })).toBeUndefined();
  });

  test.each([
    ['no words', { words: [] }, /length/],
    ['too many words', { words: madeUpWords(MOST_WORDS + 1) }, /10000/],
    ['a word with a blank in it', { words: ['fig', 'a_b'] }, /cannot be played/],
    ['a number for a word', { words: [3] }, /type/],
    ['a long topic', { topic: 'x'.repeat(41) }, /40/],
  ])('may not have %s', (_, settings, message) => expect(fault(settings)).toMatch(message));
});

describe('the built-in words', () => {
  test('are 300 or more, with programming terms among them', () => {
    expect(wordPong.defaults.words.length).toBeGreaterThanOrEqual(300);
    expect(THEMES.programming.words).toContain('for loop');
  });

  test.each(Object.entries(THEMES))('%s has a name, and no faulty or repeated word', (_, theme) => {
    expect(theme.topic).not.toBe('');
    expect(readWordList(theme.words.join('\n'))).toEqual({ words: theme.words, leftOut: [] });
  });
});
