import type { Random } from '../core/random';
import { BALL_RADIUS, COURT_HEIGHT, COURT_WIDTH } from './court';
import type { Paddle } from './paddle';

const MIN_Y_SPEED = 3;
const MAX_Y_SPEED = 10;
const TOP_LIMIT = BALL_RADIUS;
const BOTTOM_LIMIT = COURT_HEIGHT - BALL_RADIUS;

export function randomYVelocity(random: Random): number {
  return random.coinFlip()
    ? random.between(-MAX_Y_SPEED, -MIN_Y_SPEED)
    : random.between(MIN_Y_SPEED, MAX_Y_SPEED);
}

export class Ball {
  constructor(
    public x: number,
    public y: number,
    public xVelocity: number,
    public yVelocity: number,
  ) {}

  move(): void {
    // Processing's floats have 32 bits. Rounding to them keeps both Pongs on the same path.
    this.x = Math.fround(this.x + this.xVelocity);
    this.y = Math.fround(this.y + this.yVelocity);
  }

  /** Puts the ball back on the wall and aims it away, so that it cannot sink in and shiver. */
  bounceOffWalls(): boolean {
    if (this.y <= TOP_LIMIT) {
      this.y = TOP_LIMIT;
      this.yVelocity = Math.abs(this.yVelocity);
      return true;
    }
    if (this.y >= BOTTOM_LIMIT) {
      this.y = BOTTOM_LIMIT;
      this.yVelocity = -Math.abs(this.yVelocity);
      return true;
    }
    return false;
  }

  /** Only a ball that is coming in, with its centre still in front of the face, turns back. */
  bounceOff(paddle: Paddle): boolean {
    const comingIn = Math.sign(this.xVelocity) !== paddle.facing;
    const distance = (this.x - paddle.faceX) * paddle.facing;
    const atFace = distance > 0 && distance <= BALL_RADIUS;
    const level = this.y + BALL_RADIUS > paddle.y && this.y - BALL_RADIUS < paddle.bottom;
    if (!comingIn || !atFace || !level) return false;
    this.xVelocity = -this.xVelocity;
    return true;
  }

  /** True once no part of the ball is on the canvas. */
  get isOut(): boolean {
    return this.x < -BALL_RADIUS || this.x > COURT_WIDTH + BALL_RADIUS;
  }
}
