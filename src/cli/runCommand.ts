import { existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { difference, groupBy } from 'es-toolkit';
import type { LoggedInput } from '../games/core/input';
import { plainText } from '../course/reports/wording';
import { readKeyScript } from '../runner/drawing/keyScript';
import type { Picture } from '../runner/drawing/shapes';
import { readSketch } from './readSketch';
import { warn } from './terminal';
import { reasonFor, UsageError } from './usageError';

const EVENT = /^,?\d+:|^,$/;

interface RunOptions {
  frames: number;
  seed: number;
  keys?: string[];
  picture?: string;
}

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('run a sketch with no window, and print what it prints')
    .argument('<sketch>', 'a .pde, a p5 .js, a sketch folder or a zip')
    .option('--frames <n>', 'how many frames to run after setup()', frameCount, 1)
    .option('--seed <s>', 'the seed for random()', wholeNumber, 0)
    .option('--keys <events>', 'what happens after each frame: 1:+w,3:-w,7:click120x80', more)
    .option('--picture <file>', 'save the last frame as a PNG', pngPath)
    // PowerShell may hand over each of the events as an argument of its own.
    .allowExcessArguments()
    .action((_, options: RunOptions, command: Command) => {
      const events = options.keys ? command.args.filter((text) => EVENT.test(text)) : [];
      const [path, ...others] = difference(command.args, events);
      if (path === undefined) command.error("error: missing required argument 'sketch'");
      if (others.length > 0)
        command.error(
          `error: too many arguments for 'run'. It takes one sketch, and "${others[0]}" came after it.`,
        );
      return runCommand(path, options, inputsOf([...(options.keys ?? []), ...events], command));
    });
}

/** Plays a sketch with no window. Standard output gets what the sketch prints, and nothing else. */
async function runCommand(path: string, options: RunOptions, inputs: LoggedInput[]): Promise<void> {
  const { frames, seed, picture } = options;
  // The compiler and the sandbox are loaded only by the command that needs them.
  const { loadSketch } = await import('../runner/loadSketch');
  const playable = await loadSketch(await readSketch(path), { print, notice: warn });
  if (playable.language === 'p5') warn(`This runs on ${playable.runsOn}.`);
  const afterFrame = groupBy(inputs, ({ frame }) => frame);
  const run = playable.start(seed);
  try {
    let canvas = run.canvas();
    // Standard output is closed when, say, `head` has seen enough.
    for (let frame = 0; frame <= frames && process.stdout.writable; frame++) {
      if (frame > 0) run.frame();
      if (frame === frames) canvas = run.canvas();
      for (const { input } of afterFrame[frame] ?? []) run.send(input);
    }
    if (picture) await savePicture(picture, canvas);
  } finally {
    run.stop();
  }
}

async function savePicture(path: string, picture: Picture): Promise<void> {
  const png = (await import('../runner/drawing/png')).toPng(picture);
  try {
    writeFileSync(path, png);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonFor(error)}.`);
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

function more(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function pngPath(text: string): string {
  if (!/\.png$/i.test(text)) throw new InvalidArgumentError('It should end in .png.');
  if (!existsSync(dirname(text)))
    throw new InvalidArgumentError(`There is no folder ${dirname(text)}.`);
  return text;
}

function inputsOf(events: string[], command: Command): LoggedInput[] {
  try {
    return readKeyScript(events.join(' '));
  } catch (error) {
    command.error(`error: option '--keys <events>' is invalid. ${(error as Error).message}`);
  }
}
