import type { Input } from '../../../games/core/input';
import { Random } from '../../../games/core/random';
import type { Playable } from '../../../runner/drawing/playable';
import type { Drawing } from '../../../runner/drawing/shapes';
import { SketchError } from '../../../runner/source/sketchError';
import type { BallLook } from '../oldSeeing/ballLook';
import type { Instant } from '../oldSeeing/sight';
import { Trial } from './trial';

/** Work is counted in frames and shapes, never by the clock, so every machine stops at one place. */
const MOST_WORK = 40_000;
const SHAPES_PER_FRAME_OF_WORK = 150;
/** Each runaway burns the sandbox's whole allowance of steps. */
const MOST_RUNAWAYS = 3;

/** Spread far apart, because Processing's first random number is much the same for small seeds. */
const seedSource = new Random(1972);
export const SEEDS = Array.from({ length: 20 }, () => seedSource.below(1_000_000));

/** A way to get the ball moving: a key to tap, or a click. */
export type Opener = (string | Input)[];

export interface Mishap {
  error: SketchError;
  at?: Instant;
}

class OutOfWork extends Error {}

/** Runs trials of one sketch within a budget, and carries on after a trial that crashes. */
export class Tester {
  look?: BallLook;
  /** The first time that the sketch stopped running. */
  mishap?: Mishap;
  private work = 0;
  private runaways = 0;

  constructor(private readonly playable: Playable) {}

  get isSpent(): boolean {
    return this.work >= MOST_WORK || this.runaways >= MOST_RUNAWAYS;
  }

  /** Gives what the script gave, or nothing if it was cut short. */
  attempt<Result>(seed: number, script: (trial: Trial) => Result): Result | undefined {
    if (this.isSpent) return undefined;
    let trial: Trial | undefined;
    try {
      trial = new Trial(this.playable, seed, this.look, (picture) => this.charge(picture));
      return script(trial);
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      if (!(error instanceof SketchError)) throw error;
      if (error.kind === 'runaway') this.runaways++;
      this.mishap ??= { error, at: trial?.frame ? { film: trial, frame: trial.frame } : undefined };
      return undefined;
    } finally {
      trial?.stop();
    }
  }

  private charge(picture: Drawing): void {
    this.work += 1 + picture.shapes.length / SHAPES_PER_FRAME_OF_WORK;
    if (this.isSpent) throw new OutOfWork();
  }
}
