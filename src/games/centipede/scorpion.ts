import type { Box } from '../core/geometry';
import { entranceX, hasCrossed, type Bug, type Garden } from './bug';
import { CELL, boxAround, centreOf } from './field';

const POINTS = 1000;
const WIDTH = 14;

/** Walks along one row, and poisons the mushrooms in it. */
export class Scorpion implements Bug {
  readonly kind = 'scorpion';
  x: number;
  readonly y: number;
  readonly yVelocity = 0;

  constructor(
    row: number,
    readonly xVelocity: number,
  ) {
    this.x = entranceX(xVelocity);
    this.y = centreOf({ column: 0, row }).y;
  }

  get box(): Box {
    return boxAround(this, WIDTH, CELL);
  }

  get hasLeft(): boolean {
    return hasCrossed(this.x);
  }

  move({ mushrooms }: Garden): void {
    this.x += this.xVelocity;
    const mushroom = mushrooms.under(this);
    if (mushroom) mushroom.poisoned = true;
  }

  hit(): number {
    return POINTS;
  }
}
