// The two model answers stay short enough to read in one sitting. test/browser/barePage plays them.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

/** The text of a file and of all that it imports, types included, and the packages among them. */
function withImports(path, files = new Map(), packages = new Set()) {
  if (!files.has(path)) {
    files.set(path, readFileSync(path, 'utf8'));
    for (const { fileName } of ts.preProcessFile(files.get(path)).importedFiles) {
      if (!fileName.startsWith('.')) packages.add(fileName);
      else withImports(join(dirname(path), `${fileName}.ts`), files, packages);
    }
  }
  return { texts: [...files.values()], packages: [...packages] };
}

describe.each(['sketch/pong.ts', 'sketch/battleship.ts'])(
  '%s, with all that it imports',
  (path) => {
    const { texts, packages } = withImports(path);

    test('is 450 lines or fewer, in a few files', () => {
      expect(texts.join('').match(/\n/g).length).toBeLessThanOrEqual(450);
      expect(texts.length).toBeGreaterThan(1);
      expect(texts.length).toBeLessThanOrEqual(7);
    });

    test('needs no package but p5', () => expect(packages).toEqual(['p5']));

    test('knows nothing of the page, or of what wraps it', () => {
      expect(texts.join('')).not.toMatch(/\b(document|window|Session|Match|events|singleKey)\b/);
    });
  },
);
