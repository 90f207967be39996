// One group for each rule of the Word Pong handout. `npm run grade -- --game word-pong` prints it.
import { range } from 'es-toolkit';
import { click, keyDown, keyUp } from '../../src/games/core/input';
import { SIDES } from '../../src/games/wordPong/arena';
import { SPEED_GAIN, STARTING_SPEED } from '../../src/games/wordPong/ball';
import { MISSED_FRAMES } from '../../src/games/wordPong/game';
import { FULL_HEIGHT, PADDLE_SPEED, SHRINK_STEP } from '../../src/games/wordPong/paddle';
import { drawn } from '../games/wordPong/drawn';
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
} from '../games/wordPong/play';

const heights = (game) => SIDES.map((side) => game[side].paddle.height);
const points = (game) => SIDES.map((side) => game[side].points);
const hearts = (game) => SIDES.map((side) => game[side].hearts);

function expectFairCoin(flips: boolean[]) {
  const share = flips.filter(Boolean).length / flips.length;
  expect(share).toBeGreaterThan(0.35);
  expect(share).toBeLessThan(0.65);
}

describe('Two players, left and right', () => {
  test('each has a paddle on their own side, with their heart behind it', () => {
    const { playerOne, playerTwo } = newMatch().game;
    const across = [playerOne.heart, playerOne.paddle, playerTwo.paddle, playerTwo.heart];
    expect(across.map(({ x }) => x)).toEqual([84, 170, 774, 876]);
  });

  test('they begin level: three hearts, no points and a full paddle', () => {
    const { game } = newMatch();
    expect([hearts(game), points(game)]).toEqual([
      [3, 3],
      [0, 0],
    ]);
    expect(heights(game)).toEqual([FULL_HEIGHT, FULL_HEIGHT]);
  });
});

describe('Both get the same word, and a prompt to begin', () => {
  test('the word is drawn from the list, and hidden', () => {
    const { puzzle } = newMatch(['plum', 'pear']).game;
    expect(['plum', 'pear']).toContain(puzzle.word);
    expect(puzzle.shown).toBe('____');
  });

  test('the prompt waits, and no letter counts until it is answered', () => {
    const match = newMatch();
    type(match, 'az');
    expect(play(match, 600)).toMatchObject({ phase: 'ready', puzzle: { guesses: [] } });
    expect(drawn(match).texts).toContain('Press Space or click to start guessing');
  });

  test('Space or a click begins', () => {
    expect(type(newMatch(), ' ').phase).toBe('guessing');
    expect(play(newMatch(), 1, click(5, 5)).phase).toBe('guessing');
  });
});

describe('Chance picks who guesses first', () => {
  test('each player is first about half of the time', () => {
    expectFairCoin(
      range(100).map((seed) => newMatch(['fig'], seed * 7919).game.turn === 'playerOne'),
    );
  });

  test('the screen says whose turn it is', () => {
    expect(drawn(guessing()).texts.join('\n')).toContain('Player One\nYour turn to guess');
  });
});

describe('The players guess by turns', () => {
  test('a right letter fills in all its places, and the turn stays', () => {
    const game = type(guessing(), 'a');
    expect([game.puzzle.shown, game.turn]).toEqual(['_a_a_a', 'playerOne']);
  });

  test('after a wrong guess, the other player carries on with the same word', () => {
    const match = guessing();
    expect(type(match, 'az').turn).toBe('playerTwo');
    expect(type(match, 'n').puzzle.shown).toBe('_anana');
    expect(tryWord(match, 'sultana').turn).toBe('playerOne');
  });
});

describe('Wrong guesses shorten the paddle', () => {
  test("each one takes a piece off the guesser's own paddle", () => {
    const match = guessing();
    expect(heights(type(match, 'z'))).toEqual([FULL_HEIGHT - SHRINK_STEP, FULL_HEIGHT]);
    type(match, 'q');
    const game = tryWord(match, 'cherry');
    expect(heights(game)).toEqual([FULL_HEIGHT - 2 * SHRINK_STEP, FULL_HEIGHT - SHRINK_STEP]);
  });

  test('a right guess costs nothing', () => {
    expect(heights(type(guessing(), 'ban'))).toEqual([FULL_HEIGHT, FULL_HEIGHT]);
  });
});

describe('The word, the guesses and the wrong guesses are on screen', () => {
  test('the word shows only the letters that were found', () => {
    const match = guessing();
    type(match, 'a');
    expect(drawn(match).texts.join('')).toContain('_A_A_A');
  });

  test('all guesses are listed in order, and each player has their wrong ones', () => {
    const match = guessing();
    type(match, 'zaqx');
    const texts = drawn(match).texts.join('|');
    expect(texts).toContain('Z|A|Q|X');
    expect(texts).toMatch(/Player One.*Wrong: 2\|Z X\|Player Two.*Wrong: 1\|Q\|/);
  });
});

