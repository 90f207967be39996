import type { LoggedInput } from '../../games/core/input';
import type { Playable } from '../../runner/drawing/playable';
import type { Drawing, Shape } from '../../runner/drawing/shapes';
import { SketchError } from '../../runner/source/sketchError';
import { Follower, type PlayedFrame } from './follower';
import { sameDrawing } from './sameDrawing';

/** About a minute of Pong. Frames within it are shown again without being played again. */
const MOST_KEPT_SHAPES = 100_000;
/** The canvas is painted over, rather than anew, for a gap of up to this many frames. */
const LONGEST_CATCH_UP = 30;

export interface ComparedFrame {
  /** Short of the frame asked for, if time ran out or the sketch failed. */
  frame: number;
  picture?: Drawing;
  /** What to paint over the frame that is on screen, where that is enough. */
  added?: Shape[];
  /** The first frame, up to this one, that the two drew differently. */
  differsFrom?: number;
  fault?: SketchError;
}

/** A sketch and the port, on one seed and one log that may be rewound and rewritten. */
export class Comparison {
  private readonly log: LoggedInput[] = [];
  private followers?: { sketch: Follower; port: Follower };
  /** The latest frames played, oldest first, and ending at `this.frame`. */
  private recent: PlayedFrame[] = [];
  private keptShapes = 0;
  private frame = 0;
  private differsFrom?: number;
  private fault?: SketchError;

  constructor(
    private readonly sketch: Playable,
    private readonly port: Playable,
    private readonly seed: number,
  ) {}

  /** Keeps the first `kept` inputs of the log, and puts `added` after them. */
  rewrite(kept: number, added: readonly LoggedInput[]): void {
    const changedAt = Math.min(this.log[kept]?.frame ?? Infinity, added[0]?.frame ?? Infinity);
    this.log.length = kept;
    for (const entry of added) this.log.push(entry);
    if (changedAt < this.frame + (this.fault ? 1 : 0)) this.stop();
  }

  /** Plays toward `wanted` for as long as `hasTime` allows. `shown` is the frame on screen, if any. */
  at(wanted: number, hasTime: () => boolean, shown?: number): ComparedFrame {
    if (wanted <= this.frame - this.recent.length) this.stop();
    while (this.frame < wanted && !this.fault && hasTime()) this.step();

    const frame = Math.min(wanted, this.frame);
    const end = this.recent.length - (this.frame - frame);
    const gap = shown === undefined ? Infinity : frame - shown;
    const continues = gap >= 0 && gap <= Math.min(end, LONGEST_CATCH_UP);
    return {
      frame,
      picture: this.recent[end - 1]?.picture,
      added: continues
        ? this.recent.slice(end - gap, end).flatMap(({ drawing }) => drawing.shapes)
        : undefined,
      differsFrom: (this.differsFrom ?? Infinity) <= frame ? this.differsFrom : undefined,
      fault: frame < wanted ? this.fault : undefined,
    };
  }

  /** Frees both runs. The next frame that is asked for is played from the start. */
  stop(): void {
    this.followers?.sketch.stop();
    this.followers?.port.stop();
    this.followers = this.differsFrom = this.fault = undefined;
    this.recent = [];
    this.frame = this.keptShapes = 0;
  }

  private step(): void {
    try {
      this.followers ??= {
        sketch: new Follower(this.sketch, this.seed),
        port: new Follower(this.port, this.seed),
      };
      const played = this.followers.sketch.step(this.log);
      this.frame++;
      this.keep(played);
      if (this.differsFrom !== undefined) return;
      const expected = this.followers.port.step(this.log);
      if (!sameDrawing(played.picture, expected.picture)) this.differsFrom = this.frame;
    } catch (error) {
      if (!(error instanceof SketchError)) throw error;
      this.fault = error;
    }
  }

  private keep(played: PlayedFrame): void {
    const weigh = ({ drawing, picture }: PlayedFrame): number =>
      Math.max(1, drawing.shapes.length, picture.shapes.length);
    this.recent.push(played);
    this.keptShapes += weigh(played);
    while (this.keptShapes > MOST_KEPT_SHAPES && this.recent.length > 1) {
      this.keptShapes -= weigh(this.recent[0]);
      this.recent.shift();
    }
  }
}
