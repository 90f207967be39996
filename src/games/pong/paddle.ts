import { constrain } from '../core/geometry';
import { COURT_HEIGHT, COURT_WIDTH, PADDLE_WIDTH, RIGHTWARD, type Heading } from './court';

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
