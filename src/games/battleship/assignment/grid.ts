export const NUM_ROWS = 10;
export const NUM_COLS = 12;
export const CELLSIZE = 50;

export const GRID_WIDTH = NUM_COLS * CELLSIZE;
export const GRID_HEIGHT = NUM_ROWS * CELLSIZE;
export const NUM_CELLS = NUM_ROWS * NUM_COLS;

export function columnAt(x: number): number {
  return Math.floor(x / CELLSIZE);
}

export function rowAt(y: number): number {
  return Math.floor(y / CELLSIZE);
}

export function isOnGrid(column: number, row: number): boolean {
  return column >= 0 && column < NUM_COLS && row >= 0 && row < NUM_ROWS;
}
