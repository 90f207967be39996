import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { version } from '../../package.json';
import { outlineOf } from '../checks/rubric';
import { readMarksFile } from './gradebook/arrivals';
import { readBackground, tellOfSimilar, updateSimilar } from './gradebook/updateSimilar';
import { explaining } from './gradebook/explaining';
import { hashOf } from './hash';
import { tellOutcome } from './gradebook/tellOutcome';
import { gradeClass, Stopped } from './gradeClass';
import { GradePool } from './gradePool';
import { graderCount } from './graderCount';
import { insistOnModel, loadRubric } from './loadRubric';
import { isOutFolder, OutFolder } from './outFolder';
import { type Progress, showProgress } from './progress';
import { readRoster } from './readRoster';
import { counted, EXIT, say, warn } from './terminal';
import { expandWildcards } from './wildcards';

export interface GradeOptions {
  out: string;
  rubric: string;
  marks?: string[];
  strict?: boolean;
  single?: boolean;
  as?: string;
  starter?: string[];
  earlier?: string[];
}

const another = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addGradeCommand(program: Command): void {
  program
    .command('grade')
    .description('grade submissions by playing them, and add them to a gradebook')
    .argument('<path...>', 'submissions, or folders or zips that each hold a class')
    .requiredOption('--out <dir>', 'the gradebook: grades.csv, index.html and the reports')
    .option('--rubric <name|file>', 'pong, battleship, or a rubric of your own', 'pong')
    .option(
      '--marks <file>',
      'marks as CSV: submission, row, points, comment (repeatable)',
      another,
    )
    .option('--strict', "halve a row that has a note for breaking the handout's letter")
    .option('--single', "take each path as one student's, and never as a class")
    .option('--as <name>', 'take the path as new work by this student of the gradebook')
    .option(
      '--starter <path>',
      'code that students were given, which is no sign of copying',
      another,
    )
    .option('--earlier <path>', "an earlier term's gradebook or download, to compare with", another)
    .action(explaining(gradeCommand));
}

async function gradeCommand(
  typed: string[],
  options: GradeOptions,
  command: Command,
): Promise<void> {
  const { strict = false, as, single = as !== undefined } = options;
  const loaded = await loadRubric(options.rubric);
  await insistOnModel(loaded);
  const rubric = outlineOf(loaded);
  const { fingerprint } = loaded;
  const out = new OutFolder(options.out);
  const isOutput = (folder: string): boolean => out.is(folder) || isOutFolder(folder);
  // `class/*` takes in the gradebook too, if that is kept inside the class.
  const expanded = typed.flatMap(expandWildcards);
  const paths = expanded.filter((path) => expanded.length === 1 || !isOutFolder(path));
  out.check(paths);
  const roster = readRoster(paths, { single, isOutput, rubric });
  const marks = (options.marks ?? []).flatMap(expandWildcards).map(readMarksFile);
  const background = await readBackground(options, rubric);

  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  const cores = Math.min(roster.submissions.length, graderCount());
  const graders = new GradePool(options.rubric, Math.max(1, cores));
  let progress: Progress | undefined;
  try {
    const outcome = await gradeClass({
      ...{ roster, rubric, fingerprint, graders, out, marks, strict, as },
      rubricIsDefault: command.getOptionValueSource('rubric') === 'default',
      graderVersion: `${version} ${hashOf(readFileSync(join(__dirname, 'gradeWorker.js')))}`,
      signal: interruption.signal,
      onStart(total) {
        warn(`Grading ${counted(total, 'submission')} on ${counted(graders.count, 'core')}.`);
        progress = showProgress(total);
      },
      onGraded: (summary) => progress?.graded(summary),
    }).finally(() => {
      progress?.stop();
      graders.stop();
    });
    if (!interruption.signal.aborted) tellOfSimilar(updateSimilar(out, background), out);
    tellOutcome(outcome, out);
    if (outcome.gradebook.book.unfinished.length > 0) process.exitCode = EXIT.interrupted;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    say(error.message);
    process.exitCode = EXIT.interrupted;
  }
}
