import type { Random } from '../core/random';
import { Chain } from './chain';
import { COLUMNS } from './field';
import { descending, type Segment } from './segment';

export const SEGMENTS = 12;
export const SLOW = 1;
export const FAST = 2;
const NO_SLOW_WAVES_FROM = 40_000;
const MIDDLE_COLUMN = COLUMNS / 2;

export interface Wave {
  readonly number: number;
  readonly loneHeads: number;
  readonly slow: boolean;
}

export const FIRST_WAVE: Wave = { number: 1, loneHeads: 0, slow: false };

/** Each mix of chain and lone heads comes slowly and then fast. After all heads, it starts over. */
export function waveAfter({ number, loneHeads, slow }: Wave, score: number): Wave {
  return {
    number: number + 1,
    loneHeads: slow ? loneHeads : (loneHeads + 1) % SEGMENTS,
    slow: !slow && score < NO_SLOW_WAVES_FROM,
  };
}

/** A wave's chains, lined up just above the field, each in a column of its own. */
export function lineUp(wave: Wave, score: number, random: Random): Chain[] {
  const speed = wave.slow && score < NO_SLOW_WAVES_FROM ? SLOW : FAST;
  const chainAbove = (column: number, length: number): Chain => {
    const heading = random.coinFlip() ? -1 : 1;
    const segments: Segment[] = [];
    for (let i = 1; i <= length; i++) segments.push(descending({ column, row: -i }, heading));
    return new Chain(segments, speed);
  };

  const chains = [chainAbove(MIDDLE_COLUMN, SEGMENTS - wave.loneHeads)];
  while (chains.length <= wave.loneHeads) {
    const column = random.below(COLUMNS);
    if (chains.every(({ head }) => head.column !== column)) chains.push(chainAbove(column, 1));
  }
  return chains;
}
