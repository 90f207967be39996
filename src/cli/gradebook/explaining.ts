import { RubricError } from '../../checks/outcomes';
import { GradebookError } from '../../course/gradebook/book';
import { MarksError } from '../../course/gradebook/marksTable';
import { UsageError } from '../usageError';

const MOST_PROBLEMS_SHOWN = 20;

/** Wraps a command, so that what the gradebook refuses reaches the user as a plain message. */
export function explaining<Args extends unknown[]>(
  command: (...args: Args) => void | Promise<void>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await command(...args);
    } catch (error) {
      if (error instanceof GradebookError || error instanceof RubricError)
        throw new UsageError(error.message);
      if (!(error instanceof MarksError)) throw error;
      const shown = error.problems.slice(0, MOST_PROBLEMS_SHOWN);
      const more = error.problems.length - shown.length;
      const last = `${more > 0 ? `There are ${more} more. ` : ''}Nothing was graded or changed.`;
      throw new UsageError([...shown, last].join('\n'));
    }
  };
}
