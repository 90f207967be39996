// `npm run grade`: runs a rubric's rows, or a game's checklist, as jest tests.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { readSketch } from '../src/cli/readSketch';
import { warn } from '../src/cli/terminal';
import { UsageError } from '../src/cli/usageError';
import { SketchError } from '../src/runner/source/sketchError';
import { checklist, type TestResult } from './checklist';

const GAMES = ['battleship', 'word-pong', 'centipede'];
const PORTS = new Map([
  ['pong', 'sketch/pong.ts'],
  ['battleship', 'sketch/battleship.ts'],
]);
const [POINTS_LOST, CANNOT_GRADE] = [1, 2];

interface Options {
  rubric: string;
  testNamePattern?: string;
  game?: string;
}

const command: Command = new Command('npm run grade --')
  .description('Grades a submission, or our own port, with each row of a rubric as a jest test.')
  .argument('[path]', 'a submission: a .pde, .js or .ts file, a folder or a zip')
  .option('--rubric <name or file>', 'pong, battleship, or a .ts or .js file', 'pong')
  .option('-t, --testNamePattern <row>', 'run only the rows whose names hold this')
  .addOption(
    new Option('--game <name>', 'print the checklist of one of our own games')
      .choices(GAMES)
      .conflicts('rubric'),
  )
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : CANNOT_GRADE))
  .action(async (path: string | undefined, options: Options) => {
    if (options.game && path !== undefined) command.error('error: give a path or --game, not both');
    try {
      process.exitCode = options.game ? runChecklist(options.game) : await runRubric(path, options);
    } catch (error) {
      if (!(error instanceof SketchError || error instanceof UsageError)) throw error;
      warn(`Cannot grade ${path}: ${error.message}`);
      process.exitCode = CANNOT_GRADE;
    }
  });

async function runRubric(
  path: string | undefined,
  { rubric, testNamePattern }: Options,
): Promise<number> {
  // npm runs scripts in the project's folder, and notes where the user was in INIT_CWD.
  const fromUser = (file: string): string => resolve(process.env.INIT_CWD ?? '.', file);
  const port = PORTS.get(rubric.toLowerCase());
  const submission = path === undefined ? port : fromUser(path);
  if (!submission) return command.error('error: name the sketch to grade');
  await readSketch(submission);

  const flags = ['--verbose', ...(testNamePattern ? ['--testNamePattern', testNamePattern] : [])];
  const env = { ARCADE_RUBRIC: port ? rubric : fromUser(rubric), ARCADE_SUBMISSION: submission };
  const tests = runJest('test/rubric/rubric.test.ts', flags, 'inherit', env);
  if (tests.some(({ failureMessages }) => /^RubricError/.test(failureMessages[0])))
    return CANNOT_GRADE;
  if (tests.length > 0 && tests.every(({ status }) => status === 'pending')) {
    warn(`No row has "${testNamePattern}" in its name.`);
    return CANNOT_GRADE;
  }
  return exitCodeFor(tests);
}

function runChecklist(game: string): number {
  const tests = runJest(`test/checklists/${game}.test.ts`, [], 'ignore');
  if (tests.length === 0) warn('The checklist could not be run. `npm test` shows why.');
  else console.log(`Checklist: ${game}\n\n${checklist(tests)}`);
  return exitCodeFor(tests);
}

function runJest(
  file: string,
  flags: string[],
  stdio: 'inherit' | 'ignore',
  env = {},
): TestResult[] {
  const scratch = mkdtempSync(join(tmpdir(), 'arcade-grade-'));
  const results = join(scratch, 'results.json');
  const jest = [require.resolve('jest/bin/jest'), '--runTestsByPath', file, '--runInBand'];
  spawnSync(process.execPath, [...jest, '--json', '--outputFile', results, ...flags], {
    stdio,
    env: { ...process.env, ...env },
  });
  const report = existsSync(results) && JSON.parse(readFileSync(results, 'utf8'));
  rmSync(scratch, { recursive: true });
  return report?.testResults?.[0]?.assertionResults ?? [];
}

function exitCodeFor(tests: TestResult[]): number {
  if (tests.length === 0) return CANNOT_GRADE;
  return tests.some(({ status }) => status === 'failed') ? POINTS_LOST : 0;
}

/** PowerShell can drop the `--`. npm then takes our flag for its own, and passes on only its value. */
function withDroppedFlag(words: string[]): string[] {
  const flag = ['rubric', 'game'].find((name) => process.env[`npm_config_${name}`] === 'true');
  return flag ? [...words.slice(0, -1), `--${flag}`, ...words.slice(-1)] : words;
}

void command.parseAsync(withDroppedFlag(process.argv.slice(2)), { from: 'user' });
