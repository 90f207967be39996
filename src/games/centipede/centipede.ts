import type { Box } from '../core/geometry';
import type { Random } from '../core/random';
import { Chain } from './chain';
import { BOTTOM_ROW, CELL, COLUMNS, boxAround, cellNumber, overlap } from './field';
import type { Mushrooms } from './mushrooms';
import { crossing, type Surroundings } from './segment';
import { FAST, SEGMENTS } from './waves';

export const FRAMES_BEFORE_WAVE = 45;
const FIRST_SIDE_HEAD_GAP = 192;
const SIDE_HEAD_GAP_STEP = 8;
const SHORTEST_SIDE_HEAD_GAP = 88;
/** A segment is round, so the corners of its cell do not bite. */
const BITE_SIZE = 6;

/** One wave's centipede, in however many pieces. */
export class Centipede {
  reachedBottom = false;
  private sideHeadGap = FIRST_SIDE_HEAD_GAP;
  private framesSinceSideHead = 0;

  constructor(
    public chains: Chain[],
    private readonly zoneTop: number,
    public framesToWait = FRAMES_BEFORE_WAVE,
  ) {}

  get isDead(): boolean {
    return this.chains.length === 0;
  }

  move(mushrooms: Mushrooms, random: Random): void {
    if (this.framesToWait > 0) {
      this.framesToWait--;
      return;
    }
    if (this.reachedBottom) this.sendSideHead(mushrooms, random);

    // Gathered only on a frame when some head has a choice to make.
    let around: Surroundings | undefined;
    for (const chain of this.chains) {
      if (chain.hasArrived) chain.setOff((around ??= this.surroundings(mushrooms)));
      chain.crawl();
      if (chain.hasArrived && chain.head.row === BOTTOM_ROW) this.reachedBottom = true;
    }
  }

  surroundings(mushrooms: Mushrooms): Surroundings {
    const segmentCells = new Set<number>();
    const headCells = new Set<number>();
    for (const { head, segments } of this.chains) {
      headCells.add(cellNumber(head));
      for (const segment of segments) segmentCells.add(cellNumber(segment));
    }
    return { mushrooms, zoneTop: this.zoneTop, segmentCells, headCells };
  }

  bites(box: Box): boolean {
    return this.chains.some((chain) =>
      chain.segments.some((segment) => overlap(boxAround(chain.placeOf(segment), BITE_SIZE), box)),
    );
  }

  removeSegment(chain: Chain, index: number): void {
    this.chains.splice(this.chains.indexOf(chain), 1, ...chain.without(index));
  }

  /** One that is due waits while the field is full of heads, or its way in is taken. */
  private sendSideHead(mushrooms: Mushrooms, random: Random): void {
    if (++this.framesSinceSideHead < this.sideHeadGap || this.chains.length >= SEGMENTS) return;
    const row = this.zoneTop;
    const head = random.coinFlip()
      ? crossing({ column: 0, row }, 1)
      : crossing({ column: COLUMNS - 1, row }, -1);
    if (this.surroundings(mushrooms).segmentCells.has(cellNumber(head))) return;

    this.chains.push(new Chain([head], FAST, CELL));
    this.framesSinceSideHead = 0;
    this.sideHeadGap = Math.max(this.sideHeadGap - SIDE_HEAD_GAP_STEP, SHORTEST_SIDE_HEAD_GAP);
  }
}
