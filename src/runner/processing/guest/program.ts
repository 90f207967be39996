// The translated sketch, and the calls that Processing makes on it.
import type { HANDLERS } from '../../sandbox/protocol';
import { EXIT } from '../java/system';

/** `start` gives the fields their first values, and `size` does what `setup()` says of the size. */
type Handler = (typeof HANDLERS)[number] | 'start' | 'size';
export type Program = Partial<Record<Handler, (event?: object) => void>>;

export const sketch = { program: {} as Program, hasExited: false };

export function handle(name: Handler, event?: object): void {
  if (sketch.hasExited) return;
  try {
    sketch.program[name]?.(event);
  } catch (thrown) {
    if (thrown !== EXIT) throw thrown;
    sketch.hasExited = true;
  }
}
