import type { Tinypool } from 'tinypool';
import type { SketchSource } from '../runner/source/sketchSource';
import type { Graded } from './gradebook/sketchStore';
import { UsageError } from './usageError';

/** A backstop only: the sandbox stops a runaway sketch by counting its steps, long before this. */
const PATIENCE_MS = 180_000;
const THREAD_HEAP_MB = 512;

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

/** Graders on threads of their own. A thread that dies or hangs is replaced, and fails no one else. */
export class GradePool implements Graders {
  /** Started when it is first needed: a regrade may need none. */
  private pool?: Promise<Tinypool>;

  constructor(
    private readonly file: string,
    private readonly rubric: string,
    readonly count: number,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  async grade(source: SketchSource): Promise<Graded> {
    const pool = await (this.pool ??= this.start());
    const backstop = new AbortController();
    const timer = setTimeout(() => backstop.abort(), this.patienceMs);
    const task: Task = { rubric: this.rubric, source };
    const answer: Answer = await pool
      .run(task, { signal: backstop.signal })
      .catch((error) => {
        throw new Error(
          backstop.signal.aborted
            ? `The grader had not finished after ${this.patienceMs / 1000} s.`
            : `The grader itself failed: ${error instanceof Error ? error.message : error}`,
        );
      })
      .finally(() => clearTimeout(timer));
    if ('rubricError' in answer) {
      throw new UsageError(`${answer.rubricError}\nNo grade was written or changed.`);
    }
    return answer;
  }

  async stop(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const pool = new Tinypool({
      filename: this.file,
      name: 'gradeTask',
      minThreads: this.count,
      maxThreads: this.count,
      // A thread that waits by Atomics never turns its event loop, and so never frees a canvas.
      useAtomics: false,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    });
    // A thread that fails between two sketches harms no grade.
    pool.on('error', () => {});
    return pool;
  }
}
