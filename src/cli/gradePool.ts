import { join } from 'node:path';
import type { Tinypool } from 'tinypool';
import type { SketchSource } from '../runner/source/sketchSource';
import type { Graded } from './gradebook/sketchStore';
import { UsageError } from './usageError';

/** A backstop only: the sandbox stops a runaway sketch by counting its steps, long before this. */
const PATIENCE_MS = 180_000;
const THREAD_HEAP_MB = 512;
const THREAD_FILE = join(__dirname, 'gradeThread.cjs');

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

/** Threads with no sketch to grade. Each is a pool of one, which replaces it if it dies or hangs. */
const idle: Tinypool[] = [];

async function startThread(filename: string): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  const thread = new Tinypool({
    filename,
    name: 'gradeTask',
    minThreads: 1,
    maxThreads: 1,
    // A thread that waits by Atomics never turns its event loop, and so never frees a canvas.
    useAtomics: false,
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
  });
  // A thread that fails between two sketches harms no grade.
  thread.on('error', () => {});
  return thread;
}

/** If no sketch comes for it, it does not keep the command from ending. */
export async function startThreadEarly(): Promise<void> {
  idle.push(await startThread(THREAD_FILE));
}

/** Graders on threads of their own, so that one that fails harms no one else's grade. */
export class GradePool implements Graders {
  private readonly busy = new Set<Tinypool>();

  constructor(
    private readonly rubric: string,
    readonly count: number,
    private readonly file = THREAD_FILE,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  async grade(source: SketchSource): Promise<Graded> {
    const thread = idle.pop() ?? (await startThread(this.file));
    this.busy.add(thread);
    const backstop = new AbortController();
    const timer = setTimeout(() => backstop.abort(), this.patienceMs);
    const task: Task = { rubric: this.rubric, source };
    const answer: Answer = await thread
      .run(task, { signal: backstop.signal })
      .catch((error) => {
        throw new Error(
          backstop.signal.aborted
            ? `The grader had not finished after ${this.patienceMs / 1000} s.`
            : `The grader itself failed: ${error instanceof Error ? error.message : error}`,
        );
      })
      .finally(() => {
        clearTimeout(timer);
        if (this.busy.delete(thread)) idle.push(thread);
      });
    if ('rubricError' in answer) {
      throw new UsageError(`${answer.rubricError}\nNo grade was written or changed.`);
    }
    return answer;
  }

  async stop(): Promise<void> {
    const threads = [...idle.splice(0), ...this.busy];
    this.busy.clear();
    await Promise.all(threads.map((thread) => thread.destroy()));
  }
}
