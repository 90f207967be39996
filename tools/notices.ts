import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

const PREFACE = `Classroom Arcade's page holds the libraries below. They are unchanged, except that
the build takes out the calls by which p5.js runs its core-js polyfills.
p5.js is under the LGPL, and its source is at https://github.com/processing/p5.js. To use another
version of it, install that version in a copy of Classroom Arcade's source and run "npm run build".`;

/** Our licence, and that of each package that these bundled files come from. */
export function noticesFor(bundledFiles: string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
    const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[sc]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  return [readFileSync('LICENSE', 'utf8').trim(), PREFACE, ...notices].join(
    `\n\n${'='.repeat(80)}\n\n`,
  );
}
