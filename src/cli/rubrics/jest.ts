// What a jest test file calls.
import { Grader, type MarkedRow } from '../../checks/grader';
import { startCounting } from '../../checks/endlessLoops';
import { Failure } from '../../checks/outcomes';
import { seedNumber } from '../../checks/recording';
import { outlineOf, type Rubric } from '../../checks/rubric';
import type { Sketch } from '../../checks/sketch';
import { Subject } from '../../checks/subject';
import { plainText } from '../../course/reports/wording';
import { readRubric, withModel } from '../loadRubric';
import { readSketch } from '../readSketch';
import { explain, gradeTable } from './gradeTable';

type Hook = (work: () => unknown, timeout?: number) => void;

/** Jest's globals. The package does not depend on jest, so they are declared here. */
interface Jest {
  describe(name: string, tests: () => void): void;
  test: ((name: string, work: () => void) => void) & { todo(name: string): void };
  beforeAll: Hook;
  afterAll: Hook;
}

const LOADING_MS = 60_000;

/** Opens a sketch's file, folder or zip in the sandbox, to drive in any test. */
export async function openSketch(path: string, { seed = seedNumber(0) } = {}): Promise<Sketch> {
  startCounting();
  return (await Subject.load(await readSketch(path))).start(seed);
}

/**
 * Makes each row of a rubric a jest test of one sketch, and prints the marks after the last.
 * The rubric may be a value, a built-in one's name, or a file.
 */
export function testRubric(given: Rubric | string, path: string): void {
  const { describe, test, beforeAll, afterAll } = globalThis as unknown as Jest;
  const rubric = typeof given === 'string' ? readRubric(given) : given;
  const untested = new Set(rubric.rows.filter(({ kind }) => kind !== 'byHand'));
  let grader: Grader;

  describe(rubric.name, () => {
    beforeAll(async () => {
      grader = await Grader.open(await withModel(rubric), await readSketch(path));
    }, LOADING_MS);

    for (const row of rubric.rows) {
      const title = `${row.number} ${row.name} (${row.maxPoints} points)`;
      if (row.kind === 'byHand') test.todo(`${title}, which a person marks`);
      else
        test(title, () => {
          const marked = grader.mark(row);
          untested.delete(row);
          if (marked.result.status !== 'full') throw failureOf(marked, path);
        });
    }

    afterAll(() => {
      if (untested.size > 0) return;
      const table = gradeTable(outlineOf(rubric), grader.grade());
      process.stdout.write(`\n${rubric.name}: ${plainText(path)}\n\n${table}\n\n`);
    });
  });
}

/** The student's feedback, at the line of the rubric that gave it. */
function failureOf({ result, error }: MarkedRow, path: string): Error {
  const { status, points, maxPoints } = result;
  const mark = status === 'notReached' ? 'left for a person' : `${points} of ${maxPoints} points`;
  const failure = new Failure(
    [`${path}: ${mark}.`, '', ...explain(result)].map(plainText).join('\n'),
  );
  const calls = (error?.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  const isOurs = (call: string): boolean => call.includes(__filename) || /src.checks/.test(call);
  failure.stack = [`Error: ${failure.message}`, ...calls.filter((call) => !isOurs(call))].join(
    '\n',
  );
  return failure;
}
