import { round } from 'es-toolkit';
import type { Finding, Moment } from '../../checks/grade';
import { writeKeyScript } from '../../runner/drawing/keyScript';
import { describeFault } from '../../runner/source/sketchError';
import { captionOf, whatLedTo } from './moment';
import type { FinalRow, Result } from './result';
import { aboutTotal, GOOD_FAITH, plainText, rulingOn, verdictOf } from './wording';

const KEYS_SHOWN = 12;

/** For each row, a PNG in base 64 of each moment among its findings. */
export type Pictures = string[][];

/** `results.json`. Only a row with a picture is HTML, and its words are escaped. */
export function gradescopeResults(result: Result, pictures: Pictures = []): string {
  const { rubric, rows, totals, fault, notes, comment, lineComments } = result;
  const hasGoodFaith = rubric.settings.goodFaith !== undefined;
  const results = {
    score: round(totals.total, 2),
    output: linesOf([
      fault ? describeFault(fault) : '',
      aboutTotal(result),
      hasGoodFaith ? `Good Faith Attempt: ${GOOD_FAITH[totals.goodFaith].toLowerCase()}.` : '',
      comment && `A person's comment: ${comment}`,
      ...lineComments.map((each) => `${each.file}:${each.line}: ${each.comment}`),
      ...notes.map((note) => `Note: ${note.text}`),
      result.runsOn ? `Run as ${result.runsOn}.` : '',
    ]),
    output_format: 'text',
    test_output_format: 'text',
    visibility: rubric.settings.visibility ?? 'after_published',
    extra_data: {
      provisional: totals.provisional,
      ...(hasGoodFaith && { good_faith: totals.goodFaith }),
    },
    tests: rows.map((row, index) => ({
      number: String(row.number),
      name: row.name,
      score: round(row.points, 2),
      max_score: row.maxPoints,
      status: row.status === 'full' ? 'passed' : 'failed',
      ...withPictures(outputOf(row, result), momentsOf(row), pictures[index] ?? []),
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

export function momentsOf({ findings }: { findings: Finding[] }): Moment[] {
  return findings.flatMap(({ moment }) => moment ?? []);
}

function withPictures(text: string, moments: Moment[], pictures: string[]): object {
  if (pictures.length === 0) return { output: text };
  const images = pictures.map(
    (png, index) => `<img src="data:image/png;base64,${png}" alt="${captionOf(moments[index])}">`,
  );
  // Quotes need no escaping between tags, so a program that looks for a comment still finds it.
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const output = `<p>${escaped.replaceAll('\n', '<br>\n')}</p>\n${images.join('\n')}`;
  return { output, output_format: 'html' };
}

function outputOf(row: FinalRow, { style }: Result): string {
  const praise = row.kind === 'style' ? style.filter(({ good }) => good) : [];
  return linesOf([
    rulingOn(row) || `${verdictOf(row)}.`,
    row.comment && `A person's comment: ${row.comment}`,
    ...row.findings.flatMap(describeFinding),
    ...praise.map(({ name, summary }) => `${name}: ${summary}`),
    ...row.notes.map((note) => `Note: ${note.text}`),
  ]);
}

function describeFinding({ expected, seen, moment }: Finding): string[] {
  const lines = [`Expected: ${expected}`, `Seen: ${seen}`];
  if (!moment) return lines;
  const { seed, frame, inputs } = moment;
  const label = inputs.length > KEYS_SHOWN ? `Last ${KEYS_SHOWN} keys` : 'Keys';
  const keys = writeKeyScript(inputs.slice(-KEYS_SHOWN)) || 'none';
  return [...lines, whatLedTo(moment), `Seed ${seed}, frame ${frame}. ${label}: ${keys}`];
}

function linesOf(lines: string[]): string {
  return plainText(lines.filter((line) => line !== '').join('\n'));
}
