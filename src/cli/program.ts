import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { RubricError } from '../checks/outcomes';
import { SketchError } from '../runner/source/sketchError';
import { addExportCommand } from './exportCommand';
import { addGradebookCommands } from './gradebook/commands';
import { addGradeCommand } from './gradeCommand';
import { keepGrader } from './gradePool';
import { addMarkCommand } from './marking/markCommand';
import { addNewRubricCommand } from './newRubricCommand';
import { openPage } from './openPage';
import { addRunCommand } from './runCommand';
import { addStudentPageCommand } from './studentPage/command';
import { allPrinted, EXIT, ignoreClosedPipes, warn } from './terminal';
import { addTryRubricCommand } from './tryRubricCommand';
import { reasonFor, UsageError } from './usageError';

const EXAMPLES = `
Examples:
  classroom-arcade
  classroom-arcade run Pong/Pong.pde --frames 60 --keys 1:+t,2:-t
  classroom-arcade grade submissions.zip --out graded
  classroom-arcade mark graded
  classroom-arcade export graded --sheet Grades.csv --column Pong --out upload
  classroom-arcade student-page --rubric pong --out pong.html
  classroom-arcade new-rubric my-assignment`;

const program = new Command('classroom-arcade')
  .description("Teach, show and grade students' first games. With no command, opens the page.")
  .version(version)
  .addHelpText('after', EXAMPLES)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();

addRunCommand(program);
addGradeCommand(program);
addMarkCommand(program);
addGradebookCommands(program);
addExportCommand(program);
addNewRubricCommand(program);
addTryRubricCommand(program);
addStudentPageCommand(program);

/** Tells the user what went wrong, and gives the exit code. A fault of our own keeps its trace. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badUsage;
  if (error instanceof SketchError || error instanceof UsageError || error instanceof RubricError) {
    warn(error.message);
    return error instanceof SketchError ? EXIT.sketchFailed : EXIT.badUsage;
  }
  const { syscall, path } = error as NodeJS.ErrnoException;
  if (syscall === undefined) throw error;
  warn(`Cannot read ${path}: ${reasonFor(error)}.`);
  return EXIT.badUsage;
}

export async function runProgram(args: string[], grader?: ChildProcess): Promise<void> {
  if (grader) keepGrader(grader);
  ignoreClosedPipes();
  // A write past the limit on a file's size then fails with a message, as on a full disk.
  process.on('SIGXFSZ', () => {});
  try {
    if (args.length === 0) await openPage(join(__dirname, '..', 'index.html'));
    else await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = explain(error);
  }
  // A teacher's rubric may have left a timer running.
  await allPrinted();
  process.exit();
}
