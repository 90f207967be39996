import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { isEqual } from 'es-toolkit';
import { gradeWith } from '../../checks/grader';
import type { Rubric } from '../../checks/rubric';
import type { Assignment } from '../../rubrics/assignment';
import { MEGABYTE } from '../../runner/files/limits';
import { SketchError } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { openWork, sourceOfWork, type Work } from '../../runner/submission/work';
import { fileOnDisk, listFolder, statOf } from '../disk';
import { loadRubric } from '../loadRubric';
import { readSketch, visibleName } from '../readSketch';
import { counted, say, warn } from '../terminal';
import { reasonFor, UsageError } from '../usageError';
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
  if (starter) warnings.push(...(await doubtsAbout(sourceOfWork(starter), rubric)));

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
    finishedGame: await finishedGameFor(rubric),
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
    starter && 'the starter code',
    instructions && 'the instructions',
    assignment.finishedGame && 'the finished game',
  ];
  say(`Wrote ${out}. It has the workbench, ${parts.filter(Boolean).join(', ')}.`);
}

function readInstructions(path: string): string {
  const { size } = statOf(path);
  if (size > MEGABYTE) throw new UsageError(`${path} is over 1 MB. Instructions are plain text.`);
  const text = new TextDecoder().decode(readFileSync(path));
  if (/\0|\uFFFD|^(%PDF|\{\\rtf)/.test(text))
    throw new UsageError(`${path} is not plain text. Save it as a .txt or .md file, in UTF-8.`);
  return text.replace(/\r\n?/g, '\n');
}

async function readStarter(path: string): Promise<Work> {
  const location = resolve(path);
  const name = visibleName(location);
  const isFolder = statOf(path).isDirectory();
  try {
    return await openWork(
      isFolder ? listFolder(location, name).files : [fileOnDisk(location, name)],
    );
  } catch (error) {
    if (!(error instanceof SketchError)) throw error;
    throw new UsageError(`The starter code cannot be read. ${error.message}`);
  }
}

async function passes(rubric: Rubric, sketch: SketchSource): Promise<boolean> {
  const { rows } = await gradeWith(rubric, sketch);
  const played = rows.filter(({ number }) => rubric.rows[number - 1].kind === 'played');
  return played.length > 0 && played.every(({ status }) => status === 'full');
}

async function doubtsAbout(starter: SketchSource, rubric: Rubric): Promise<string[]> {
  const { model } = rubric.settings;
  const textsOf = ({ files }: SketchSource): string[] => files.map(({ text }) => text);
  if (typeof model === 'object' && isEqual(textsOf(model), textsOf(starter)))
    throw new UsageError('The starter code is the model answer, so no page was written.');
  return (await passes(rubric, starter))
    ? ['The starter code already has full marks on every played row. Is it the answer?']
    : [];
}

/** A rubric that changes the handout, such as its keys, would be shown the wrong game. */
async function finishedGameFor(rubric: Rubric): Promise<Assignment['finishedGame']> {
  const json = readFileSync(join(PACKAGE, 'dist', FINISHED_GAMES), 'utf8');
  const games = new Map(Object.entries<Assignment['finishedGame']>(JSON.parse(json)));
  const game = games.get(rubric.name);
  if (!game || !rubric.files) return game;
  const original = await readSketch(join(PACKAGE, 'sketch', 'original', rubric.name));
  return (await passes(rubric, original)) ? game : undefined;
}
