import { range } from 'es-toolkit';
import type { Cell } from '../../core/cursor';

export const BOARD_SIZE = 10;
export const COLUMN_LETTERS = 'ABCDEFGHIJ';

/** A cell of the board as one number, counted along the rows: A1 is 0, B1 is 1 and A2 is 10. */
export type Square = number;

export const ALL_SQUARES: readonly Square[] = range(BOARD_SIZE * BOARD_SIZE);

export function squareAt({ column, row }: Cell): Square {
  return row * BOARD_SIZE + column;
}

export function cellOf(square: Square): Cell {
  return { column: square % BOARD_SIZE, row: Math.floor(square / BOARD_SIZE) };
}

export function isOnBoard({ column, row }: Cell): boolean {
  return column >= 0 && column < BOARD_SIZE && row >= 0 && row < BOARD_SIZE;
}

/** Such as `B7`. */
export function nameOf(square: Square): string {
  const { column, row } = cellOf(square);
  return `${COLUMN_LETTERS[column]}${row + 1}`;
}

const SQUARES_BY_NAME = new Map<unknown, Square>(
  ALL_SQUARES.map((square) => [nameOf(square), square]),
);

export function squareNamed(name: unknown): Square | undefined {
  return SQUARES_BY_NAME.get(name);
}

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
