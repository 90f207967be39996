import { click, command, keyDown, keyUp, tap } from '../../../src/games/core/input';
import { Random } from '../../../src/games/core/random';
import { pong } from '../../../src/games/pong/rules';
import { miss, newMatch, play, rally } from './play';

const paddleYs = ({ playerOne, playerTwo }) => [playerOne.paddle.y, playerTwo.paddle.y];
const lives = ({ playerOne, playerTwo }) => [playerOne.lives, playerTwo.lives];

describe('starting', () => {
  test('the ball rests at the centre until t', () => {
    const match = newMatch();
    expect(play(match, 30, ...tap('c'), ...tap('x'), click(1, 1))).toMatchObject({
      phase: 'ready',
      ball: { x: 400, y: 300 },
    });
    const game = play(match, 1, ...tap('T'));
    expect(Math.abs(game.ball.x - 400)).toBe(4);
    expect(game.events).toEqual([{ kind: 'start', message: 'The ball is in play.' }]);
  });

  test.each([0, 42, 4096, 99999])("seed %d draws x's sign, y's sign, then y's value", (seed) => {
    const random = new Random(seed);
    const xVelocity = random.next() < 0.5 ? -4 : 4;
    const yVelocity = random.next() < 0.5 ? random.between(-10, -3) : random.between(3, 10);
    expect(newMatch(seed).game.ball).toMatchObject({ xVelocity, yVelocity });
  });

  test('t and c do nothing in a rally', () => {
    const ball = { x: 200, y: 200, xVelocity: 4, yVelocity: 5 };
    const game = play(rally(ball), 1, ...tap('t'), ...tap('c'));
    expect(game.ball).toEqual({ ...ball, x: 204, y: 205 });
    expect(game.events).toEqual([]);
  });

  test('the game uses its seven keys, in both cases, and no others', () => {
    expect([...'tcnwsikTCNWSIKxq '].filter(pong.usesKey).join('')).toBe('tcnwsikTCNWSIK');
  });
});

describe('paddles', () => {
  test.each([
    ['w', [226, 250]],
    ['S', [274, 250]],
    ['I', [250, 226]],
    ['k', [250, 274]],
    ['wk', [226, 274]],
    ['wsik', [250, 250]],
  ])('holding %s for three frames', (keys, expected) => {
    const match = newMatch();
    play(match, 3, ...[...keys].map(keyDown));
    expect(paddleYs(play(match, 3, ...[...keys].map(keyUp)))).toEqual(expected);
  });

  test('they move while waiting for c', () => {
    const match = newMatch();
    miss(match, 'left');
    expect(paddleYs(play(match, 1, keyDown('w')))).toEqual([242, 250]);
  });

  test("with Processing's single key, the latest press or release hides the other player", () => {
    const match = newMatch(1, { singleKey: 1 });
    expect(paddleYs(play(match, 1, keyDown('w')))).toEqual([242, 250]);
    expect(paddleYs(play(match, 1, keyDown('k')))).toEqual([242, 258]);
    expect(paddleYs(play(match, 1, keyUp('W')))).toEqual([234, 258]);
    expect(paddleYs(play(match, 1, keyUp('k')))).toEqual([234, 258]);
  });
});

describe('a rally', () => {
  test.each([
    ['bounce', { x: 400, y: 12, xVelocity: 4, yVelocity: -5 }],
    ['hit', { x: 32, y: 300, xVelocity: -4, yVelocity: 5 }],
    ['hit', { x: 768, y: 300, xVelocity: 4, yVelocity: 5 }],
  ])('reports a %s', (kind, ball) => {
    expect(play(rally(ball), 1).events).toEqual([{ kind }]);
  });

  test('the trail holds the last 20 positions', () => {
    const { trail } = play(rally({ x: 100, y: 100, xVelocity: 4, yVelocity: 3 }), 25);
    expect(trail.xPositions).toEqual(Array.from({ length: 20 }, (_, age) => 200 - 4 * age));
  });
});

