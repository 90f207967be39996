import { round } from 'es-toolkit';
import { describeFault } from '../../runner/source/sketchError';
import type { Finding, StyleMeasure } from '../../checks/grade';
import { STYLE_ROW } from '../../rubrics/pong/rubric';
import { writeKeyScript } from '../../runner/drawing/keyScript';
import type { FinalRow, Result } from './result';
import { aboutTotal, GOOD_FAITH, plainText, rulingOn, verdictOf } from './wording';

const KEYS_SHOWN = 12;

/** `results.json`. Every output is marked as text, so that Gradescope never reads it as HTML. */
export function gradescopeResults(result: Result): string {
  const { rows, totals, fault, notes, style } = result;
  const results = {
    score: round(totals.total, 2),
    output: linesOf([
      fault ? describeFault(fault) : '',
      aboutTotal(result),
      `Good Faith Attempt: ${GOOD_FAITH[totals.goodFaith].toLowerCase()}.`,
      ...notes.map((note) => `Note: ${note.text}`),
    ]),
    output_format: 'text',
    test_output_format: 'text',
    extra_data: { provisional: totals.provisional, good_faith: totals.goodFaith },
    tests: rows.map((row) => ({
      number: String(row.number),
      name: row.name,
      score: round(row.points, 2),
      max_score: row.maxPoints,
      status: row.status === 'full' ? 'passed' : 'failed',
      output: outputOf(row, row.number === STYLE_ROW ? style : []),
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

function outputOf(row: FinalRow, style: StyleMeasure[]): string {
  return linesOf([
    rulingOn(row) || `${verdictOf(row)}.`,
    row.comment && `A person's comment: ${row.comment}`,
    ...row.findings.flatMap(describeFinding),
    ...style.filter(({ good }) => good).map(({ name, summary }) => `${name}: ${summary}`),
    ...row.notes.map((note) => `Note: ${note.text}`),
  ]);
}

function describeFinding({ expected, seen, moment }: Finding): string[] {
  const lines = [`Expected: ${expected}`, `Seen: ${seen}`];
  if (!moment) return lines;
  const { seed, frame, inputs } = moment;
  const label = inputs.length > KEYS_SHOWN ? `Last ${KEYS_SHOWN} keys` : 'Keys';
  const keys = writeKeyScript(inputs.slice(-KEYS_SHOWN)) || 'none';
  return [...lines, `Seed ${seed}, frame ${frame}. ${label}: ${keys}`];
}

function linesOf(lines: string[]): string {
  return plainText(lines.filter((line) => line !== '').join('\n'));
}
