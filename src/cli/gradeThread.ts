// Where each grading thread begins, in a build.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { Engine } from '../runner/sandbox/engine';
import type { Task } from './gradePool';
import { gradeTask } from './gradeWorker';
import { allPrinted } from './terminal';

const fileOf = (name: string): string => join(__dirname, `${name}.memory`);

Engine.savedGuest = (name) => (existsSync(fileOf(name)) ? readFileSync(fileOf(name)) : undefined);
const engine = Engine.get().then((fresh) => fresh.warmUp());

// What this throws ends the thread, and the pool tells of it.
parentPort?.on('message', async (task: Task) => {
  // The engine comes first, so that it is optimised while the sketch is being translated.
  await engine;
  const answer = await gradeTask(task);
  await allPrinted();
  parentPort?.postMessage(answer);
});

/** The build calls this, so that no thread has to load a language's runtime from its source. */
export async function saveGuests(): Promise<void> {
  for (const language of ['processing', 'p5'] as const) {
    const { name, image } = (await engine).saveGuest(language);
    writeFileSync(fileOf(name), Buffer.concat(image));
  }
}
