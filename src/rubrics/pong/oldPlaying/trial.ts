import type { Size } from '../../../games/core/geometry';
import { keyDown, keyUp, type Input, type LoggedInput } from '../../../games/core/input';
import { startWithKeyRepeat } from '../../../runner/drawing/keyRepeat';
import type { Playable, Run } from '../../../runner/drawing/playable';
import { Screen } from '../../../runner/drawing/screen';
import type { Drawing } from '../../../runner/drawing/shapes';
import type { Moment } from '../../../checks/grade';
import type { BallLook } from '../oldSeeing/ballLook';
import { BallTracker } from '../oldSeeing/ballTracker';
import { findPaddles } from '../oldSeeing/paddles';
import type { Film, Sight, View } from '../oldSeeing/sight';

/** One run of a sketch: presses its keys, plays its frames, and notes where things were. */
export class Trial implements Film {
  readonly sights: Sight[] = [{}];
  private readonly inputs: LoggedInput[] = [];
  private readonly kept = new Map<number, Drawing>();
  private readonly screen = new Screen();
  private readonly tracker?: BallTracker;
  private readonly run: Run;

  /** `onFrame` hears of each picture, and may throw to end the trial. */
  constructor(
    private readonly playable: Playable,
    readonly seed: number,
    look: BallLook | undefined,
    private readonly onFrame: (picture: Drawing) => void,
  ) {
    this.tracker = look && new BallTracker(look);
    this.run = startWithKeyRepeat(playable, seed);
  }

  /** How many frames have been played. */
  get frame(): number {
    return this.sights.length - 1;
  }

  get now(): Sight {
    return this.sights[this.frame];
  }

  get picture(): Drawing {
    return this.screen.picture;
  }

  get canvas(): Size {
    return this.screen.picture;
  }

  send(input: Input): void {
    this.inputs.push({ frame: this.frame, input });
    this.run.send(input);
  }

  play(frames = 1): void {
    for (let i = 0; i < frames; i++) {
      const drawn = this.run.frame();
      this.screen.add(drawn);
      this.sights.push(drawn.shapes.length > 0 ? this.look(drawn) : this.now);
      this.onFrame(this.picture);
    }
  }

  /** Even a tap lasts a frame, because a sketch that reads its keys in `draw()` would miss less. */
  hold(key: string, frames = 1): void {
    this.send(keyDown(key));
    this.play(frames);
    this.send(keyUp(key));
  }

  /** Keeps this frame's picture. */
  view(): View {
    this.kept.set(this.frame, this.picture);
    return { film: this, frame: this.frame, picture: this.picture };
  }

  stop(): void {
    this.view();
    this.run.stop();
  }

  momentAt(frame: number): Moment {
    const inputs = this.inputs.filter((logged) => logged.frame < frame);
    const picture = this.kept.get(frame) ?? this.replay(inputs, frame);
    return { seed: this.seed, inputs, frame, picture };
  }

  private look(drawn: Drawing): Sight {
    const sight = findPaddles(this.picture);
    sight.ball = this.tracker?.find(drawn, this.picture, sight);
    return sight;
  }

  /** Keeping every picture would take far more memory than playing to one again takes time. */
  private replay(inputs: LoggedInput[], frames: number): Drawing {
    const again = new Trial(this.playable, this.seed, undefined, () => {});
    try {
      for (const { frame, input } of inputs) {
        again.play(frame - again.frame);
        again.send(input);
      }
      again.play(frames - again.frame);
      return again.picture;
    } finally {
      again.stop();
    }
  }
}
