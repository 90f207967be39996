import { constrain } from '../core/geometry';
import { ARENA_HEIGHT, BALL_RADIUS, fromOwnEnd, type Side } from './arena';

export const FULL_HEIGHT = 168;
export const SHRINK_STEP = 12;
export const LEAST_HEIGHT = 48;
export const PADDLE_SPEED = 9;

const WIDTH = 16;
/** From the arena's end to the paddle's middle, which leaves room for the heart. */
const INSET = 178;

export class Paddle {
  /** The top left corner. */
  readonly x: number;
  y = (ARENA_HEIGHT - FULL_HEIGHT) / 2;
  readonly width = WIDTH;
  height = FULL_HEIGHT;
  /** Where the ball's centre is when it touches the paddle's face. */
  readonly meetX: number;

  constructor(side: Side) {
    this.x = fromOwnEnd(side, INSET) - WIDTH / 2;
    this.meetX = fromOwnEnd(side, INSET + WIDTH / 2 + BALL_RADIUS);
  }

  get centreY(): number {
    return this.y + this.height / 2;
  }

  /** −1 is up, and 1 is down. */
  move(direction: number): void {
    this.y = constrain(this.y + direction * PADDLE_SPEED, 0, ARENA_HEIGHT - this.height);
  }

  recentre(): void {
    this.y = (ARENA_HEIGHT - this.height) / 2;
  }

  shrink(): void {
    this.height = Math.max(this.height - SHRINK_STEP, LEAST_HEIGHT);
    this.recentre();
  }
}
