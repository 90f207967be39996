import { CellList } from './cellList';
import { NUM_COLS, NUM_ROWS } from './grid';

/** The handout builds the game up in five questions. Each is named here for what it adds. */
export const QUESTION = { cells: 1, ship: 2, guesses: 3, labels: 4, sinking: 5 } as const;
export type Question = (typeof QUESTION)[keyof typeof QUESTION];

export function isQuestion(value: unknown): value is Question {
  return Object.values<unknown>(QUESTION).includes(value);
}

function diagonal(firstColumn: number, columnStep: number): CellList {
  const length = Math.min(NUM_ROWS, NUM_COLS);
  const cells = new CellList(length);
  for (let row = 0; row < length; row++) cells.add(firstColumn + row * columnStep, row);
  return cells;
}

/** What question 1 colours in: a diagonal from each top corner. */
export const TEST_PATTERN = [diagonal(0, 1), diagonal(NUM_COLS - 1, -1)];
