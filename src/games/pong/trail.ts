import type { Point } from '../core/geometry';

/** The ball's latest positions in two parallel arrays, with the newest at index 0. */
export class Trail {
  readonly xPositions: number[];
  readonly yPositions: number[];

  /** Begins gathered on one spot. */
  constructor(
    readonly length: number,
    start: Point,
  ) {
    this.xPositions = new Array<number>(length).fill(start.x);
    this.yPositions = new Array<number>(length).fill(start.y);
  }

  /** Shifts both arrays right, starting at the far end so that nothing is lost. */
  record(position: Point): void {
    for (let i = this.length - 1; i > 0; i--) {
      this.xPositions[i] = this.xPositions[i - 1];
      this.yPositions[i] = this.yPositions[i - 1];
    }
    this.xPositions[0] = position.x;
    this.yPositions[0] = position.y;
  }

  /** 1 for the newest position, and close to 0 for the oldest. */
  freshness(index: number): number {
    return (this.length - index) / this.length;
  }
}
