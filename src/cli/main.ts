#!/usr/bin/env node
import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import type { LoggedInput } from '../core/input';
import { readKeyScript } from '../grading/reports/keyScript';
import { SketchError } from '../processing/sketchError';
import { gradeCommand } from './gradeCommand';
import { openPage } from './openPage';
import type { RunOptions } from './runCommand';
import { EXIT, warn } from './terminal';
import { reasonFor, UsageError } from './usageError';

const EXAMPLES = `
Examples:
  classroom-arcade
  classroom-arcade run Pong/Pong.pde --frames 60 --keys 1:+t,2:-t
  classroom-arcade grade submissions.zip --out graded`;

const program = new Command('classroom-arcade')
  .description("Teach, show and grade students' first games. With no command, opens the page.")
  .version(version)
  .addHelpText('after', EXAMPLES)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();

program
  .command('run')
  .description('run a sketch with no window, and print what it prints')
  .argument('<sketch>', 'a .pde, a p5 .js, a sketch folder or a zip')
  .option('--frames <n>', 'how many frames to run after setup()', frameCount, 1)
  .option('--seed <s>', 'the seed for random()', wholeNumber, 0)
  .option('--keys <events>', 'what happens after each frame: 1:+w,3:-w,7:click120x80', keyScript)
  .action(async (sketch: string, options: RunOptions) => {
    // The compiler and the sandbox are loaded only by the command that needs them.
    const { runCommand } = await import('./runCommand');
    await runCommand(sketch, options);
  });

program
  .command('grade')
  .description('grade Pong submissions by playing them')
  .argument('<path...>', 'submissions, or folders or zips that each hold a class')
  .requiredOption('--out <dir>', 'where to write grades.csv, index.html and the reports')
  .option('--marks <file>', "a person's marks, as CSV: submission, row, points, comment")
  .option('--strict', "halve a row that has a note for breaking the handout's letter")
  .option('--single', "take each path as one student's, and never as a class")
  .action(gradeCommand);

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

/** Tells the user what went wrong, and gives the exit code. A fault of our own keeps its trace. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badUsage;
  if (error instanceof SketchError || error instanceof UsageError) {
    warn(error.message);
    return error instanceof SketchError ? EXIT.sketchFailed : EXIT.badUsage;
  }
  const { syscall, path } = error as NodeJS.ErrnoException;
  if (syscall === undefined) throw error;
  warn(`Cannot read ${path}: ${reasonFor(error)}.`);
  return EXIT.badUsage;
}

async function main(args: string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
  try {
    if (args.length === 0) await openPage(join(__dirname, '..', 'index.html'));
    else await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = explain(error);
  }
}

void main(process.argv.slice(2));
