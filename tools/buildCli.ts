import { execFileSync } from 'node:child_process';
import { chmod, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { FOR_NODE } from './bundling';
import { noticesFor } from './notices';

const EXECUTABLE = 0o755;

const PREFACE = "Classroom Arcade's command holds the libraries below, unchanged.";

/** Other libraries go into the bundles, whose bytecode is saved. These are large, or seldom needed. */
const LEFT_OUT = [
  ...['@jitl/quickjs-singlefile-cjs-release-sync', '@napi-rs/canvas'],
  ...['@hono/node-server', 'hono', 'open'],
];

/** Libraries that many runs never use, and where each is found. Only named imports of them work. */
const LOADED_WHEN_USED: Record<string, string> = {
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

/** What every run would otherwise begin by working out. */
const SAVE_FIRST_STEPS = `
  for (const bundle of ['./command.js', './gradeWorker.js'])
    require('./compiled.js').saveBytecode(require.resolve(bundle));
  require('./gradeWorker.js').saveGuests();`;

/** Builds the command, `cli.js`, and the files that it and its grading threads load. */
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
      gradeWorker: 'src/cli/gradeThread.ts',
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
  const thread = "require('./compiled.js').load(require.resolve('./gradeWorker.js'));\n";
  await writeFile(join(outdir, 'gradeThread.cjs'), thread);
  await chmod(join(outdir, 'cli.js'), EXECUTABLE);
  execFileSync(process.execPath, ['-e', SAVE_FIRST_STEPS], { cwd: outdir });
}
