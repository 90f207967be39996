import { build, context } from 'esbuild';
import { buildCli } from './buildCli';
import { buildLibrary } from './buildLibrary';
import { buildMarking } from './buildMarking';
import { PAGE } from './buildPage';

async function main(): Promise<void> {
  if (process.argv.includes('--watch')) {
    await (await context({ ...PAGE, logLevel: 'info' })).watch();
  } else {
    await Promise.all([build(PAGE), buildCli('dist'), buildMarking('dist'), buildLibrary('dist')]);
  }
}

void main();
