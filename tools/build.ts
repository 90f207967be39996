import { build, context } from 'esbuild';
import { PAGE } from './buildPage';

async function main(): Promise<void> {
  if (process.argv.includes('--watch')) {
    await (await context({ ...PAGE, logLevel: 'info' })).watch();
  } else {
    await build(PAGE);
  }
}

void main();
