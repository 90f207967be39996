// Runs each test/bench/*.bench.ts in a process of its own. `npm run bench -- pong` picks by name.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'esbuild';
import { FOR_NODE } from './bundling';

const SUFFIX = '.bench.ts';
/** These read files from their own folders, so they cannot go into a bundle. */
const external = [...(FOR_NODE.external ?? []), 'playwright-core', 'esbuild'];

async function main(wanted: string[]): Promise<void> {
  const all = readdirSync('test/bench')
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = wanted.find((name) => !all.includes(name));
  if (unknown) {
    console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
    process.exit(2);
  }

  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of wanted.length > 0 ? wanted : all) {
    const outfile = `dist/bench/${name}.js`;
    await build({ ...FOR_NODE, external, entryPoints: [`test/bench/${name}${SUFFIX}`], outfile });
    console.log(`\n${name}`);
    const { status } = spawnSync(process.execPath, ['--expose-gc', outfile], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}

void main(process.argv.slice(2));
