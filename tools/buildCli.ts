import { execFileSync } from 'node:child_process';
import { chmod, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { FOR_NODE } from './bundling';

const EXECUTABLE = 0o755;

/** Libraries that many runs never use, and where each is found. Only named imports of them work. */
const LOADED_WHEN_USED: Record<string, string> = {
  sucrase: './sucrase.js',
  ...Object.fromEntries(
    [
      ...['@lezer/javascript', 'acorn', 'cli-progress', 'fflate'],
      ...['parse5', 'proper-lockfile', 'yaml'],
    ].map((name) => [name, name]),
  ),
};

/** Loading them all takes longer than playing a Pong does. */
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

/** Builds the command, `cli.js`, and the files that it and its grading threads load. */
export async function buildCli(outdir: string): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: { sucrase: 'sucrase' }, outdir });
  await build({
    ...FOR_NODE,
    entryPoints: { cli: 'src/cli/main.ts', gradeWorker: 'src/cli/gradeThread.ts' },
    plugins: [...(FOR_NODE.plugins ?? []), loadedWhenUsed],
    outdir,
  });
  // The pool imports its file, and importing scans all of it for exports. Requiring it does not.
  const thread = "exports.gradeTask = require('./gradeWorker.js').gradeTask;\n";
  await writeFile(join(outdir, 'gradeThread.cjs'), thread);
  const worker = resolve(outdir, 'gradeWorker.js');
  execFileSync(process.execPath, ['-e', 'require(process.argv[1]).saveGuests()', worker]);
  await chmod(join(outdir, 'cli.js'), EXECUTABLE);
}
