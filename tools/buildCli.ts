import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { FOR_NODE } from './bundling';

const EXECUTABLE = 0o755;

/** Builds the command, `cli.js`, and the file that its grading threads run. */
export async function buildCli(outdir: string): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: { cli: 'src/cli/main.ts', gradeWorker: 'src/cli/gradeWorker.ts' },
    outdir,
  });
  // The pool imports its file, and importing scans all of it for exports. Requiring it does not.
  const thread = "exports.gradeTask = require('./gradeWorker.js').gradeTask;\n";
  await writeFile(join(outdir, 'gradeThread.cjs'), thread);
  await chmod(join(outdir, 'cli.js'), EXECUTABLE);
}
