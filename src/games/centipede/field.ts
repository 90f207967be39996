import type { Box, Point } from '../core/geometry';

// The rules measure in the arcade's own pixels. The sketch draws them larger.
export const CELL = 8;
export const COLUMNS = 30;
export const ROWS = 32;
export const BOTTOM_ROW = ROWS - 1;
export const FIELD_WIDTH = COLUMNS * CELL;
export const FIELD_HEIGHT = ROWS * CELL;

/** Row 0 is at the top. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A number of its own for each cell, to look things up by. */
export function cellNumber({ column, row }: Cell): number {
  return row * COLUMNS + column;
}

export function cellAt({ x, y }: Point): Cell {
  return { column: Math.floor(x / CELL), row: Math.floor(y / CELL) };
}

export function centreOf({ column, row }: Cell): Point {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

export function isOnField({ column, row }: Cell): boolean {
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Boxes that only share an edge do not overlap. */
export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
