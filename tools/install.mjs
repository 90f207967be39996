// Lets every npm script work on a fresh clone. Plain JavaScript, since nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const needed = Object.keys({ ...dependencies, ...devDependencies });

if (!needed.every((name) => existsSync(`node_modules/${name}`))) {
  // The flags of the npm command that called us are inherited, so two of them are undone.
  const flags =
    '--include=dev --dry-run=false --global=false --ignore-scripts --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}
