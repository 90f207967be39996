// Where each grading process begins, in a build.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../runner/sandbox/engine';
import type { Answer, Task } from './gradePool';
import { gradeTask } from './gradeWorker';
import { allPrinted, ignoreClosedPipes } from './terminal';

const fileOf = (name: string): string => join(__dirname, `${name}.memory`);

Engine.savedGuest = (name) => (existsSync(fileOf(name)) ? readFileSync(fileOf(name)) : undefined);
const engine = Engine.get().then((fresh) => fresh.warmUp());

/** Grades each sketch that the command sends, until the command is gone. */
export function serve(): void {
  const send = (answer: Answer): unknown => process.send?.(answer, () => {});
  ignoreClosedPipes();
  process.on('disconnect', () => process.exit());
  process.on('uncaughtException', (error: unknown) =>
    send({ failure: error instanceof Error ? error.message : String(error) }),
  );
  process.on('message', async (task: Task) => {
    // The engine comes first, so that it is optimised while the sketch is being translated.
    await engine;
    const answer = await gradeTask(task);
    await allPrinted();
    send(answer);
  });
}

/** The build calls this, so that no grader has to load a language's runtime from its source. */
export async function saveGuests(): Promise<void> {
  for (const language of ['processing', 'p5'] as const) {
    const { name, image } = (await engine).saveGuest(language);
    writeFileSync(fileOf(name), Buffer.concat(image));
  }
}
