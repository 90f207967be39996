import { omit } from 'es-toolkit';
import { truncate } from 'es-toolkit/compat';
import type { Result } from './result';

const LONGEST_REASON = 500;
const EVIDENCE = ['rubric', 'style', 'notes', 'fault', 'lineComments'] as const;

/** What the class's tables need of a result. It has no pictures, so a class of them stays small. */
export type Summary = Omit<Result, (typeof EVIDENCE)[number]>;

export function summarise(result: Result): Summary {
  return {
    ...omit(result, EVIDENCE),
    rows: result.rows.map((row) => ({ ...row, findings: [], notes: [] })),
    needsALook: result.needsALook.map((text) => truncate(text, { length: LONGEST_REASON })),
  };
}
