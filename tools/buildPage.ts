import { readFileSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { readSketch } from '../src/cli/readSketch';
import { ASSIGNMENT_SLOT, FINISHED_GAMES, TEMPLATE } from '../src/cli/studentPage/parts';
import { HANDOUTS } from '../src/page/compare/handouts';
import type { PartName } from '../src/page/ui/parts';
import { finishedGames } from './buildFinishedGames';
import { FOR_BROWSER, virtualModule } from './bundling';
import { noticesFor } from './notices';

const P5 = 'node_modules/p5/lib/p5.min.js';
/** The files that the demo and Compare quote. */
const PORT_FILES = [...HANDOUTS.flatMap(({ portFiles }) => portFiles), 'src/games/pong/court.ts'];

const PREFACE = `Classroom Arcade's page holds the libraries below. They are unchanged, except that
the build takes out the calls by which p5.js runs its core-js polyfills.
p5.js is under the LGPL, and its source is at https://github.com/processing/p5.js. To use another
version of it, install that version in a copy of Classroom Arcade's source and run "npm run build".`;

const STYLE_SHEET = '<link rel="stylesheet" href="dist/arcade.css" />';
const SCRIPT = /<script src="(dist\/.+?)"><\/script>/g;

type Parts = Partial<Record<PartName, string>>;

const read = (path: string): string => readFileSync(path, 'utf8');

/** Nothing inside a script element may look like the start of a comment or of a script tag. */
function safeInScript(text: string): string {
  return text.replace(/<(?=!--|\/?script)/gi, '\\u003c');
}

/** p5 spends a third of the page's start on polyfills that no browser which runs the arcade needs. */
function withoutPolyfills(p5: string): string {
  const notice = '/*! Changed for Classroom Arcade: its core-js polyfills are not run. */\n';
  return notice + p5.replace(/\b\w+\("core-js\/modules\/[^"]+"\)/g, '0');
}

function writeParts(parts: Parts): void {
  for (const [name, text] of Object.entries(parts)) {
    const script = `(window.arcadeParts ??= {}).${name} = ${JSON.stringify(text)};`;
    writeFileSync(`dist/${name}.js`, script);
  }
}

const inline = (code: string): string => `<script>${safeInScript(code)}</script>`;

/** `index.html` with its style sheet, its licences and these parts inside it. */
function holding(parts: Parts, notices: string): string {
  const licences = `<script type="text/plain">\n${safeInScript(notices)}\n</script>`;
  const style = `<style>${read('dist/arcade.css')}</style>`;
  const held = Object.entries(parts).map(
    ([name, text]) =>
      `<script type="application/json" data-part="${name}">${safeInScript(JSON.stringify(text))}</script>`,
  );
  return read('index.html').replace(STYLE_SHEET, () => licences + style + held.join(''));
}

/** The whole arcade in one file, but for the originals. */
function writeSingleFile(parts: Parts, notices: string): void {
  const page = holding(parts, notices).replace(SCRIPT, (_, path: string) => inline(read(path)));
  writeFileSync('dist/classroom-arcade.html', page);
}

/** It has none of the arcade's own script, which holds the games and quotes their source. */
function writeStudentTemplate(code: string, sandbox: string, notices: string): void {
  const body = `<noscript>This page needs JavaScript, which is switched off in this browser.</noscript>${ASSIGNMENT_SLOT}</script>${inline(code)}`;
  const page = holding({ sandbox }, notices);
  const bodyStart = page.indexOf('>', page.lastIndexOf('<body')) + 1;
  writeFileSync(`dist/${TEMPLATE}`, `${page.slice(0, bodyStart)}${body}</body></html>\n`);
  writeFileSync(`dist/${FINISHED_GAMES}`, JSON.stringify(finishedGames()));
}

async function bundle(entry: string): Promise<{ code: string; inputs: string[] }> {
  const built = await build({ ...FOR_BROWSER, entryPoints: [entry], write: false, metafile: true });
  return { code: built.outputFiles[0].text, inputs: Object.keys(built.metafile.inputs) };
}

async function readPorts(): Promise<string> {
  const sources: Record<string, unknown> = {};
  for (const { game } of HANDOUTS) {
    sources[game] = { ...(await readSketch(`src/page/compare/ports/${game}.ts`)), assets: [] };
  }
  return JSON.stringify(sources);
}

/** After each build of the page: the parts that it loads later, its notices, and the single files. */
const finish: Plugin = {
  name: 'finish',
  setup(page): void {
    page.onEnd(async ({ metafile }) => {
      if (!metafile) return;
      const [worker, workbench, student] = await Promise.all(
        ['player/worker', 'workbench/main', 'workbench/studentPage'].map((entry) =>
          bundle(`src/page/${entry}.ts`),
        ),
      );
      const notices = noticesFor(PREFACE, [
        P5,
        ...Object.keys(metafile.inputs),
        ...[worker, workbench, student].flatMap(({ inputs }) => inputs),
      ]);
      const originals = HANDOUTS.map(({ original: name }) => [
        name,
        read(`sketch/original/${name}/${name}.pde`),
      ]);
      const parts = { sandbox: worker.code, workbench: workbench.code, ports: await readPorts() };
      writeFileSync('dist/p5.js', withoutPolyfills(read(P5)));
      writeParts({ ...parts, original: JSON.stringify(Object.fromEntries(originals)) });
      writeFileSync('dist/NOTICES.txt', notices);
      writeSingleFile(parts, notices);
      writeStudentTemplate(student.code, worker.code, notices);
    });
  },
};

const portSources = virtualModule('port-sources', () =>
  Object.fromEntries(PORT_FILES.map((file) => [file, read(file)])),
);

export const PAGE: BuildOptions = {
  ...FOR_BROWSER,
  entryPoints: [
    { in: 'src/page/main.ts', out: 'arcade' },
    { in: 'src/page/styles/arcade.css', out: 'arcade' },
  ],
  outdir: 'dist',
  metafile: true,
  plugins: [...(FOR_BROWSER.plugins ?? []), portSources, finish],
};
