import { type Command, InvalidArgumentError } from 'commander';
import type { Grade, RowResult } from '../checks/grade';
import type { Rubric } from '../checks/rubric';
import type { SketchSource } from '../runner/source/sketchSource';
import { GradePool } from './gradePool';
import { graderCount } from './graderCount';
import { readSketch } from './readSketch';
import { breakagesOf, type Breakage } from './rubrics/breakages';
import { explain } from './rubrics/gradeTable';
import { counted, EXIT, say, warn } from './terminal';
import { UsageError } from './usageError';

const MOST_BREAKAGES = 5000;

export function addTryRubricCommand(program: Command): void {
  program
    .command('try-rubric')
    .description('try a rubric on a model answer, and on many one-line breakages of it')
    .argument('[sketch]', "the model answer, if the rubric's settings name none")
    .option('--rubric <name or file>', 'pong, battleship, or a .ts or .js file', 'pong')
    .option('--breakages <n>', 'how many to try at most', breakageCount, 100)
    .action(tryRubricCommand);
}

async function tryRubricCommand(
  path: string | undefined,
  options: { rubric: string; breakages: number },
): Promise<void> {
  const { loadRubric } = await import('./loadRubric');
  const rubric = await loadRubric(options.rubric);
  const model = path === undefined ? rubric.settings.model : await readSketch(path);
  if (typeof model !== 'object')
    throw new UsageError('Name the model answer: a file, a folder or a zip.');

  const graders = new GradePool(options.rubric, graderCount());
  // Left to itself, this signal would end the command and leave a busy grader behind.
  process.on('SIGTERM', () => process.exit(EXIT.interrupted));
  const grade = async (source: SketchSource): Promise<Grade> => {
    const graded = await graders.grade(source).catch(({ message }: Error) => {
      throw new UsageError(message);
    });
    return graded.grade;
  };
  try {
    const lost = lostRows(rubric, await grade(model));
    if (lost.length > 0) return tellOfModel(lost);
    say('The model answer has full marks on every row that is played.');

    const breakages = breakagesOf(model, options.breakages);
    warn(`Trying ${counted(breakages.length, 'breakage')} of it.`);
    const tried: [Breakage, Grade][] = [];
    // A task's patience starts when it is handed over, so each grader is handed one at a time.
    const waiting = breakages.entries();
    const work = async (): Promise<void> => {
      for (const [i, breakage] of waiting) tried[i] = [breakage, await grade(breakage.source)];
    };
    await Promise.all(Array.from({ length: graders.count }, work));
    tellOfBreakages(rubric, tried);
  } finally {
    graders.stop();
  }
}

function lostRows(rubric: Rubric, { rows }: Grade): RowResult[] {
  return rows.filter(({ status }, i) => rubric.rows[i].kind === 'played' && status !== 'full');
}

function tellOfModel(lost: RowResult[]): void {
  say('The model answer does not have full marks. Mend it or the rubric, and try again.');
  for (const row of lost) {
    say(`  ${row.number} ${row.name}`);
    for (const line of explain(row)) say(`      ${line}`);
  }
  process.exitCode = EXIT.sketchFailed;
}

function tellOfBreakages(rubric: Rubric, tried: [Breakage, Grade][]): void {
  // A sketch that stops fails every row, which says nothing of what a row can tell.
  const running = tried.filter(([, grade]) => !grade.fault);
  const failed = (grade: Grade): RowResult[] =>
    lostRows(rubric, grade).filter(({ status }) => status !== 'notReached');
  const missed = running.filter(([, grade]) => failed(grade).length === 0);
  const unnoticed = missed.filter(([, grade]) => lostRows(rubric, grade).length === 0);
  say(
    `Of ${tried.length} breakages, ${tried.length - running.length} did not run, ` +
      `${running.length - missed.length} lost points, ${missed.length - unnoticed.length} went to a person, ` +
      `and ${unnoticed.length} went unnoticed.`,
  );

  const failures = running.flatMap(([, grade]) => failed(grade));
  const played = rubric.rows.filter(({ kind }) => kind === 'played');
  const timesFailed = (name: string): number => failures.filter((row) => row.name === name).length;
  say('');
  say('How many breakages each row failed:');
  for (const { number, name } of played)
    say(`  ${String(timesFailed(name)).padStart(4)}  ${number} ${name}`);
  const idle = played.filter(({ name }) => timesFailed(name) === 0).map(({ name }) => `"${name}"`);
  say(
    idle.length > 0
      ? `Rows that never failed: ${idle.join(', ')}.`
      : 'Every row failed at least once.',
  );

  if (unnoticed.length === 0) return;
  say('');
  say('Breakages that no row noticed. Some change nothing that your handout asks for.');
  for (const [{ file, line, was, now }] of unnoticed) {
    say(`  ${file}:${line}`);
    say(`    was: ${was}`);
    say(`    now: ${now || '(taken out)'}`);
  }
}

function breakageCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_BREAKAGES)
    return Number(text);
  throw new InvalidArgumentError(`It should be a whole number from 1 to ${MOST_BREAKAGES}.`);
}
