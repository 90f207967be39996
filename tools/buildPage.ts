import { readFileSync, writeFileSync } from 'node:fs';
import type { BuildOptions, Plugin } from 'esbuild';
import { FOR_BROWSER } from './bundling';

const SINGLE_FILE = 'dist/classroom-arcade.html';

/** Nothing in a script may look to the HTML parser like the start of a comment or of a script tag. */
function inlineScript(path: string): string {
  return readFileSync(path, 'utf8').replace(/<(?=!--|\/?script)/gi, '\\x3c');
}

/** The page with its style and scripts inside it. */
function writeSingleFile(): void {
  const page = readFileSync('index.html', 'utf8')
    .replace(/<link rel="stylesheet" href="(.+?)" \/>/, (_, path: string) => {
      return `<style>${readFileSync(path, 'utf8')}</style>`;
    })
    .replace(/<script src="(.+?)"><\/script>/, (_, path: string) => {
      return `<script>${inlineScript(path)}</script>`;
    });
  writeFileSync(SINGLE_FILE, page);
}

const singleFile: Plugin = {
  name: 'single-file',
  setup(build): void {
    build.onEnd(({ errors }) => {
      if (errors.length === 0) writeSingleFile();
    });
  },
};

export const PAGE: BuildOptions = {
  ...FOR_BROWSER,
  entryPoints: [
    { in: 'sketch/main.ts', out: 'arcade' },
    { in: 'sketch/styles/arcade.css', out: 'arcade' },
  ],
  outdir: 'dist',
  plugins: [...(FOR_BROWSER.plugins ?? []), singleFile],
};
