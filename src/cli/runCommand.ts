import { groupBy } from 'es-toolkit';
import type { LoggedInput } from '../core/input';
import { plainText } from '../grading/reports/wording';
import { loadSketch } from '../processing/loadSketch';
import { readSketch } from './readSketch';
import { warn } from './terminal';

export interface RunOptions {
  frames: number;
  seed: number;
  keys?: LoggedInput[];
}

/** Plays a sketch with no window. Standard output gets what the sketch prints, and nothing else. */
export async function runCommand(path: string, options: RunOptions): Promise<void> {
  const { frames, seed, keys = [] } = options;
  const playable = await loadSketch(await readSketch(path), { print, notice: warn });
  const afterFrame = groupBy(keys, ({ frame }) => frame);
  const run = playable.start(seed);
  try {
    // Standard output is closed when, say, `head` has seen enough.
    for (let frame = 0; frame <= frames && process.stdout.writable; frame++) {
      if (frame > 0) run.frame();
      for (const { input } of afterFrame[frame] ?? []) run.send(input);
    }
  } finally {
    run.stop();
  }
}

/** A file or a pipe gets the exact text. A terminal gets no escape codes. */
function print(text: string): void {
  process.stdout.write(process.stdout.isTTY ? plainText(text) : text);
}
