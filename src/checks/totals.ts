import { round, sumBy } from 'es-toolkit';
import type { RowResult, RubricOutline } from './grade';

export interface Totals {
  /** Every row but style. */
  measured: number;
  style: number;
  total: number;
  /** A row was not reached, and counts 0 until a person has looked. */
  provisional: boolean;
  /** Always `yes` for a rubric that has no Good Faith rule. */
  goodFaith: 'yes' | 'no' | 'undecided';
}

export function mostPoints({ rows }: RubricOutline): number {
  return sumBy(rows, (row) => row.maxPoints);
}

/** Adds up a grade. Set `styleIsFinal` once a person has given the style row its mark. */
export function totalsOf(
  rubric: RubricOutline,
  rows: readonly RowResult[],
  { styleIsFinal = false } = {},
): Totals {
  const isStyle = (row: RowResult): boolean => rubric.rows[row.number - 1]?.kind === 'style';
  const pointsOf = (row: RowResult): number => (row.status === 'notReached' ? 0 : row.points);
  const isOpen = (row: RowResult): boolean =>
    row.status === 'notReached' || (isStyle(row) && !styleIsFinal);
  const atWorst = isGoodFaith(rubric, rows, (row) => (isOpen(row) ? 0 : row.points));
  const atBest = isGoodFaith(rubric, rows, (row) => (isOpen(row) ? row.maxPoints : row.points));

  const style = sumBy(rows, (row) => (isStyle(row) ? pointsOf(row) : 0));
  const measured = sumBy(rows, (row) => (isStyle(row) ? 0 : pointsOf(row)));
  return {
    measured,
    style,
    total: measured + style,
    provisional: rows.some((row) => row.status === 'notReached'),
    goodFaith: atWorst ? 'yes' : atBest ? 'undecided' : 'no',
  };
}

function isGoodFaith(
  rubric: RubricOutline,
  rows: readonly RowResult[],
  pointsOf: (row: RowResult) => number,
): boolean {
  const rule = rubric.settings.goodFaith;
  if (!rule) return true;
  const required = rows.filter((row) => rule.rows.includes(rubric.rows[row.number - 1]?.name));
  return (
    round(sumBy(rows, pointsOf), 2) >= rule.points &&
    required.every((row) => pointsOf(row) >= row.maxPoints)
  );
}
