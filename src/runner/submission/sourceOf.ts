import { sumBy } from 'es-toolkit';
import { checkSize, MAX_SOURCE_BYTES } from '../files/limits';
import { fileName, folderOf, isPde, sharedFolder, stem } from '../files/paths';
import type { StoredFile } from '../files/storedFile';
import { notUtf8 } from '../source/encoding';
import type { SketchSource } from '../source/sketchSource';
import { readAssets } from './assets';
import { allFilesOf, type Candidate } from './candidates';
import type { CodeFile } from './codeFile';
import { librariesOf, packageFileOf, versionOf } from './project';

/** Packs up the chosen sketch, with what it needs from the rest of the submission. */
export function sourceOf(sketch: Candidate, stored: StoredFile[]): SketchSource {
  const { main, imported = [], page } = sketch;
  const files = allFilesOf(sketch);
  checkSize(
    "The sketch's code",
    sumBy(files, (file) => file.size),
    MAX_SOURCE_BYTES,
  );
  files.forEach(checkIsText);

  // Modules find each other by their paths, so their names keep their folders.
  const isModular = files.some((file) => file.isModule);
  const shared = sharedFolder(files);
  const source: SketchSource = {
    name: stem(main.path),
    language: isPde(main.path) ? 'processing' : 'p5',
    files: files.map((file) => ({
      name: isModular ? file.path.slice(shared.length) : fileName(file.path),
      text: file.text,
      ...(imported.includes(file) && { isImported: true }),
      ...(file.isNotUtf8 && { isNotUtf8: true }),
    })),
  };
  const home = page ?? (isModular ? packageFileOf(main.path, stored) : undefined) ?? main;
  const code = files.map(({ text }) => text).join('\n');
  const assets = readAssets(folderOf(home.path), stored, code);
  if (source.language === 'processing') return { ...source, ...assets };

  const p5Version = versionOf(main, page, stored);
  const libraries = page ? librariesOf(page) : [];
  return {
    ...source,
    ...assets,
    ...(p5Version && { p5Version }),
    ...(libraries.length > 0 && { libraries }),
  };
}

/** A stray byte in a comment does no harm. Zeros throughout mean UTF-16, or no text at all. */
function checkIsText({ path, text }: CodeFile): void {
  const zeros = text.split('\0').length - 1;
  if (zeros * 10 > text.length) throw notUtf8(path);
}
