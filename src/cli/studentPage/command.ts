import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { gradeWith } from '../../checks/grader';
import type { Rubric } from '../../checks/rubric';
import type { Assignment } from '../../rubrics/assignment';
import { listPaths } from '../../runner/files/paths';
import type { SketchSource } from '../../runner/source/sketchSource';
import { sourceOfWork } from '../../runner/submission/work';
import { loadRubric } from '../loadRubric';
import { readSketch } from '../readSketch';
import { counted, say, warn } from '../terminal';
import { reasonFor, UsageError } from '../usageError';
import { readInstructions, readStarter, refuseAnswerIn } from './materials';
import { packRubric, rowsNamed } from './packRubric';
import { ASSIGNMENT_SLOT, FINISHED_GAMES, TEMPLATE } from './parts';

/** The installed package. */
const PACKAGE = resolve(__dirname, '..');

interface Options {
  rubric: string;
  out: string;
  starter?: string;
  instructions?: string;
  keepOut?: string[];
}

export function addStudentPageCommand(program: Command): void {
  program
    .command('student-page')
    .description('write one file to hand out: the workbench, with a self-check by your rubric')
    .requiredOption('--rubric <name|file>', 'pong, battleship, or your own .ts or .js file')
    .requiredOption('--out <file>', 'the .html file to write', htmlPath)
    .option('--starter <sketch>', 'the code that students begin with: a file, folder or zip')
    .option('--instructions <file>', 'a .txt or .md file to show in the page')
    .option('--keep-out <row...>', 'rows to leave out of the self-check, by name or number')
    .action(studentPageCommand);
}

function htmlPath(text: string): string {
  if (!/\.html?$/i.test(text)) throw new InvalidArgumentError('It should end in .html.');
  return text;
}

async function studentPageCommand(options: Options): Promise<void> {
  const { out } = options;
  const template = readFileSync(join(PACKAGE, 'dist', TEMPLATE), 'utf8');
  if (
    existsSync(out) &&
    statSync(out).isFile() &&
    !readFileSync(out, 'utf8').includes(ASSIGNMENT_SLOT)
  )
    throw new UsageError(
      `${out} is not a student page. Name another file, so that it is not lost.`,
    );

  const rubric = await loadRubric(options.rubric);
  const hidden = rowsNamed(rubric, options.keepOut ?? []);
  const instructions = options.instructions && readInstructions(options.instructions);
  const starter = options.starter ? await readStarter(options.starter) : undefined;
  const { packed, warnings } = await packRubric(options.rubric, rubric, hidden);
  const original = await originalFor(rubric);
  const { model } = rubric.settings;
  const answer = typeof model === 'object' ? model : original;
  if (answer) refuseAnswerIn({ starter, instructions }, answer);
  if (starter && (await passes(rubric, sourceOfWork(starter))))
    warnings.push('The starter code already has full marks on every played row. Is it the answer?');
  // A rubric that changes the handout, such as its keys, would be shown the wrong game.
  const hasGame = original && (!rubric.files || (await passes(rubric, original)));

  const assignment: Assignment = {
    title: rubric.name,
    rubric: packed,
    handIn: rubric.settings.handIn,
    instructions,
    starter: starter && {
      ...starter,
      others: starter.others.map(({ path, bytes }) => ({
        path,
        base64: Buffer.from(bytes).toString('base64'),
      })),
    },
    finishedGame: hasGame ? finishedGames().get(rubric.name) : undefined,
  };
  const json = JSON.stringify(assignment).replaceAll('<', '\\u003c');
  try {
    writeFileSync(
      out,
      template.replace(ASSIGNMENT_SLOT, (tag) => tag + json),
    );
  } catch (error) {
    throw new UsageError(`Cannot write ${out}: ${reasonFor(error)}.`);
  }

  warnings.forEach(warn);
  const parts = [
    `${counted(rubric.rows.length - hidden.length, 'row')} of ${rubric.name}`,
    starter &&
      `the starter code (${listPaths([...starter.tabs, ...starter.others].map(({ path }) => path))})`,
    instructions && 'the instructions',
    assignment.finishedGame && 'the finished game',
  ];
  say(`Wrote ${out}. It has the workbench, ${parts.filter(Boolean).join(', ')}.`);
}

function finishedGames(): Map<string, Assignment['finishedGame']> {
  const json = readFileSync(join(PACKAGE, 'dist', FINISHED_GAMES), 'utf8');
  return new Map(Object.entries(JSON.parse(json)));
}

/** Our own model answer, if the rubric is for one of our handouts. */
async function originalFor({ name }: Rubric): Promise<SketchSource | undefined> {
  return finishedGames().has(name)
    ? readSketch(join(PACKAGE, 'sketch', 'original', name))
    : undefined;
}

async function passes(rubric: Rubric, sketch: SketchSource): Promise<boolean> {
  const { rows } = await gradeWith(rubric, sketch);
  const played = rows.filter(({ number }) => rubric.rows[number - 1].kind === 'played');
  return played.length > 0 && played.every(({ status }) => status === 'full');
}
