import type { Input } from '../../games/core/input';
import type { Drawing, Picture } from './shapes';

/** Input goes in and shapes come out: all that the rubric knows of the port, or of any sketch. */
export interface Playable {
  readonly language: 'processing' | 'p5';
  /** For reports: "Processing 4", or "p5 2, as index.html asks". */
  readonly runsOn: string;
  /** A held key repeats in Processing's usual renderer, and does not in P2D or in p5. */
  readonly keysRepeat: boolean;
  /** Runs `setup()`. Runs are independent of each other, and the same seed gives the same run. */
  start(seed: number): Run;
}

/** Any of these may throw a `SketchError`, after which the run is over. */
export interface Run {
  /** The frames a second that the sketch last asked for, which is 60 until it does. */
  readonly frameRate: number;
  /** Calls the sketch's handlers, as between two frames. */
  send(input: Input): void;
  /** Runs `draw()`, and gives all that was drawn since the last frame, by `setup()` and handlers too. */
  frame(): Drawing;
  /** All that is on the canvas now. It costs nothing until its pixels are asked for. */
  canvas(): Picture;
  /** An independent copy of the run as it is now. */
  fork(): Run;
  /** Calls one of the sketch's functions, or reads or changes one of its variables. */
  reach(request: Reach): Reached;
  /** @internal The sketch's globals, as a `Whole` in JSON. A run outside the sandbox has none. */
  variables?(): string | undefined;
  /** @internal The same after each frame only if more frames would change nothing. None, if unknown. */
  state?(): string | undefined;
  /** @internal Gives it other random numbers from here on. */
  reseed?(seed: number): void;
  /** Frees the run. Call it once, even after an error. */
  stop(): void;
}

export type Value = number | boolean | string | null | Value[] | { [field: string]: Value };

export type Reach =
  | { type: 'call'; name: string; args: Value[] }
  | { type: 'get'; name: string }
  | { type: 'set'; name: string; value: Value };

/** `hidden` is our gap: the name is in the source, out of reach. The other two are the student's. */
export interface ReachProblem {
  problem: 'missing' | 'signature' | 'hidden';
  message: string;
}

/** `drawing` is all that was drawn since the last frame, and the next frame does not repeat it. */
export type Reached = { value: Value; drawing: Drawing } | ReachProblem;
