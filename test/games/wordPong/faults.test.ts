// Each test is a way in which a Word Pong can go wrong.
import { range } from 'es-toolkit';
import { click, keyDown, keyUp } from '../../../src/games/core/input';
import { STARTING_SPEED, TOP_SPEED } from '../../../src/games/wordPong/ball';
import { ENDING_FRAMES } from '../../../src/games/wordPong/game';
import { FULL_HEIGHT, LEAST_HEIGHT, PADDLE_SPEED } from '../../../src/games/wordPong/paddle';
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

test.each(['aa', 'aA', 'zqz'])(
  'a letter tried again costs nothing and keeps the turn: %s',
  (keys) => {
    const match = guessing();
    const before = type(match, keys.slice(0, -1)).summary();
    const game = type(match, keys.slice(-1));
    expect(game.summary()).toEqual(before);
    expect(game.lastGuess.outcome).toBe('repeat');
    expect(game.puzzle.guesses).toHaveLength(keys.length - 1);
  },
);

test('a key that is not a letter is not a guess', () => {
  const game = type(guessing(), ['1', '-', ' ', 'ß', 'ж', 'F1', 'Enter', 'Shift', 'ArrowUp', '']);
  expect(game).toMatchObject({ phase: 'guessing', turn: 'playerOne', puzzle: { guesses: [] } });
});

test('Caps Lock changes neither a guess nor a paddle key', () => {
  expect(type(guessing(), 'B').puzzle.shown).toBe('b_____');
  expect(play(toRally(), 1, keyDown('W')).playerOne.paddle.centreY).toBe(300 - PADDLE_SPEED);
});

test('a guess that is still held down does not steer in the rally', () => {
  const match = guessing();
  play(match, 1, keyDown('w'));
  expect(play(toRally(match), 10).playerOne.paddle.centreY).toBe(300);
  play(match, 1, keyUp('w'));
  expect(play(match, 1, keyDown('s')).playerOne.paddle.centreY).toBe(300 + PADDLE_SPEED);
});

test('a paddle key that is still held from the rally neither guesses nor steers', () => {
  const match = toRally();
  play(match, 5, keyDown('w'), keyDown('ArrowDown'));
  hitHeart(match, 'playerOne');
  const { puzzle, playerOne, playerTwo } = type(match, ' ');
  expect(puzzle.guesses).toEqual([]);
  expect([playerOne.paddle.centreY, playerTwo.paddle.centreY]).toEqual([300, 300]);
});

test('letters in a rally are not guesses', () => {
  const match = toRally();
  type(match, 'zw');
  expect(tryWord(match, 'q').puzzle.guesses).toHaveLength(1);
});

test("one player's keys do not block the other's, and paddles stop at the walls", () => {
  const { playerOne, playerTwo } = play(toRally(), 30, keyDown('w'), keyDown('ArrowDown'));
  expect([playerOne.paddle.y, playerTwo.paddle.y]).toEqual([0, 600 - FULL_HEIGHT]);
});

test('a paddle never shrinks away', () => {
  const { playerOne, playerTwo } = type(guessing(), 'cdefghijklmopqrstuvwxyz');
  for (const { paddle } of [playerOne, playerTwo]) {
    expect([paddle.height, paddle.centreY]).toEqual([LEAST_HEIGHT, 300]);
  }
});

test("the ball's speed has a cap", () => {
  const match = toRally();
  match.game.ball = ballTowards('playerOne', { slope: 1000 });
  expect(play(match, 1500).ball.speed).toBe(TOP_SPEED);
});

test.each([missHeart, hitHeart])('speed does not carry over to the next serve: %p', (end) => {
  const match = toRally();
  const { ball } = end(match, 'playerOne');
  expect(ball).toMatchObject({ x: 480, y: 300, speed: STARTING_SPEED });
});

test('a match in which nobody moves still ends, since a serve can reach a heart', () => {
  const match = newMatch();
  for (let word = 0; word < 5 && match.game.phase !== 'over'; word++) play(toRally(match), 4000);
  expect(match.game.phase).toBe('over');
});

test('one ball scores one point', () => {
  const match = toRally();
  missHeart(match, 'playerOne');
  expect(play(match, 70).playerTwo.points).toBe(1);
});

test('no word comes twice until the list is used up, even in a new match', () => {
  const words = ['fig', 'kiwi', 'lime', 'pear', 'plum'];
  const match = newMatch(words);
  const dealt = range(5).map(() => {
    const { word } = match.game.puzzle;
    if (hitHeart(toRally(match), 'playerOne').phase === 'over') type(match, ' ');
    return word;
  });
  expect(dealt.sort()).toEqual(words);
});

test('a plain letter uncovers its accented forms, and an accented key counts as plain', () => {
  expect(type(guessing('crème brûlée'), 'eu').puzzle.shown).toBe('__è_e __û_ée');
  expect(type(guessing('pear'), 'É').puzzle.shown).toBe('_e__');
});

test('spaces, hyphens and apostrophes are shown from the start, and need no guessing', () => {
  const match = guessing("a-b b'a");
  expect(match.game.puzzle.shown).toBe("_-_ _'_");
  expect(type(match, 'ab').phase).toBe('solved');
});

test('a whole word is right whatever its case, accents and spacing', () => {
  expect(tryWord(guessing('crème brûlée'), ' CREME-brulee! ').phase).toBe('solved');
});

test('a part of the word is not the word', () => {
  const { puzzle, turn } = tryWord(guessing(), 'ban');
  expect([puzzle.shown, turn]).toEqual(['______', 'playerTwo']);
});

test('a finger that is still steering does not tap the ending away', () => {
  const match = newMatch();
  lose(match, 'playerOne');
  expect(play(match, ENDING_FRAMES, click(1, 1)).phase).toBe('over');
  expect(play(match, 1, click(1, 1)).phase).toBe('ready');
});

test('nothing of the last match is left in a new one', () => {
  const match = guessing();
  type(match, 'zq');
  lose(match, 'playerOne');
  const game = type(match, ' ');
  const fresh = newMatch().game;
  expect([game.playerOne, game.playerTwo]).toEqual([fresh.playerOne, fresh.playerTwo]);
  expect([game.phase, game.missedBy, game.lastGuess]).toEqual(['ready', undefined, undefined]);
});
