import type { Box, Point } from '../core/geometry';
import type { Random } from '../core/random';
import { CELL, FIELD_WIDTH } from './field';
import type { Mushrooms } from './mushrooms';
import type { Player } from './player';

export const BUG_KINDS = ['flea', 'spider', 'scorpion'] as const;
export type BugKind = (typeof BUG_KINDS)[number];

/** What a bug can see and change. */
export interface Garden {
  readonly mushrooms: Mushrooms;
  readonly player: Player;
  readonly random: Random;
}

/** Any bug but the centipede. `x` and `y` are its middle. */
export interface Bug extends Point {
  readonly kind: BugKind;
  readonly xVelocity: number;
  readonly yVelocity: number;
  readonly box: Box;
  readonly hasLeft: boolean;
  move(garden: Garden): void;
  /** Takes a shot. Gives the points if that killed it, and otherwise 0. */
  hit(player: Point): number;
}

/** Where a bug that crosses the field starts: just out of sight. */
export function entranceX(heading: number): number {
  return heading > 0 ? -CELL : FIELD_WIDTH + CELL;
}

export function hasCrossed(x: number): boolean {
  return x < -CELL || x > FIELD_WIDTH + CELL;
}
