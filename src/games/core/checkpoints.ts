import { cloneDeepWith } from 'es-toolkit';

const FIRST_INTERVAL = 120;
const MOST_CHECKPOINTS = 128;

/** A copy that shares nothing with the original but its frozen parts. */
export function copyState<T>(state: T): T {
  return cloneDeepWith(state, (part) => (Object.isFrozen(part) ? part : undefined));
}

/** Copies of a game at evenly spaced frames, so that a jump has few frames to play again. */
export class Checkpoints<G> {
  private interval = FIRST_INTERVAL;
  private states: G[];

  constructor(start: G) {
    this.states = [copyState(start)];
  }

  /** Keeps a copy if one is due. When there are too many, every other one goes. */
  offer(frame: number, game: G): void {
    if (frame !== this.states.length * this.interval) return;
    this.states.push(copyState(game));
    if (this.states.length > MOST_CHECKPOINTS) {
      this.states = this.states.filter((_, index) => index % 2 === 0);
      this.interval *= 2;
    }
  }

  /** The frame of the last checkpoint at or before `frame`. */
  latestUpTo(frame: number): number {
    return Math.min(Math.floor(frame / this.interval), this.states.length - 1) * this.interval;
  }

  restore(checkpointFrame: number): G {
    return copyState(this.states[checkpointFrame / this.interval]);
  }

  forgetAfter(frame: number): void {
    this.states = this.states.filter((_, index) => index * this.interval <= frame);
  }
}
