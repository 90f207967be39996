import { constrain, type Box, type Point } from '../core/geometry';
import { CELL, FIELD_HEIGHT, FIELD_WIDTH, boxAround } from './field';
import type { Mushrooms } from './mushrooms';

/** The log's `jump`: how far the player moves in a frame. */
export const JUMP = 2;
const SIZE = 6;
const MARGIN = CELL / 2;

export class Player {
  x = FIELD_WIDTH / 2 + MARGIN;
  y = FIELD_HEIGHT - MARGIN;

  constructor(readonly topRow: number) {}

  get box(): Box {
    return boxAround(this, SIZE);
  }

  /** The nearest place to `point` that is in the player's zone. */
  withinZone({ x, y }: Point): Point {
    return {
      x: constrain(x, MARGIN, FIELD_WIDTH - MARGIN),
      y: constrain(y, this.topRow * CELL + MARGIN, FIELD_HEIGHT - MARGIN),
    };
  }

  /** Each way is tried by itself, so that a diagonal move slides along a mushroom. */
  move(across: number, down: number, mushrooms: Mushrooms): void {
    if (across !== 0) this.tryPlace({ x: this.x + across * JUMP, y: this.y }, mushrooms);
    if (down !== 0) this.tryPlace({ x: this.x, y: this.y + down * JUMP }, mushrooms);
  }

  private tryPlace(wanted: Point, mushrooms: Mushrooms): void {
    const place = this.withinZone(wanted);
    if (mushrooms.blocks(boxAround(place, SIZE))) return;
    this.x = place.x;
    this.y = place.y;
  }
}

const FIRST_LIVES = 3;
const MOST_LIVES = 6;
const POINTS_PER_LIFE = 12_000;

export class Score {
  points = 0;
  /** Counts the life that is being played. */
  lives = FIRST_LIVES;

  /** True if these points earned another life. */
  add(points: number): boolean {
    const passedMark = (this.points % POINTS_PER_LIFE) + points >= POINTS_PER_LIFE;
    this.points += points;
    if (!passedMark || this.lives >= MOST_LIVES) return false;
    this.lives++;
    return true;
  }
}
