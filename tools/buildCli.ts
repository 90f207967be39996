import { execFileSync } from 'node:child_process';
import { chmod, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { GRADER_FLAGS } from '../src/cli/graderProcess';
import { FOR_NODE } from './bundling';
import { noticesFor } from './notices';

const EXECUTABLE = 0o755;

const PREFACE = "Classroom Arcade's command holds the libraries below, unchanged.";

/** Other libraries go into the bundles, whose bytecode is saved. These are large, or seldom needed. */
const LEFT_OUT = ['@napi-rs/canvas', '@hono/node-server', 'hono', 'open'];

/** Libraries that many runs never use, and where each is found. `import *` of them does not work. */
const LOADED_WHEN_USED: Record<string, string> = {
  '@jitl/quickjs-singlefile-cjs-release-sync': '@jitl/quickjs-singlefile-cjs-release-sync',
  '@lezer/javascript': '@lezer/javascript',
  'cli-progress': 'cli-progress',
  fflate: 'fflate',
  parse5: 'parse5',
  sucrase: './sucrase.js',
  yaml: 'yaml',
};

const loadedWhenUsed: Plugin = {
  name: 'loaded-when-used',
  setup(build): void {
    const namespace = 'loaded-when-used';
    build.onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
    build.onResolve({ filter: /^[@a-z]/ }, ({ path }) =>
      Object.hasOwn(LOADED_WHEN_USED, path) ? { path, namespace } : undefined,
    );
    // An import copies a module's own properties at once, but leaves its prototype alone.
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `let library;
        const get = (_, name) =>
          name === '__esModule' || (library ??= require('${LOADED_WHEN_USED[path]}'))[name];
        module.exports = Object.create(new Proxy({}, { get }));`,
    }));
  },
};

const saveBytecode = (bundle: string): string =>
  `require('./compiled.js').saveBytecode(require.resolve('./${bundle}'));`;

/** Builds the command, `cli.js`, and the files that it and its graders load. */
export async function buildCli(outdir: string): Promise<void> {
  // What an earlier build saved could pass for this one's, on a Node that this build is not for.
  await mkdir(outdir, { recursive: true });
  for (const name of await readdir(outdir)) {
    if (/\.(cache|memory)$/.test(name)) await rm(join(outdir, name));
  }
  const sucrase = await build({
    ...FOR_NODE,
    entryPoints: { sucrase: 'sucrase' },
    metafile: true,
    outdir,
  });
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: {
      cli: 'src/cli/main.ts',
      command: 'src/cli/program.ts',
      gradeWorker: 'src/cli/graderMain.ts',
      compiled: 'src/cli/compiled.ts',
    },
    external: LEFT_OUT,
    metafile: true,
    plugins: [...(FOR_NODE.plugins ?? []), loadedWhenUsed],
    // Saved bytecode cannot use `import()`, and every Node that we support can require an ES module.
    supported: { 'dynamic-import': false },
    outdir,
  });
  const bundled = Object.keys({ ...metafile.inputs, ...sucrase.metafile.inputs });
  await writeFile(join(outdir, 'NOTICES-command.txt'), noticesFor(PREFACE, bundled));
  const grader = "require('./compiled.js').load(require.resolve('./gradeWorker.js')).serve();\n";
  await writeFile(join(outdir, 'grader.cjs'), grader);
  await chmod(join(outdir, 'cli.js'), EXECUTABLE);
  // These save what every run would otherwise begin by working out. Bytecode suits one set of flags.
  const forGrader = `${saveBytecode('gradeWorker.js')} require('./gradeWorker.js').saveGuests();`;
  execFileSync(process.execPath, ['-e', saveBytecode('command.js')], { cwd: outdir });
  execFileSync(process.execPath, [...GRADER_FLAGS, '-e', forGrader], { cwd: outdir });
}
