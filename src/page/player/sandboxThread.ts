import { wrap, type Remote } from 'comlink';
import { once, withTimeout } from 'es-toolkit';
import { loadPart } from '../ui/parts';
import type { Fault, SketchWorker } from './worker';

/** The sandbox stops a runaway sketch by itself. This is in case that ever fails. */
const PATIENCE_MS = 60_000;

const workerAddress = once(async (): Promise<string> => {
  const code = await loadPart('sandbox');
  if (code === undefined) throw new Error('dist/sandbox.js is missing. Run npm run build.');
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
});

/** A thread for one job with a student's sketch. It ends when `signal` aborts. */
export class SandboxThread {
  private readonly worker: Promise<Remote<SketchWorker>>;

  constructor(signal: AbortSignal) {
    this.worker = workerAddress().then((address) => {
      signal.throwIfAborted();
      const thread = new Worker(address);
      signal.addEventListener('abort', () => thread.terminate());
      return wrap<SketchWorker>(thread);
    });
  }

  /** A failure of our own comes back as a fault too, so that the page can always say something. */
  async ask<T>(
    question: (worker: Remote<SketchWorker>) => Promise<T>,
    patienceMs = PATIENCE_MS,
  ): Promise<T | Fault> {
    try {
      return await withTimeout(async () => question(await this.worker), patienceMs);
    } catch (error) {
      return {
        kind: 'unsupported',
        message: error instanceof Error ? error.message : String(error),
      };
    }
  }
}

export function isFault(answer: unknown): answer is Fault {
  return typeof answer === 'object' && answer !== null && 'kind' in answer;
}
