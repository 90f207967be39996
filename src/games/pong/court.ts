// The court, and the things on it: two paddles, the ball and its trail.
import { constrain, type Point } from '../core/geometry';

export const COURT_WIDTH = 800;
export const COURT_HEIGHT = 600;
export const BALL_DIAMETER = 20;
export const BALL_RADIUS = BALL_DIAMETER / 2;
const PADDLE_WIDTH = 20;

// Which way something points along the x-axis
export const LEFTWARD = -1;
export const RIGHTWARD = 1;
export type Heading = -1 | 1;

export class Paddle {
  /** The top left corner. */
  readonly x: number;
  y: number;
  readonly width = PADDLE_WIDTH;

  constructor(
    readonly facing: Heading,
    public height: number,
  ) {
    this.x = facing === RIGHTWARD ? 0 : COURT_WIDTH - PADDLE_WIDTH;
    this.y = (COURT_HEIGHT - height) / 2;
  }

  /** The side that the ball meets. */
  get faceX(): number {
    return this.facing === RIGHTWARD ? this.x + this.width : this.x;
  }

  get centreY(): number {
    return this.y + this.height / 2;
  }

  get bottom(): number {
    return this.y + this.height;
  }

  move(distance: number): void {
    this.y = constrain(this.y + distance, 0, COURT_HEIGHT - this.height);
  }

  /** Grows or shrinks about its centre. */
  resize(height: number): void {
    const growth = height - this.height;
    this.height = height;
    this.move(-growth / 2);
  }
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
    if (this.y <= BALL_RADIUS) {
      this.y = BALL_RADIUS;
      this.yVelocity = Math.abs(this.yVelocity);
      return true;
    }
    if (this.y >= COURT_HEIGHT - BALL_RADIUS) {
      this.y = COURT_HEIGHT - BALL_RADIUS;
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

/** The ball's latest positions in two parallel arrays, with the newest at index 0. */
export class Trail {
  readonly xPositions: number[];
  readonly yPositions: number[];

  /** Begins gathered on one spot. */
  constructor(
    readonly length: number,
    start: Point,
  ) {
    this.xPositions = new Array<number>(length).fill(start.x);
    this.yPositions = new Array<number>(length).fill(start.y);
  }

  /** Shifts both arrays right, starting at the far end so that nothing is lost. */
  record(position: Point): void {
    for (let i = this.length - 1; i > 0; i--) {
      this.xPositions[i] = this.xPositions[i - 1];
      this.yPositions[i] = this.yPositions[i - 1];
    }
    this.xPositions[0] = position.x;
    this.yPositions[0] = position.y;
  }

  /** 1 for the newest position, and close to 0 for the oldest. */
  freshness(index: number): number {
    return (this.length - index) / this.length;
  }
}
