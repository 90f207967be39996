// Pong's grade and totals, for programs that give no rubric.
import type { Grade, RowResult } from './checks/grade';
import { gradeWith } from './checks/grader';
import { totalsOf, type Totals } from './checks/totals';
import { pongRubric } from './rubrics/pong';
import type { SketchSource } from './runner/source/sketchSource';

/** Grades a student's Pong. A fault in the sketch is part of the grade, and is never thrown. */
export function gradeSketch(
  source: SketchSource,
  options: { onProgress?: (done: number, total: number) => void } = {},
): Promise<Grade> {
  return gradeWith(pongRubric(), source, options);
}

/** Adds up a Pong's grade. Set `styleIsFinal` once a person has given the style row its mark. */
export function totals(
  rows: readonly RowResult[],
  options: { styleIsFinal?: boolean } = {},
): Totals {
  return totalsOf(pongRubric(), rows, options);
}
