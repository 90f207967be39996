// Pongs with model-labelled rows: the fixtures' submissions, and edits of base sketches.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { readSketch } from '../../../src/cli/readSketch';
import type { Grade } from '../../../src/checks/grade';
import type { SketchSource } from '../../../src/runner/source/sketchSource';
import type { Labels, Variant } from '../../fixtures/pongs/variant';

export const STYLE_ROW = 10;

const labelled: Record<string, { about: string; rows: Record<string, string> }> = JSON.parse(
  readFileSync('test/fixtures/submissions/labels.json', 'utf8'),
);

export const SUBMISSIONS: Variant[] = Object.entries(labelled).map(([base, { about, rows }]) => {
  const rowsMarked = (label: string) =>
    Object.keys(rows).flatMap((row) => (rows[row] === label ? Number(row) : []));
  return { base, about, less: rowsMarked('less'), either: rowsMarked('either'), edits: [] };
});

export async function sourceOf({ base, about, edits }: Variant): Promise<SketchSource> {
  const source = await readBase(base);
  for (const [from, to] of edits) {
    const count = (text: string) => text.split(from).length - 1;
    const files = source.files.filter(({ text }) => count(text) > 0);
    const isAmbiguous = typeof from === 'string' && files.some(({ text }) => count(text) > 1);
    if (files.length === 0 || isAmbiguous)
      throw new Error(`${base}, ${about}: cannot edit ${from}`);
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

/** The rows that break their labels. A row that is left to a person does not have full marks. */
export function misjudgedRows({ rows }: Grade, { less = [], either = [] }: Labels) {
  return rows.filter(
    ({ number, status }) =>
      number !== STYLE_ROW &&
      !either.includes(number) &&
      less.includes(number) === (status === 'full'),
  );
}
