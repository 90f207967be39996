// `npm run grade`: runs the graded suite, or a game's checklist, under jest and prints the result.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { readSketch } from '../src/cli/readSketch';
import { say, warn } from '../src/cli/terminal';
import { UsageError } from '../src/cli/usageError';
import { SketchError } from '../src/runner/source/sketchError';
import { checklist, gradeTable, type TestResult } from './gradeTable';

const GAMES = ['battleship', 'word-pong', 'centipede'];
const [POINTS_LOST, CANNOT_GRADE] = [1, 2];

const command: Command = new Command('npm run grade --')
  .description("Grades the Pong port, or a submission, by the handout's rubric.")
  .argument('[path]', 'a submission: a .pde or .js file, a folder or a zip')
  .addOption(new Option('--game <name>', "print a game's checklist instead").choices(GAMES))
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : CANNOT_GRADE))
  .action(async (path: string | undefined, { game }: { game?: string }) => {
    if (game && path !== undefined) command.error('error: give a path or --game, not both');
    const scratch = mkdtempSync(join(tmpdir(), 'arcade-grade-'));
    try {
      process.exitCode = game ? runChecklist(game, scratch) : await runRubric(path, scratch);
    } catch (error) {
      if (!(error instanceof SketchError || error instanceof UsageError)) throw error;
      warn(`Cannot grade ${path}: ${error.message}`);
      process.exitCode = CANNOT_GRADE;
    } finally {
      rmSync(scratch, { recursive: true });
    }
  });

async function runRubric(path: string | undefined, scratch: string): Promise<number> {
  // npm runs scripts in the project's folder, and notes where the user was in INIT_CWD.
  const submission = path === undefined ? '' : resolve(process.env.INIT_CWD ?? '.', path);
  if (submission) await readSketch(submission);

  const gradeFile = join(scratch, 'grade.json');
  const jest = runJest('test/rubric/rubric.test.ts', [], {
    ARCADE_SUBMISSION: submission,
    ARCADE_GRADE_FILE: gradeFile,
  });
  if (!existsSync(gradeFile)) return couldNotRun(jest.output);
  say(`Pong: ${path ?? 'the port'}`);
  console.log(`\n${gradeTable(JSON.parse(readFileSync(gradeFile, 'utf8')))}`);
  return jest.passed ? 0 : POINTS_LOST;
}

function runChecklist(game: string, scratch: string): number {
  const resultsFile = join(scratch, 'results.json');
  const jest = runJest(`test/checklists/${game}.test.ts`, ['--json', '--outputFile', resultsFile]);
  const results = existsSync(resultsFile) && JSON.parse(readFileSync(resultsFile, 'utf8'));
  const tests: TestResult[] = results?.testResults?.[0]?.assertionResults ?? [];
  if (tests.length === 0) return couldNotRun(jest.output);
  console.log(`Checklist: ${game}\n\n${checklist(tests)}`);
  return jest.passed ? 0 : POINTS_LOST;
}

function runJest(file: string, flags: string[], env = {}): { passed: boolean; output: string } {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [require.resolve('jest/bin/jest'), '--runTestsByPath', file, '--runInBand', ...flags],
    { encoding: 'utf8', env: { ...process.env, ...env } },
  );
  return { passed: status === 0, output: stdout + stderr };
}

function couldNotRun(output: string): number {
  console.error(`The suite could not be run.\n\n${output}`);
  return CANNOT_GRADE;
}

void command.parseAsync();
