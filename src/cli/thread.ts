import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** With room for new objects, most of what a sketch leaves behind is collected at no cost. */
const HEAP_MB = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 96 };

/** A thread that grades sketches. It does not keep the command from ending. */
export function newThread(file = join(__dirname, 'gradeThread.cjs')): Worker {
  const thread = new Worker(file, { resourceLimits: HEAP_MB });
  thread.unref();
  return thread;
}
