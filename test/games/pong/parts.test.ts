import { Ball, LEFTWARD, Paddle, RIGHTWARD, Trail } from '../../../src/games/pong/court';
import { PongGame } from '../../../src/games/pong/game';
import { Random } from '../../../src/games/core/random';

describe('Ball', () => {
  test('moves by its velocity, in 32-bit floats', () => {
    const ball = new Ball(400, 300, -4, 3.1);
    ball.move();
    expect([ball.x, ball.y]).toEqual([396, Math.fround(303.1)]);
  });

  test('y-velocities fill [−10, −3) and [3, 10)', () => {
    const random = new Random(1);
    const wholeParts = Array.from({ length: 500 }, () =>
      Math.floor(new PongGame(random).ball.yVelocity),
    );
    expect(new Set(wholeParts)).toEqual(
      new Set([-10, -9, -8, -7, -6, -5, -4, 3, 4, 5, 6, 7, 8, 9]),
    );
  });

  test.each([
    [4, -7, true, 10, 7],
    [10, -7, true, 10, 7],
    [10.5, -7, false, 10.5, -7],
    [589.5, 7, false, 589.5, 7],
    [590, 7, true, 590, -7],
    [596, 7, true, 590, -7],
  ])('at y = %d going %d: bounce %s, then y = %d going %d', (y, velocity, ...expected) => {
    const ball = new Ball(400, y, 4, velocity);
    expect([ball.bounceOffWalls(), ball.y, ball.yVelocity]).toEqual(expected);
  });

  test.each([
    ['short of the face', 31, 300, false],
    ['touching the face', 30, 300, true],
    ['with its centre just in front of the face', 21, 300, true],
    ['with its centre on the face', 20, 300, false],
    ['just above the paddle', 28, 240, false],
    ['clipping its top', 28, 241, true],
    ['clipping its bottom', 28, 359, true],
    ['just below it', 28, 360, false],
  ])('%s', (_, x, y, bounces) => {
    const left = new Ball(x, y, -4, 5);
    const right = new Ball(800 - x, y, 4, 5);
    expect(left.bounceOff(new Paddle(RIGHTWARD, 100))).toBe(bounces);
    expect(right.bounceOff(new Paddle(LEFTWARD, 100))).toBe(bounces);
    expect([left.xVelocity, right.xVelocity]).toEqual(bounces ? [4, -4] : [-4, 4]);
    expect([left.yVelocity, right.yVelocity]).toEqual([5, 5]);
  });

  test('is out only when wholly off the canvas', () => {
    const out = [-11, -10, 400, 810, 811].map((x) => new Ball(x, 300, 4, 4).isOut);
    expect(out).toEqual([true, false, false, false, true]);
  });
});

describe('Paddle', () => {
  test('starts centred and flush with its edge', () => {
    expect(new Paddle(RIGHTWARD, 100)).toMatchObject({ x: 0, y: 250, width: 20, faceX: 20 });
    expect(new Paddle(LEFTWARD, 100)).toMatchObject({ x: 780, y: 250, width: 20, faceX: 780 });
  });

  test('stays on the canvas', () => {
    const paddle = new Paddle(RIGHTWARD, 100);
    paddle.move(-999);
    expect(paddle.y).toBe(0);
    paddle.move(999);
    expect(paddle.bottom).toBe(600);
  });

  test('resizes about its centre, and is still on the canvas', () => {
    const paddle = new Paddle(RIGHTWARD, 100);
    paddle.resize(40);
    expect(paddle).toMatchObject({ y: 280, height: 40, centreY: 300 });
    paddle.move(999);
    paddle.resize(200);
    expect(paddle).toMatchObject({ y: 400, bottom: 600 });
  });
});

describe('Trail', () => {
  test('starts gathered, then shifts right with the newest at index 0', () => {
    const trail = new Trail(3, { x: 1, y: 10 });
    trail.record({ x: 2, y: 20 });
    expect(trail).toEqual({ length: 3, xPositions: [2, 1, 1], yPositions: [20, 10, 10] });
    trail.record({ x: 3, y: 30 });
    trail.record({ x: 4, y: 40 });
    expect(trail).toEqual({ length: 3, xPositions: [4, 3, 2], yPositions: [40, 30, 20] });
    expect(Object.keys(trail.xPositions)).toHaveLength(3);
  });

  test('fades with age, but never to nothing', () => {
    const trail = new Trail(20, { x: 0, y: 0 });
    expect([0, 10, 19].map((index) => trail.freshness(index))).toEqual([1, 0.5, 0.05]);
  });
});
