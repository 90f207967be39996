import { type Command, InvalidArgumentError } from 'commander';
import { groupBy } from 'es-toolkit';
import type { LoggedInput } from '../games/core/input';
import { plainText } from '../course/reports/wording';
import { readKeyScript } from '../runner/drawing/keyScript';
import { readSketch } from './readSketch';
import { warn } from './terminal';

export interface RunOptions {
  frames: number;
  seed: number;
  keys?: LoggedInput[];
}

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('run a sketch with no window, and print what it prints')
    .argument('<sketch>', 'a .pde, a p5 .js, a sketch folder or a zip')
    .option('--frames <n>', 'how many frames to run after setup()', frameCount, 1)
    .option('--seed <s>', 'the seed for random()', wholeNumber, 0)
    .option('--keys <events>', 'what happens after each frame: 1:+w,3:-w,7:click120x80', keyScript)
    .action(runCommand);
}

/** Plays a sketch with no window. Standard output gets what the sketch prints, and nothing else. */
export async function runCommand(path: string, options: RunOptions): Promise<void> {
  const { frames, seed, keys = [] } = options;
  // The compiler and the sandbox are loaded only by the command that needs them.
  const { loadSketch } = await import('../runner/loadSketch');
  const playable = await loadSketch(await readSketch(path), { print, notice: warn });
  const afterFrame = groupBy(keys, ({ frame }) => frame);
  const run = playable.start(seed);
  try {
    // Standard output is closed when, say, `head` has seen enough.
    for (let frame = 0; frame <= frames && process.stdout.writable; frame++) {
      if (frame > 0) run.frame();
      for (const { input } of afterFrame[frame] ?? []) run.send(input);
    }
  } finally {
    run.stop();
  }
}

/** A file or a pipe gets the exact text. A terminal gets no escape codes. */
function print(text: string): void {
  process.stdout.write(process.stdout.isTTY ? plainText(text) : text);
}

function wholeNumber(text: string): number {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('It should be a whole number, of at most 15 digits.');
}

function frameCount(text: string): number {
  const count = wholeNumber(text);
  if (count < 0) throw new InvalidArgumentError('It should be 0 or more.');
  return count;
}

function keyScript(text: string): LoggedInput[] {
  try {
    return readKeyScript(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}
