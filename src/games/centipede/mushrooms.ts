import type { Box, Point } from '../core/geometry';
import type { Random } from '../core/random';
import { BOTTOM_ROW, COLUMNS, boxAround, cellAt, cellNumber, centreOf } from './field';
import { isOnField, overlap, type Cell } from './field';
import type { Player } from './player';

const SCATTERED_MUSHROOMS = 46;
/** A little less than a cell, so that the player can slip through a gap one cell wide. */
const SOLID_SIZE = 6;

export interface Mushroom extends Cell {
  hits: number;
  poisoned: boolean;
}

/** The part of a mushroom that the player cannot enter. */
export function solidBox(cell: Cell): Box {
  return boxAround(centreOf(cell), SOLID_SIZE);
}

/** Every mushroom, kept by its cell, so that finding one takes no search. */
export class Mushrooms {
  private readonly byCell = new Map<number, Mushroom>();

  get all(): Mushroom[] {
    return [...this.byCell.values()];
  }

  at(cell: Cell): Mushroom | undefined {
    return isOnField(cell) ? this.byCell.get(cellNumber(cell)) : undefined;
  }

  /** None grows in the bottom row, where it could not be shot, or on top of the player. */
  grow({ column, row }: Cell, player: Player): void {
    const mushroom = { column, row, hits: 0, poisoned: false };
    const hasRoom = isOnField(mushroom) && row !== BOTTOM_ROW && !this.at(mushroom);
    if (hasRoom && !overlap(solidBox(mushroom), player.box)) {
      this.byCell.set(cellNumber(mushroom), mushroom);
    }
  }

  remove(mushroom: Mushroom): void {
    this.byCell.delete(cellNumber(mushroom));
  }

  /** Replaces them all. The top row stays clear for the centipede to come in by. */
  scatter(random: Random, player: Player): void {
    this.byCell.clear();
    for (let i = 0; i < SCATTERED_MUSHROOMS; i++) {
      this.grow({ column: random.below(COLUMNS), row: 1 + random.below(BOTTOM_ROW - 1) }, player);
    }
  }

  under(point: Point): Mushroom | undefined {
    return this.at(cellAt(point));
  }

  blocks(box: Box): boolean {
    const first = cellAt(box);
    const last = cellAt({ x: box.x + box.width, y: box.y + box.height });
    for (let row = first.row; row <= last.row; row++) {
      for (let column = first.column; column <= last.column; column++) {
        const mushroom = this.at({ column, row });
        if (mushroom && overlap(solidBox(mushroom), box)) return true;
      }
    }
    return false;
  }

  /** Makes one damaged or poisoned mushroom whole, if there is one, and gives it. */
  restoreOne(): Mushroom | undefined {
    const mushroom = this.all.find(({ hits, poisoned }) => hits > 0 || poisoned);
    if (mushroom) {
      mushroom.hits = 0;
      mushroom.poisoned = false;
    }
    return mushroom;
  }
}
