import type { Point } from '../core/geometry';
import type { Random } from '../core/random';
import { ARENA_HEIGHT, ARENA_WIDTH, BALL_RADIUS, HEART_RADIUS, type Side } from './arena';
import type { Paddle } from './paddle';
import type { Player } from './player';

export const STARTING_SPEED = 6;
export const SPEED_GAIN = 0.5;
export const TOP_SPEED = 16;
export const TOP_LIMIT = BALL_RADIUS;
export const BOTTOM_LIMIT = ARENA_HEIGHT - BALL_RADIUS;

/** Every serve reaches the walls, and so speeds up. The steepest come off a wall at the heart. */
const LEAST_SLOPE = 0.5;
const MOST_SLOPE = 1.45;
/** A frame's flight is made in short hops, so that a fast ball cannot jump over anything. */
const HOPS_PER_FRAME = 8;

export type Contact = 'wall' | 'paddle' | 'heart' | 'end';

export class Ball {
  x = ARENA_WIDTH / 2;
  y = ARENA_HEIGHT / 2;
  speed = STARTING_SPEED;
  /** An arrow of length 1, so that turning the ball never changes its speed. */
  private readonly direction: Point;

  /** A ball in the middle, aimed along this arrow. */
  constructor(across: number, down: number) {
    const length = Math.sqrt(across * across + down * down);
    this.direction = { x: across / length, y: down / length };
  }

  /** One coin flip picks left or right, and another up or down. */
  static served(random: Random): Ball {
    const across = random.coinFlip() ? -1 : 1;
    const down = random.coinFlip() ? -1 : 1;
    return new Ball(across, down * random.between(LEAST_SLOPE, MOST_SLOPE));
  }

  get xVelocity(): number {
    return this.direction.x * this.speed;
  }

  get yVelocity(): number {
    return this.direction.y * this.speed;
  }

  get headingFor(): Side {
    return this.direction.x < 0 ? 'playerOne' : 'playerTwo';
  }

  /** Flies for a frame towards this player, and tells what it met last, if anything. */
  fly({ paddle, heart }: Player): Contact | undefined {
    let contact: Contact | undefined;
    for (let hop = 0; hop < HOPS_PER_FRAME; hop++) {
      this.x += this.xVelocity / HOPS_PER_FRAME;
      this.y += this.yVelocity / HOPS_PER_FRAME;
      if (this.bounceOffWalls()) contact = 'wall';
      if (this.bounceOff(paddle)) contact = 'paddle';
      if (this.touches(heart)) return 'heart';
    }
    return this.x < -BALL_RADIUS || this.x > ARENA_WIDTH + BALL_RADIUS ? 'end' : contact;
  }

  private bounceOffWalls(): boolean {
    if (this.y >= TOP_LIMIT && this.y <= BOTTOM_LIMIT) return false;
    this.y = this.direction.y < 0 ? TOP_LIMIT : BOTTOM_LIMIT;
    this.direction.y = -this.direction.y;
    this.speed = Math.min(this.speed + SPEED_GAIN, TOP_SPEED);
    return true;
  }

  /** Any touch is a save, even with the paddle's tip. The ball leaves from the face. */
  private bounceOff(paddle: Paddle): boolean {
    const beside =
      this.x + BALL_RADIUS > paddle.x && this.x - BALL_RADIUS < paddle.x + paddle.width;
    const level = Math.abs(this.y - paddle.centreY) < paddle.height / 2 + BALL_RADIUS;
    if (!beside || !level) return false;
    this.x = paddle.meetX;
    this.direction.x = -this.direction.x;
    return true;
  }

  private touches(heart: Point): boolean {
    const across = this.x - heart.x;
    const down = this.y - heart.y;
    return Math.sqrt(across * across + down * down) < HEART_RADIUS + BALL_RADIUS;
  }
}
