import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { readSketch } from '../src/cli/readSketch';
import { HANDOUTS } from '../src/page/compare/handouts';
import type { PartName } from '../src/page/ui/parts';
import { FOR_BROWSER, virtualModule } from './bundling';
import { noticesFor } from './notices';

const P5 = 'node_modules/p5/lib/p5.min.js';
/** The files that the demo and Compare quote. */
const PORT_FILES = [...HANDOUTS.flatMap(({ portFiles }) => portFiles), 'src/games/pong/court.ts'];

const read = (path: string): string => readFileSync(path, 'utf8');

/** Nothing inside a script element may look like the start of a comment or of a script tag. */
function safeInScript(text: string): string {
  return text.replace(/<(?=!--|\/?script)/gi, '\\u003c');
}

function writePart(name: PartName, text: string): void {
  writeFileSync(
    `dist/${name}.js`,
    `(window.arcadeParts ??= {}).${name} = ${JSON.stringify(text)};`,
  );
}

/** The page with all that it needs inside it. It goes to students, so the original stays out. */
function writeSingleFile(sandbox: string, notices: string): void {
  const style = `<style>${read('dist/arcade.css')}</style>`;
  const part = `<script type="application/json" data-part="sandbox">${safeInScript(JSON.stringify(sandbox))}</script>`;
  const licences = `<script type="text/plain">\n${safeInScript(notices)}\n</script>`;
  const inline = (path: string): string => `<script>${safeInScript(read(path))}</script>`;
  const page = read('index.html')
    .replace(/<script src="(.+?)"><\/script>/g, (_, path: string) => inline(path))
    .replace('<link rel="stylesheet" href="dist/arcade.css" />', () => licences + style + part);
  writeFileSync('dist/classroom-arcade.html', page);
}

const ports = virtualModule('ports', async () => {
  const sources: Record<string, unknown> = {};
  for (const { game } of HANDOUTS) {
    sources[game] = { ...(await readSketch(`src/page/compare/ports/${game}.ts`)), assets: [] };
  }
  return sources;
});

/** After each build of the page: the parts that it loads later, its notices, and the single file. */
const finish: Plugin = {
  name: 'finish',
  setup(page): void {
    page.onEnd(async ({ metafile }) => {
      if (!metafile) return;
      const worker = await build({
        ...FOR_BROWSER,
        entryPoints: ['src/page/player/worker.ts'],
        write: false,
        metafile: true,
      });
      const sandbox = worker.outputFiles[0].text;
      const notices = noticesFor([
        P5,
        ...Object.keys({ ...metafile.inputs, ...worker.metafile.inputs }),
      ]);
      const originals = HANDOUTS.map(({ original: name }) => [
        name,
        read(`sketch/original/${name}/${name}.pde`),
      ]);
      copyFileSync(P5, 'dist/p5.js');
      writePart('sandbox', sandbox);
      writePart('original', JSON.stringify(Object.fromEntries(originals)));
      writeFileSync('dist/NOTICES.txt', notices);
      writeSingleFile(sandbox, notices);
    });
  },
};

/** p5 is a script of its own. Inside the bundle the browser parses it twice, and starts later. */
const p5FromItsScript: Plugin = {
  name: 'p5',
  setup(page): void {
    page.onResolve({ filter: /^p5$/ }, ({ path }) => ({ path, namespace: 'p5' }));
    page.onLoad({ filter: /^p5$/, namespace: 'p5' }, () => ({
      contents: 'export default window.p5',
    }));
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
  plugins: [...(FOR_BROWSER.plugins ?? []), p5FromItsScript, portSources, ports, finish],
};
