import { ALL_SQUARES, type Square } from './board';

export type Mark = 'untried' | 'miss' | 'hit' | 'sunk';

/**
 * All that a player has been told about the other side's waters: the answer to each shot and, when
 * a ship sinks, which it was and where it lay.
 */
export interface Chart {
  /** One for each square. */
  readonly marks: readonly Mark[];
  readonly lengthsAfloat: readonly number[];
}

export function squaresMarked(mark: Mark, chart: Chart): Square[] {
  return ALL_SQUARES.filter((square) => chart.marks[square] === mark);
}
