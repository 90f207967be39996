import type { Random } from '../../core/random';
import { CellList } from './cellList';
import { NUM_COLS, NUM_ROWS } from './grid';

export const SHORTEST_SHIP = 3;
export const LONGEST_SHIP = 8;

export function randomLength(random: Random): number {
  return SHORTEST_SHIP + random.below(LONGEST_SHIP - SHORTEST_SHIP + 1);
}

/** A ship of this length, across or down, anywhere that it fits on the grid. */
export function randomShip(length: number, random: Random): CellList {
  const across = random.coinFlip();
  const line = random.below(across ? NUM_ROWS : NUM_COLS);
  // Without the + 1, a ship could never touch the right or the bottom edge.
  const start = random.below((across ? NUM_COLS : NUM_ROWS) - length + 1);

  const ship = new CellList(length);
  for (let along = start; along < start + length; along++) {
    if (across) ship.add(along, line);
    else ship.add(line, along);
  }
  return ship;
}
