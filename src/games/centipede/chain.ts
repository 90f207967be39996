import type { Box, Point } from '../core/geometry';
import { CELL, boxAround, cellNumber, centreOf } from './field';
import { nextMove, type Segment, type Surroundings } from './segment';

/** A head and the body that follows it. A lone head is a chain of one. */
export class Chain {
  constructor(
    /** The head comes first. */
    readonly segments: Segment[],
    readonly speed: number,
    /** How far each segment still is from the middle of its cell. */
    public pixelsToGo = 0,
  ) {}

  get head(): Segment {
    return this.segments[0];
  }

  get hasArrived(): boolean {
    return this.pixelsToGo === 0;
  }

  placeOf(segment: Segment): Point {
    const { x, y } = centreOf(segment);
    return { x: x - segment.across * this.pixelsToGo, y: y - segment.down * this.pixelsToGo };
  }

  /** A whole cell wide, which leaves a shot no gap between one segment and the next. */
  boxOf(segment: Segment): Box {
    return boxAround(this.placeOf(segment), CELL);
  }

  /** The head sets off for a new cell, and each other segment for the cell of the one ahead. */
  setOff(around: Surroundings): void {
    const move = nextMove(this.head, around);
    if (!move) return;
    this.segments.unshift(move);
    this.segments.pop();
    this.pixelsToGo = CELL;
    around.segmentCells.add(cellNumber(move));
    around.headCells.add(cellNumber(move));
  }

  crawl(): void {
    this.pixelsToGo = Math.max(0, this.pixelsToGo - this.speed);
  }

  /** The chains that are left when one segment is taken out. */
  without(index: number): Chain[] {
    return [this.segments.slice(0, index), this.segments.slice(index + 1)]
      .filter((part) => part.length > 0)
      .map((part) => new Chain(part, this.speed, this.pixelsToGo));
  }
}
