import { sumBy } from 'es-toolkit';
import type { LoggedInput } from '../../games/core/input';
import type { Playable } from '../../runner/drawing/playable';
import { weightOf } from '../../runner/pictures/layers';
import { SketchError } from '../../runner/source/sketchError';
import { Follower, type PlayedFrame, PortFollower, type Start } from './follower';
import { sameDrawing } from './sameDrawing';

/** About a minute of Pong. Frames within it are shown again without being played again. */
const MOST_KEPT_SHAPES = 100_000;

export interface ComparedFrame {
  /** Short of the frame asked for, if time ran out or the sketch failed. */
  frame: number;
  played?: PlayedFrame;
  /** The first frame, up to this one, that the two drew differently. */
  differsFrom?: number;
  fault?: SketchError;
}

/** A sketch and perhaps the port, on one seed and one log that may be rewound and rewritten. */
export class Comparison {
  private readonly log: LoggedInput[] = [];
  private followers?: { sketch: Follower; port?: Follower };
  /** The latest frames played, oldest first, and ending at `this.frame`. */
  private recent: { played: PlayedFrame; weight: number }[] = [];
  private keptShapes = 0;
  private frame = 0;
  private differsFrom?: number;
  private fault?: SketchError;

  constructor(
    private readonly sketch: Playable,
    private readonly port: Playable | undefined,
    private readonly start: Start,
  ) {}

  get frameRate(): number | undefined {
    return this.followers?.sketch.frameRate;
  }

  /** Keeps the first `kept` inputs of the log, and puts `added` after them. */
  rewrite(kept: number, added: readonly LoggedInput[]): void {
    const changedAt = Math.min(this.log[kept]?.frame ?? Infinity, added[0]?.frame ?? Infinity);
    this.log.length = kept;
    for (const entry of added) this.log.push(entry);
    if (changedAt < this.frame + (this.fault ? 1 : 0)) this.stop();
  }

  /** Plays toward `wanted` for as long as `hasTime` allows. */
  at(wanted: number, hasTime: () => boolean): ComparedFrame {
    if (wanted <= this.frame - this.recent.length) this.stop();
    while (this.frame < wanted && !this.fault && hasTime()) this.step();

    const frame = Math.min(wanted, this.frame);
    const end = this.recent.length - (this.frame - frame);
    return {
      frame,
      played: this.recent[end - 1]?.played,
      differsFrom: (this.differsFrom ?? Infinity) <= frame ? this.differsFrom : undefined,
      fault: frame < wanted ? this.fault : undefined,
    };
  }

  /** Frees both runs. The next frame that is asked for is played from the start. */
  stop(): void {
    this.followers?.sketch.stop();
    this.followers?.port?.stop();
    this.followers = this.differsFrom = this.fault = undefined;
    this.recent = [];
    this.frame = this.keptShapes = 0;
  }

  private step(): void {
    try {
      this.followers ??= {
        sketch: new Follower(this.sketch, this.start),
        port: this.port && new PortFollower(this.port, this.start),
      };
      const played = this.followers.sketch.step(this.log);
      this.frame++;
      this.keep(played);
      if (this.differsFrom !== undefined || !this.followers.port) return;
      const expected = this.followers.port.step(this.log);
      if (!sameDrawing(played.showing, expected.showing)) this.differsFrom = this.frame;
    } catch (error) {
      if (!(error instanceof SketchError)) throw error;
      this.fault = error;
    }
  }

  private keep(played: PlayedFrame): void {
    const weight = Math.max(
      1,
      sumBy(played.drawing.shapes, weightOf),
      played.showing.shapes.length,
    );
    this.recent.push({ played, weight });
    this.keptShapes += weight;
    while (this.keptShapes > MOST_KEPT_SHAPES && this.recent.length > 1) {
      this.keptShapes -= this.recent.shift()?.weight ?? 0;
    }
  }
}
