// Where each grading thread begins, in a build.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../runner/sandbox/engine';

export { gradeTask } from './gradeWorker';

const fileOf = (name: string): string => join(__dirname, `${name}.memory`);

Engine.savedGuest = (name) => (existsSync(fileOf(name)) ? readFileSync(fileOf(name)) : undefined);
const engine = Engine.get();

/** The build calls this, so that no thread has to load a language's runtime from its source. */
export async function saveGuests(): Promise<void> {
  for (const language of ['processing', 'p5'] as const) {
    const { name, bytes } = (await engine).saveGuest(language);
    writeFileSync(fileOf(name), bytes);
  }
}
