import type { Input } from '../../games/core/input';
import type { Drawing } from './shapes';

/** Input goes in and shapes come out: all that the rubric knows of the port, or of any sketch. */
export interface Playable {
  /** A held key repeats in Processing, and does not in p5. */
  readonly language: 'processing' | 'p5';
  /** Runs `setup()`. Runs are independent of each other, and the same seed gives the same run. */
  start(seed: number): Run;
}

/** Any of these may throw a `SketchError`, after which the run is over. */
export interface Run {
  /** Calls the sketch's handlers, as between two frames. */
  send(input: Input): void;
  /** Runs `draw()`, and gives all that was drawn since the last frame, by `setup()` and handlers too. */
  frame(): Drawing;
  /** Frees the run. Call it once, even after an error. */
  stop(): void;
}
