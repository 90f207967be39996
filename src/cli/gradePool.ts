import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { SketchSource } from '../runner/source/sketchSource';
import type { Graded } from './gradebook/sketchStore';
import { newThread } from './thread';
import { UsageError } from './usageError';

/** A backstop only: the sandbox stops a runaway sketch by counting its steps, long before this. */
const PATIENCE_MS = 180_000;

/** Something that grades sketches, several at a time. A `UsageError` is a mistake in the rubric. */
export interface Graders {
  readonly count: number;
  grade(source: SketchSource): Promise<Graded>;
}

/** What a thread is asked. `rubric` is a name or a file. */
export interface Task {
  rubric: string;
  source: SketchSource;
}

export type Answer = Graded | { rubricError: string };

const threads = new Set<Worker>();
const idle = new Set<Worker>();

/** Keeps a thread for the next sketch that any pool is given. */
export function keepThread(thread: Worker): Worker {
  // A thread that fails between two sketches harms no grade.
  thread.on('error', () => idle.delete(thread));
  thread.on('exit', (code) => {
    threads.delete(thread);
    thread.emit('error', new Error(`Its thread ended with code ${code}.`));
  });
  threads.add(thread);
  idle.add(thread);
  return thread;
}

/** Graders on threads of their own. A thread that dies or hangs is replaced, and fails no one else. */
export class GradePool implements Graders {
  constructor(
    private readonly rubric: string,
    readonly count: number,
    private readonly file?: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  async grade(source: SketchSource): Promise<Graded> {
    const [thread = keepThread(newThread(this.file))] = idle;
    idle.delete(thread);
    const backstop = new AbortController();
    const timer = setTimeout(() => backstop.abort(), this.patienceMs);
    thread.postMessage({ rubric: this.rubric, source } satisfies Task);
    const [answer]: Answer[] = await once(thread, 'message', { signal: backstop.signal })
      .catch((error) => {
        void thread.terminate();
        throw new Error(
          backstop.signal.aborted
            ? `The grader had not finished after ${this.patienceMs / 1000} s.`
            : `The grader itself failed: ${error instanceof Error ? error.message : error}`,
        );
      })
      .finally(() => clearTimeout(timer));
    idle.add(thread);
    if ('rubricError' in answer) {
      throw new UsageError(`${answer.rubricError}\nNo grade was written or changed.`);
    }
    return answer;
  }

  stop(): void {
    idle.clear();
    for (const thread of threads) void thread.terminate();
  }
}
