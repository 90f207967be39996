import type { LoggedInput } from '../../games/core/input';
import { startWithKeyRepeat } from '../../runner/drawing/keyRepeat';
import type { Playable, Run } from '../../runner/drawing/playable';
import { Screen } from '../../runner/drawing/screen';
import type { Drawing } from '../../runner/drawing/shapes';

export interface PlayedFrame {
  /** What this frame drew. */
  drawing: Drawing;
  /** All that is on the canvas after it. */
  picture: Drawing;
}

/** A sketch played forward from a match's log. It cannot go back: for that, start another. */
export class Follower {
  frame = 0;
  private nextInput = 0;
  private readonly screen = new Screen();
  private readonly run: Run;

  constructor(playable: Playable, seed: number) {
    this.run = startWithKeyRepeat(playable, seed);
  }

  step(log: readonly LoggedInput[]): PlayedFrame {
    while (this.nextInput < log.length && log[this.nextInput].frame === this.frame) {
      this.run.send(log[this.nextInput++].input);
    }
    const drawing = this.run.frame();
    this.screen.add(drawing);
    this.frame++;
    return { drawing, picture: this.screen.picture };
  }

  stop(): void {
    this.run.stop();
  }
}
