import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { userName } from '../gradebook/changeGradebook';
import { explaining } from '../gradebook/explaining';
import { say } from '../terminal';
import { UsageError } from '../usageError';

export function addMarkCommand(program: Command): void {
  program
    .command('mark')
    .description('mark a gradebook in a browser')
    .argument('<dir>', "the gradebook, which was grade's --out")
    .option('--by <name>', 'who is marking, for the history (default: your user name)')
    .option('--no-open', "print the page's address, and start no browser")
    .action(explaining(markCommand));
}

async function markCommand(dir: string, options: { by?: string; open: boolean }): Promise<void> {
  const script = join(__dirname, 'marking.js');
  if (!existsSync(script)) throw new UsageError(`The marking page is missing: ${script}`);
  const { serveMarking } = await import('./server');
  const server = await serveMarking(dir, options.by?.trim() || userName(), __dirname);
  say(`The marking page is at ${server.address}`);
  say('It saves as you go. Press Ctrl+C here when you have finished.');
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  if (options.open) {
    const { default: open } = await import('open');
    await open(server.address).catch(() =>
      say('No browser could be started. Open that address in one.'),
    );
  }
  await stopped;
  await server.close();
}
