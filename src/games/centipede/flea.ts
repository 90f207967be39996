import type { Box } from '../core/geometry';
import type { Bug, Garden } from './bug';
import { CELL, FIELD_HEIGHT, boxAround, cellAt, centreOf } from './field';

const POINTS = 200;
const SPEED = 2;
const SPEED_WHEN_HIT = 4;
const MUSHROOM_CHANCE = 0.25;

/** Falls straight down, and leaves mushrooms behind. */
export class Flea implements Bug {
  readonly kind = 'flea';
  readonly x: number;
  y = -CELL / 2;
  readonly xVelocity = 0;
  isHit = false;

  constructor(column: number) {
    this.x = centreOf({ column, row: 0 }).x;
  }

  get yVelocity(): number {
    return this.isHit ? SPEED_WHEN_HIT : SPEED;
  }

  get box(): Box {
    return boxAround(this, CELL);
  }

  get hasLeft(): boolean {
    return this.box.y >= FIELD_HEIGHT;
  }

  move({ mushrooms, player, random }: Garden): void {
    const before = cellAt(this);
    this.y += this.yVelocity;
    const leftTheCell = cellAt(this).row !== before.row;
    if (leftTheCell && random.next() < MUSHROOM_CHANCE) mushrooms.grow(before, player);
  }

  /** The first hit only makes it fall faster. */
  hit(): number {
    if (this.isHit) return POINTS;
    this.isHit = true;
    return 0;
  }
}
