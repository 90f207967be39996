import { truncate } from 'es-toolkit/compat';
import type { Result } from './result';

const LONGEST_REASON = 500;

/** What the class's tables need of a result. It has no pictures, so a class of them stays small. */
export type Summary = Omit<Result, 'style' | 'notes' | 'fault'>;

export function summarise(result: Result): Summary {
  const { submission, path, header, remarks, totals, hasTotal } = result;
  const rows = result.rows.map((row) => ({ ...row, findings: [], notes: [] }));
  const needsALook = result.needsALook.map((text) => truncate(text, { length: LONGEST_REASON }));
  // A copy, since a piece of a string can keep the whole source that it was cut from in memory.
  return structuredClone({ submission, path, header, remarks, rows, totals, hasTotal, needsALook });
}
