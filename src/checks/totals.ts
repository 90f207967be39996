import { sumBy } from 'es-toolkit';
import type { RowResult } from './grade';

const STYLE_ROW = 10;
const GOOD_FAITH_POINTS = 50;
const GOOD_FAITH_ROWS = [1, 3, 4, 7];

export interface Totals {
  /** Rows 1 to 9, out of 90. */
  measured: number;
  /** Row 10, out of 10. */
  style: number;
  total: number;
  /** A row was not reached, and counts 0 until a person has looked. */
  provisional: boolean;
  goodFaith: 'yes' | 'no' | 'undecided';
}

/** Adds up a grade. Set `styleIsFinal` once a person has given row 10 its mark. */
export function totals(rows: readonly RowResult[], { styleIsFinal = false } = {}): Totals {
  const pointsOf = (row: RowResult): number => (row.status === 'notReached' ? 0 : row.points);
  const isOpen = (row: RowResult): boolean =>
    row.status === 'notReached' || (row.number === STYLE_ROW && !styleIsFinal);
  const atWorst = isGoodFaith(rows, (row) => (isOpen(row) ? 0 : row.points));
  const atBest = isGoodFaith(rows, (row) => (isOpen(row) ? row.maxPoints : row.points));

  const style = sumBy(rows, (row) => (row.number === STYLE_ROW ? pointsOf(row) : 0));
  const measured = sumBy(rows, (row) => (row.number === STYLE_ROW ? 0 : pointsOf(row)));
  return {
    measured,
    style,
    total: measured + style,
    provisional: rows.some((row) => row.status === 'notReached'),
    goodFaith: atWorst ? 'yes' : atBest ? 'undecided' : 'no',
  };
}

function isGoodFaith(rows: readonly RowResult[], pointsOf: (row: RowResult) => number): boolean {
  const required = rows.filter((row) => GOOD_FAITH_ROWS.includes(row.number));
  return (
    sumBy(rows, pointsOf) >= GOOD_FAITH_POINTS &&
    required.every((row) => pointsOf(row) >= row.maxPoints)
  );
}
