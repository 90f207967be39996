import { RubricError } from '../../src/checks/outcomes';
import { gradeTask } from '../../src/cli/gradeWorker';

jest.mock('../../src/rubrics/builtIn', () => ({ BUILT_IN: new Map([['pong', null]]) }));
jest.mock('../../src/cli/loadRubric', () => ({ loadRubric: async () => ({}) }));
jest.mock('../../src/checks/grader', () => ({
  gradeWith: () => Promise.reject(new RubricError('Oops.')),
}));

test("a mistake in a teacher's rubric stops the run, and one in ours fails one sketch", async () => {
  expect(await gradeTask({ rubric: 'rubric.ts' })).toEqual({ rubricError: 'Oops.' });
  await expect(gradeTask({ rubric: 'Pong' })).rejects.toThrow('Oops.');
});
