import { BOTTOM_ROW, cellNumber, isOnField, type Cell } from './field';
import type { Mushrooms } from './mushrooms';

/**
 * A segment on its way into a cell. The segment behind it takes all of this over on its next
 * move, and so knows how to go on if it becomes a head.
 */
export interface Segment extends Cell {
  /** The move that brings it here. One of the two is 0, and the other is −1 or 1. */
  readonly across: number;
  readonly down: number;
  /** Which way it crosses the field: −1 for left and 1 for right. */
  readonly heading: number;
  /** Whether its next turn takes it up a row. */
  readonly climbing: boolean;
  readonly diving: boolean;
}

/** A segment that comes down into a cell. */
export function descending({ column, row }: Cell, heading: number): Segment {
  return { column, row, across: 0, down: 1, heading, climbing: false, diving: false };
}

/** A segment that comes sideways into a cell. */
export function crossing(cell: Cell, heading: number): Segment {
  return { ...descending(cell, heading), across: heading, down: 0 };
}

/** What a head looks at in order to choose its way. The sets hold cell numbers. */
export interface Surroundings {
  readonly mushrooms: Mushrooms;
  readonly zoneTop: number;
  readonly segmentCells: Set<number>;
  readonly headCells: Set<number>;
}

/**
 * Where a head goes next, which is never onto another head. If one is in its way, a head that is
 * coming in or diving waits. Any other steps aside, over whatever lies there, so that heads can
 * never all be waiting for each other.
 */
export function nextMove(head: Segment, around: Surroundings): Segment | undefined {
  const moves = [wantedMove(head, around)];
  if (head.row >= 0 && !head.diving) {
    moves.push(sideways(head, -head.heading), sideways(head, head.heading));
  }
  return moves.find((move) => isOnField(move) && !around.headCells.has(cellNumber(move)));
}

function sideways({ column, row, climbing }: Segment, heading: number): Segment {
  return { ...crossing({ column: column + heading, row }, heading), climbing };
}

function wantedMove(head: Segment, { mushrooms, zoneTop, segmentCells }: Surroundings): Segment {
  const { column, row, heading } = head;
  const below = { column, row: row + 1 };
  if (row < 0) return descending(below, heading);

  const ahead = sideways(head, heading);
  const mushroomAhead = mushrooms.at(ahead);
  if (head.diving || mushroomAhead?.poisoned || mushrooms.at(head)?.poisoned) {
    return { ...descending(below, heading), diving: below.row < BOTTOM_ROW };
  }
  if (isOnField(ahead) && !mushroomAhead && !segmentCells.has(cellNumber(ahead))) return ahead;

  // Back up the way that it came, a head could go up and down beside a wall for ever.
  if (row === BOTTOM_ROW && head.down > 0 && !isOnField(ahead)) return sideways(head, -heading);

  const climbs = row === BOTTOM_ROW || (head.climbing && row > zoneTop);
  if (!climbs) return descending(below, -heading);
  return { ...descending({ column, row: row - 1 }, -heading), down: -1, climbing: true };
}