describe('Guessing goes on until a player finishes the word', () => {
  test('the last letter ends it, and the finisher gains a point', () => {
    const match = guessing();
    expect(type(match, 'baz').phase).toBe('guessing');
    const game = type(match, 'n');
    expect([game.phase, points(game)]).toEqual(['solved', [0, 1]]);
  });

  test('the screen says who finished it, and how fast', () => {
    const match = guessing();
    play(match, 149);
    tryWord(match, 'banana');
    expect(drawn(match).texts).toContain('Player One finished it in 2.5 seconds');
  });
});

describe('Then the ball is in play', () => {
  test('it leaves the middle at the starting speed', () => {
    const match = toRally();
    const { ball } = match.game;
    expect([ball.x, ball.y]).toEqual([480, 300]);
    play(match, 10);
    expect(Math.hypot(ball.x - 480, ball.y - 300)).toBeCloseTo(10 * STARTING_SPEED);
  });
});

describe('W and S move the left paddle, and the arrows the right', () => {
  test.each([
    ['w', [-5, 0]],
    ['s', [5, 0]],
    ['ArrowUp', [0, -5]],
    ['ArrowDown', [0, 5]],
  ])('%s moves its paddle for as long as it is held', (key, steps) => {
    const match = toRally();
    play(match, 5, keyDown(key));
    const game = play(match, 5, keyUp(key));
    expect(SIDES.map((side) => (game[side].paddle.centreY - 300) / PADDLE_SPEED)).toEqual(steps);
  });
});

describe('The ball bounces off a wall, and gains a little speed', () => {
  test.each([
    ['top', 14, -1],
    ['bottom', 586, 1],
  ])('at the %s wall', (_, y, slope) => {
    const match = toRally();
    match.game.ball = ballTowards('playerTwo', { y, slope });
    const { ball } = play(match, 3);
    expect([Math.sign(ball.xVelocity), Math.sign(ball.yVelocity)]).toEqual([1, -slope]);
    expect(Math.hypot(ball.xVelocity, ball.yVelocity)).toBeCloseTo(STARTING_SPEED + SPEED_GAIN);
  });
});

describe('The ball bounces off a paddle', () => {
  test.each(SIDES)('%s sends it back the way it came, no faster', (side) => {
    const match = toRally();
    match.game.ball = ballTowards(side, { distance: 220, slope: 0.5 });
    const { xVelocity, yVelocity } = match.game.ball;
    const { ball } = play(match, 10);
    expect([ball.xVelocity, ball.yVelocity]).toEqual([-xVelocity, yVelocity]);
  });
});

describe('A ball that gets past a paddle scores for the other player', () => {
  test('past the left paddle, and past the right', () => {
    expect(points(missHeart(toRally(), 'playerOne'))).toEqual([1, 1]);
    expect(points(missHeart(toRally(), 'playerTwo'))).toEqual([2, 0]);
  });

  test('the ball returns to the middle, and a new coin flip sends it off', () => {
    const match = toRally();
    const flips = range(100).map(() => {
      missHeart(match, 'playerOne');
      const { ball, phase } = play(match, MISSED_FRAMES);
      expect([phase, ball.x, ball.y]).toEqual(['rally', 480, 300]);
      return ball.xVelocity < 0;
    });
    expectFairCoin(flips);
    expect(hearts(match.game)).toEqual([3, 3]);
  });
});

describe('A ball that hits a heart takes a life, and guessing begins again', () => {
  test('the other player scores, and there is a new word', () => {
    const match = toRally(newMatch(['plum', 'pear']));
    const { word } = match.game.puzzle;
    const before = points(match.game);
    const game = hitHeart(match, 'playerTwo');
    expect([game.phase, hearts(game)]).toEqual(['ready', [3, 2]]);
    expect(points(game)).toEqual([before[0] + 1, before[1]]);
    expect(game.puzzle).toMatchObject({ shown: '____', guesses: [] });
    expect(game.puzzle.word).not.toBe(word);
  });

  test('a player with no hearts has lost, and the ending names the winner', () => {
    const match = newMatch();
    expect(lose(match, 'playerOne').phase).toBe('over');
    expect(drawn(match).texts).toContain('Player Two wins!');
  });
});

describe('Paddles keep their size, and only get smaller', () => {
  test("the next word's wrong guesses add to the last one's", () => {
    const match = guessing();
    type(match, 'zq');
    const shorter = (steps) => SIDES.map(() => FULL_HEIGHT - steps * SHRINK_STEP);
    expect(heights(hitHeart(toRally(match), 'playerOne'))).toEqual(shorter(1));
    expect(heights(type(match, ' zq'))).toEqual(shorter(2));
  });
});

describe('The arena is a picture', () => {
  test('it is loaded in preload, and drawn first, over the whole canvas', () => {
    const { loaded, calls } = drawn(newMatch());
    expect(loaded).toEqual([expect.stringMatching(/^data:image\//)]);
    const first = calls.find(([name]) => ['image', 'rect', 'circle', 'text'].includes(name));
    expect(first).toEqual(['image', expect.anything(), 0, 0, 960, 600]);
  });
});
