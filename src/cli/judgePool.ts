import type { Tinypool } from 'tinypool';
import type { Grade } from '../checks/grade';
import { notGraded } from '../course/reports/result';
import type { SketchSource } from '../runner/source/sketchSource';

/** A backstop only: the sandbox stops a runaway sketch by counting its steps, long before this. */
const PATIENCE_MS = 180_000;
const THREAD_HEAP_MB = 512;

/** Something that grades sketches, several at a time. */
export interface Judges {
  readonly count: number;
  grade(source: SketchSource): Promise<Grade>;
}

/** Judges on threads of their own. A thread that dies or hangs is replaced, and fails no one else. */
export class JudgePool implements Judges {
  private constructor(
    private readonly pool: Tinypool,
    readonly count: number,
    private readonly patienceMs: number,
  ) {}

  static async start(file: string, count: number, patienceMs = PATIENCE_MS): Promise<JudgePool> {
    const { Tinypool } = await import('tinypool');
    const pool = new Tinypool({
      filename: file,
      name: 'gradeSketch',
      minThreads: count,
      maxThreads: count,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    });
    // A thread that fails between two sketches harms no grade.
    pool.on('error', () => {});
    return new JudgePool(pool, count, patienceMs);
  }

  async grade(source: SketchSource): Promise<Grade> {
    const backstop = new AbortController();
    const timer = setTimeout(() => backstop.abort(), this.patienceMs);
    try {
      return await this.pool.run(source, { signal: backstop.signal });
    } catch (error) {
      const message = backstop.signal.aborted
        ? `The grader had not finished after ${this.patienceMs / 1000} s.`
        : `The grader itself failed: ${error instanceof Error ? error.message : error}`;
      return notGraded({ kind: 'unsupported', message });
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