describe('a miss', () => {
  test.each([
    ['left', [2, 3], 'Player One', 'w', { x: 34, xVelocity: 4 }, 30],
    ['right', [3, 2], 'Player Two', 'i', { x: 766, xVelocity: -4 }, 770],
  ])('on the %s costs one life, and c serves from there', (side, left, name, up, ball, serveX) => {
    const match = newMatch();
    const message = `${name} missed. Lives left: 2. Press C to continue.`;
    expect(miss(match, side).events).toEqual([{ kind: 'miss', message }]);
    play(match, 1, ...tap(up));
    expect(lives(play(match, 100, ...tap('t')))).toEqual(left);
    expect(match.game.phase).toBe('missed');

    const game = play(match, 1, ...tap('C'));
    expect(game).toMatchObject({ phase: 'rally', ball });
    expect(game.ball.yVelocity).not.toBe(3);
    expect(game.trail.xPositions.slice(1)).toEqual(Array(19).fill(serveX));
    expect(game.trail.yPositions.slice(1)).toEqual(Array(19).fill(292));
  });

  test.each([
    ['left', 'Player Two'],
    ['right', 'Player One'],
  ])('three on the %s end the game, and %s wins', (side, winner) => {
    const match = newMatch();
    miss(match, side);
    miss(match, side);
    const message = `Game Over. ${winner} wins!`;
    expect(miss(match, side).events).toEqual([{ kind: 'ending', message }]);

    const ending = match.game.summary();
    const game = play(match, 5, ...tap('c'), ...tap('t'), keyDown('w'), command('lives', 5));
    expect(game).toMatchObject({ phase: 'over', framesSinceGameOver: 5, winner: { name: winner } });
    expect(game.summary()).toEqual(ending);
  });
});

test('n is a fresh run with a new velocity', () => {
  const match = newMatch(1, { lives: 1 });
  const { yVelocity } = match.game.ball;
  play(match, 9, ...tap('w'), ...tap('k'));
  miss(match, 'left');
  play(match, 9);
  const game = play(match, 1, ...tap('N'));
  expect(game).toMatchObject({ phase: 'ready', framesSinceGameOver: 0, ball: { x: 400, y: 300 } });
  expect([...paddleYs(game), ...lives(game)]).toEqual([250, 250, 1, 1]);
  expect(game.trail.xPositions).toEqual(Array(20).fill(400));
  expect(game.ball.yVelocity).not.toBe(yVelocity);
  expect(game.events).toEqual([{ kind: 'turn', message: 'New game. Press T to start.' }]);
});

test('the summary lists the phase, the ball and both players', () => {
  const { game } = rally({ x: 1, y: 2, xVelocity: 4, yVelocity: 5 });
  expect(game.summary()).toEqual(['rally', 1, 2, 4, 5, 3, 250, 100, 3, 250, 100]);
});

describe('trying a value', () => {
  const BALL = { x: 400, y: 300, xVelocity: -4, yVelocity: 3 };

  test('takes effect at once, and outlasts n', () => {
    const match = rally(BALL);
    const values = { lives: 9, paddleHeight: 200, paddleSpeed: 3, ballSpeed: 10, trailLength: 5 };
    const commands = Object.entries(values).map(([name, value]) => command(name, value));
    const game = play(match, 1, ...commands, ...tap('s'));
    expect([...lives(game), ...paddleYs(game)]).toEqual([9, 9, 203, 200]);
    expect(game.trail.xPositions).toEqual([390, 400, 400, 400, 400]);
    expect(play(match, 1, ...tap('n')).playerTwo).toMatchObject({
      lives: 9,
      paddle: { height: 200 },
    });
  });

  test('leaves the other values alone', () => {
    const match = newMatch();
    const { trail } = miss(match, 'left');
    const game = play(match, 1, command('paddleSpeed', 2));
    expect(lives(game)).toEqual([2, 3]);
    expect(game.trail).toBe(trail);
  });

  test.each([
    ['lives', 0],
    ['lives', 10],
    ['lives', 2.5],
    ['lives', '2'],
    ['lives'],
    ['__proto__', 1],
  ])('ignores %s', (...[name, value]) => {
    expect(play(rally(BALL), 1, command(name, value)).settings).toEqual(pong.defaults);
  });
});
