import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { SketchSource } from '../runner/source/sketchSource';
import type { Graded } from './gradebook/sketchStore';
import { newGrader } from './graderProcess';
import { UsageError } from './usageError';

/** A backstop only: the sandbox stops a runaway sketch by counting its steps, long before this. */
const PATIENCE_MS = 180_000;
/** Ctrl+C ends the graders too, and the command must hear of that before it blames a sketch. */
const SIGNAL_MS = 100;

/** Something that grades sketches, several at a time. A `UsageError` is a mistake in the rubric. */
export interface Graders {
  readonly count: number;
  grade(source: SketchSource): Promise<Graded>;
}

/** What a grader is asked. `rubric` is a name or a file. */
export interface Task {
  rubric: string;
  source: SketchSource;
}

export type Answer = Graded | { rubricError: string } | { failure: string };

const graders = new Set<ChildProcess>();
const idle = new Set<ChildProcess>();

function end(grader: ChildProcess): void {
  idle.delete(grader);
  grader.kill('SIGKILL');
}

process.on('exit', () => graders.forEach(end));

/** Keeps a grader for the next sketch that any pool is given. */
export function keepGrader(grader: ChildProcess): ChildProcess {
  // A grader that fails between two sketches harms no grade.
  grader.on('error', () => end(grader));
  grader.on('message', (answer: Answer) => 'failure' in Object(answer) && end(grader));
  grader.on('exit', (code, signal) => {
    graders.delete(grader);
    grader.emit('error', new Error(`Its process ended with ${signal ?? `code ${code}`}.`));
  });
  graders.add(grader);
  idle.add(grader);
  return grader;
}

/** Graders in processes of their own. One that dies or hangs is replaced, and fails no one else. */
export class GradePool implements Graders {
  constructor(
    private readonly rubric: string,
    readonly count: number,
    private readonly file?: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  async grade(source: SketchSource): Promise<Graded> {
    const [grader = keepGrader(newGrader(this.file))] = idle;
    idle.delete(grader);
    const backstop = new AbortController();
    const timer = setTimeout(() => backstop.abort(), this.patienceMs);
    const answered = once(grader, 'message', { signal: backstop.signal });
    grader.send?.({ rubric: this.rubric, source } satisfies Task);
    const [answer]: Answer[] = await answered
      .catch(async (error: Error) => {
        end(grader);
        await pause(SIGNAL_MS);
        return [{ failure: error.message }];
      })
      .finally(() => clearTimeout(timer));
    if ('failure' in answer) {
      throw new Error(
        backstop.signal.aborted
          ? `The grader had not finished after ${this.patienceMs / 1000} s.`
          : `The grader itself failed: ${answer.failure}`,
      );
    }
    idle.add(grader);
    if ('rubricError' in answer) {
      throw new UsageError(`${answer.rubricError}\nNo grade was written or changed.`);
    }
    return answer;
  }

  stop(): void {
    graders.forEach(end);
  }
}
