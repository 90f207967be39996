import { range } from 'es-toolkit';
import { pathAhead, wordPongInspector } from '../../../src/page/games/wordPong/inspector';
import { Random } from '../../../src/games/core/random';
import { SIDES } from '../../../src/games/wordPong/arena';
import { Ball } from '../../../src/games/wordPong/ball';
import { Deck } from '../../../src/games/wordPong/deck';
import { counted, truncate } from '../../../src/games/wordPong/messages';
import { Player } from '../../../src/games/wordPong/player';
import { MOST_WORD_TRIES, Puzzle } from '../../../src/games/wordPong/puzzle';
import { madeUpWords } from './madeUpWords';
import { ballTowards, guessing, play, toRally, type } from './play';

describe.each(SIDES)("the ball at %s's end", (side) => {
  // In its first hop the ball moves 0.75, and in the whole frame 6.
  const contact = (ball) => ballTowards(side, ball).fly(new Player(side));

  test.each([
    ['short of the face', { distance: 203 }, undefined],
    ['at the face', { distance: 202.9 }, 'paddle'],
    ['at the top tip', { distance: 190, y: 205.1 }, 'paddle'],
    ['over the top tip', { distance: 190, y: 205 }, undefined],
    ['at the bottom tip', { distance: 190, y: 394.9 }, 'paddle'],
    ['under the bottom tip', { distance: 190, y: 395 }, undefined],
    ['at the back corner', { distance: 160, y: 390 }, 'paddle'],
    ['behind the paddle', { distance: 159.75, y: 390 }, undefined],
    ['grazing the heart', { distance: 87, y: 214.1 }, 'heart'],
    ['just over the heart', { distance: 87, y: 214 }, undefined],
    ['still in sight', { distance: -5, y: 50 }, undefined],
    ['out of sight', { distance: -5.1, y: 50 }, 'end'],
    ['along the top wall', { y: 11 }, undefined],
    ['along the bottom wall', { y: 589 }, undefined],
  ])('%s', (_, ball, expected) => expect(contact(ball)).toBe(expected));

  test("leaves from the paddle's face", () => {
    const ball = ballTowards(side, { distance: 202.9 });
    ball.fly(new Player(side));
    expect(ball.x).toBe(side === 'playerOne' ? 197 : 763);
  });
});

test('serves go to all four corners, and are never flat or upright', () => {
  const random = new Random(1);
  const serves = range(50).map(() => Ball.served(random));
  const corners = serves.map((ball) => `${ball.headingFor} ${Math.sign(ball.yVelocity)}`);
  expect(new Set(corners).size).toBe(4);
  const slopes = serves.map((ball) => Math.abs(ball.yVelocity / ball.xVelocity));
  expect(slopes.filter((slope) => slope < 0.5 || slope > 1.45)).toEqual([]);
});

test('a deck can come in every order, and leaves its list alone', () => {
  const words = Object.freeze(['fig', 'kiwi', 'lime']);
  const random = new Random(1);
  const orders = range(60).map(() => {
    const deck = new Deck(words, random);
    return words.map(() => deck.deal()).join();
  });
  expect(new Set(orders).size).toBe(6);
});

test('a puzzle forgets its oldest whole-word try, but never a letter', () => {
  const puzzle = new Puzzle('fig');
  const tries = madeUpWords(MOST_WORD_TRIES + 1);
  for (const text of ['z', ...tries]) puzzle.guess(text, 'playerOne');
  expect(puzzle.guesses.map(({ text }) => text)).toEqual(['z', ...tries.slice(1)]);
});

test('counts and long texts are written for people', () => {
  expect([counted(1, 'word'), counted(1200, 'word')]).toEqual(['1 word', '1,200 words']);
  expect([truncate('lemon', 5), truncate('lemons', 5)]).toEqual(['lemon', 'lemo…']);
});

describe('looking inside', () => {
  test("shows live values under the handout's names", () => {
    expect(Object.fromEntries(wordPongInspector.values(type(guessing(), 'az')))).toMatchObject({
      word: 'banana',
      guesses: '[a z]',
      incorrectGuesses: '[z]',
      turn: 'playerTwo',
      'paddleplayer1 size': 156,
      paddleplayer2score: 0,
    });
    expect(wordPongInspector.values(toRally().game)).toContainEqual(['ballX', 480]);
  });

  test('shows the path that the ball then takes', () => {
    const match = toRally();
    const path = pathAhead(match.game);
    expect(path.length).toBeGreaterThan(20);
    for (const point of path) expect(play(match, 2).ball).toMatchObject(point);
  });
});
