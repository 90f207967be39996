// Pongs with model-labelled rows: the fixtures' submissions, and edits of base sketches.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { range } from 'es-toolkit';
import { readSketch } from '../../../src/cli/readSketch';
import type { Grade } from '../../../src/checks/grade';
import type { SketchSource } from '../../../src/runner/source/sketchSource';
import type { Edit, Labels, Variant } from '../../fixtures/pongs/variant';

export const STYLE_ROW = 10;

/** The sketches of a folder that has a `labels.json`. A row with no label may get any mark. */
export function labelledIn(folder: string): Variant[] {
  const labels: Record<string, { about: string; rows: Record<string, string> }> = JSON.parse(
    readFileSync(`test/fixtures/${folder}/labels.json`, 'utf8'),
  );
  return Object.entries(labels).map(([name, { about, rows }]) => {
    const rowsMarked = (label: string) =>
      range(1, STYLE_ROW).filter((row) => (rows[row] ?? 'either') === label);
    return {
      base: `../${folder}/${name}`,
      about,
      less: rowsMarked('less'),
      either: rowsMarked('either'),
      edits: [],
    };
  });
}

export const SUBMISSIONS = labelledIn('submissions');
export const CASES = labelledIn('pongs/cases');

export async function sourceOf({ base, edits }: Variant): Promise<SketchSource> {
  return edited(await readBase(base), edits);
}

export function edited(source: SketchSource, edits: Edit[]): SketchSource {
  for (const [from, to] of edits) {
    const count = (text: string) => text.split(from).length - 1;
    const files = source.files.filter(({ text }) => count(text) > 0);
    const isAmbiguous = typeof from === 'string' && files.some(({ text }) => count(text) > 1);
    if (files.length === 0 || isAmbiguous) throw new Error(`${source.name}: cannot edit ${from}`);
    for (const file of files) file.text = file.text.replaceAll(from, to);
  }
  return source;
}

async function readBase(name: string): Promise<SketchSource> {
  if (!extname(name)) return readSketch(`test/fixtures/submissions/${name}`);
  const text = readFileSync(`test/fixtures/pongs/${name}`, 'utf8');
  return {
    name,
    language: extname(name) === '.pde' ? 'processing' : 'p5',
    files: [{ name, text }],
  };
}

/** The rows that break their labels. One that is left to a person is right only if any mark is. */
export function misjudgedRows({ rows }: Grade, { less = [], either = [] }: Labels) {
  return rows.filter(
    ({ number, status }) =>
      number !== STYLE_ROW &&
      !either.includes(number) &&
      (status === 'notReached' || less.includes(number) === (status === 'full')),
  );
}
