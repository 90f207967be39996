import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Summary } from '../course/reports/summary';
import { listPaths } from '../runner/files/paths';
import { gradeClass } from './gradeClass';
import { JudgePool } from './judgePool';
import { MarkBook } from './markBook';
import { GRADES, INDEX, isOutFolder, OutFolder } from './outFolder';
import { showProgress } from './progress';
import type { Roster } from './roster/handIn';
import { readRoster } from './roster/readRoster';
import { counted, EXIT, say, warn } from './terminal';

export interface GradeOptions {
  out: string;
  marks?: string;
  strict?: boolean;
  single?: boolean;
}

const MOST_LOOKS_SHOWN = 20;

export function addGradeCommand(program: Command): void {
  program
    .command('grade')
    .description('grade Pong submissions by playing them')
    .argument('<path...>', 'submissions, or folders or zips that each hold a class')
    .requiredOption('--out <dir>', 'where to write grades.csv, index.html and the reports')
    .option('--marks <file>', "a person's marks, as CSV: submission, row, points, comment")
    .option('--strict', "halve a row that has a note for breaking the handout's letter")
    .option('--single', "take each path as one student's, and never as a class")
    .action(gradeCommand);
}

export async function gradeCommand(paths: string[], options: GradeOptions): Promise<void> {
  const { marks, strict = false, single = false } = options;
  const out = new OutFolder(options.out);
  out.check(paths);
  const isOutput = (folder: string): boolean => out.is(folder) || isOutFolder(folder);
  const roster = readRoster(paths, { single, isOutput });
  const markBook = new MarkBook(out);
  if (marks !== undefined) markBook.takeFrom(marks, roster.handIns);

  const total = roster.handIns.length;
  const threads = Math.min(total, availableParallelism());
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  const judges = await JudgePool.start(join(__dirname, 'gradeWorker.js'), threads);
  warn(`Grading ${counted(total, 'submission')} on ${counted(threads, 'core')}.`);
  const progress = showProgress(total);
  const job = { roster, judges, out, markBook, strict, signal: interruption.signal };
  const summaries = await gradeClass({ ...job, onGraded: progress.graded }).finally(() => {
    progress.stop();
    return judges.stop();
  });

  tellWhatWasLeft(roster, out, markBook);
  tellResults(summaries, total, out);
  if (summaries.length < total) process.exitCode = EXIT.interrupted;
}

function tellWhatWasLeft({ handIns, leftOut }: Roster, out: OutFolder, markBook: MarkBook): void {
  if (leftOut.length > 0) warn(`Taken to be no student's: ${listPaths(leftOut)}.`);

  const names = handIns.map(({ name }) => name);
  const stale = out.othersThan(names);
  if (stale.length > 0) warn(`From an earlier run, and not in ${GRADES}: ${listPaths(stale)}.`);

  const marked = markBook.all.map((mark) => mark.submission);
  const absent = [...new Set(marked)].filter((name) => !names.includes(name));
  if (absent.length > 0) warn(`Marked by a person, but not in this run: ${listPaths(absent)}.`);
  const used = marked.filter((name) => names.includes(name)).length;
  if (used > 0) say(`Used ${counted(used, 'mark')} by a person.`);
}

function tellResults(summaries: Summary[], total: number, out: OutFolder): void {
  const toLookAt = summaries.filter(({ needsALook }) => needsALook.length > 0);
  const graded =
    summaries.length < total
      ? `Stopped after ${summaries.length} of ${total}, and kept those.`
      : `Graded ${counted(total, 'submission')}.`;
  say(`${graded} For a person to look at: ${toLookAt.length}.`);
  for (const { submission, needsALook } of toLookAt.slice(0, MOST_LOOKS_SHOWN)) {
    say(`  ${submission}: ${needsALook[0].replace(/\s+/g, ' ')}`);
  }
  if (toLookAt.length > MOST_LOOKS_SHOWN) say(`  and ${toLookAt.length - MOST_LOOKS_SHOWN} more`);
  say(`The class:  ${join(out.location, INDEX)}`);
  say(`The grades: ${join(out.location, GRADES)}`);
}
