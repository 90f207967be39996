import type { Point } from '../core/geometry';
import { ARENA_HEIGHT, fromOwnEnd, type Side } from './arena';
import { Paddle } from './paddle';

export const STARTING_HEARTS = 3;
export const NAMES = { playerOne: 'Player One', playerTwo: 'Player Two' };
export const PADDLE_KEYS = {
  playerOne: { up: 'w', down: 's' },
  playerTwo: { up: 'ArrowUp', down: 'ArrowDown' },
};

export const STEERING_KEYS = Object.values(PADDLE_KEYS).flatMap(({ up, down }) => [up, down]);

const HEART_INSET = 84;

export class Player {
  hearts = STARTING_HEARTS;
  points = 0;
  readonly paddle: Paddle;
  /** The centre of the target behind the paddle. */
  readonly heart: Point;

  constructor(readonly side: Side) {
    this.paddle = new Paddle(side);
    this.heart = { x: fromOwnEnd(side, HEART_INSET), y: ARENA_HEIGHT / 2 };
  }

  get name(): string {
    return NAMES[this.side];
  }
}
