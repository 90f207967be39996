import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import type { Files } from '../runner/submission/samples';

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder with these files in it. A path that ends in `/` is an empty folder. */
export function folderWith(files: Files = {}, parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'arcade test '));
  made.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, `${path}x`)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const textAt = (...path) => readFileSync(join(...path), 'utf8');

export const gradesIn = (out) =>
  Papa.parse(textAt(out, 'grades.csv'), { header: true, skipEmptyLines: true }).data;
