import { sumBy } from 'es-toolkit';
import type { LoggedInput } from '../../games/core/input';
import type { Playable } from '../../runner/drawing/playable';
import type { Shape } from '../../runner/drawing/shapes';
import { weightOf } from '../../runner/pictures/layers';
import type { Inspection } from '../../runner/sandbox/inspection';
import { type Place, SketchError } from '../../runner/source/sketchError';
import { Follower, type PlayedFrame, PortFollower, type Start } from './follower';
import { sameDrawing } from './sameDrawing';

/** About a minute of Pong. Frames within it are shown again without being played again. */
const MOST_KEPT_SHAPES = 150_000;
const CHARACTERS_A_SHAPE = 100;
/** On the way to a far frame, only this many before it have their variables read. */
const NEAR_FRAMES = 600;
/** A copy of the run is kept after this much work, so that going back has little to play again. */
const CHECKPOINT_MS = 150;
const MOST_CHECKPOINTS = 6;
/** The two share one sandbox, and swapping them costs more than a frame does, so they take turns. */
const FRAMES_A_TURN = 30;

/** What the sketch's runs report to. */
export interface Watch {
  printed: string;
  inspection?: Inspection;
}

export interface KeptFrame extends PlayedFrame {
  variables?: string;
  /** All that had been printed by its end. */
  printed: string;
  weight: number;
}

export interface ComparedFrame {
  /** Short of the frame asked for, if time ran out or the sketch failed. */
  frame: number;
  played?: KeptFrame;
  /** The first frame, up to this one, that the two drew differently. */
  differsFrom?: number;
  fault?: SketchError;
}

interface Followers {
  sketch: Follower;
  port?: Follower;
}

type Checkpoint = Followers & { frame: number; printed: string };

const forkOf = ({ sketch, port }: Followers): Followers => ({
  sketch: sketch.fork(),
  port: port?.fork(),
});

function stopBoth(followers?: Followers): void {
  followers?.sketch.stop();
  followers?.port?.stop();
}

/** A sketch and perhaps the port, on one seed and one log that may be rewound and rewritten. */
export class Comparison {
  private readonly log: LoggedInput[] = [];
  private followers?: Followers;
  private readonly checkpoints: Checkpoint[] = [];
  private msSinceCheckpoint = 0;
  /** The latest frames played, oldest first, and ending at `this.frame`. */
  private recent: KeptFrame[] = [];
  private keptShapes = 0;
  /** For the shapes that outlast the frame that drew them. */
  private readonly origins = new WeakMap<Shape, { frame: number; index: number }>();
  private frame = 0;
  /** The sketch's latest frames, which the port has yet to play. */
  private readonly uncompared: PlayedFrame[] = [];
  private differsFrom?: number;
  private fault?: SketchError;

  constructor(
    private readonly sketch: Playable,
    private readonly port: Playable | undefined,
    private readonly start: Start,
    private readonly watch: Watch = { printed: '' },
  ) {
    watch.printed = '';
  }

  get frameRate(): number | undefined {
    return this.followers?.sketch.frameRate;
  }

  /** Keeps the first `kept` inputs of the log, and puts `added` after them. */
  rewrite(kept: number, added: readonly LoggedInput[]): void {
    const changedAt = Math.min(this.log[kept]?.frame ?? Infinity, added[0]?.frame ?? Infinity);
    this.log.length = kept;
    for (const entry of added) this.log.push(entry);
    if (changedAt < this.frame + (this.fault ? 1 : 0)) this.goBackTo(changedAt);
  }

  /** Plays toward `wanted` for as long as `hasTime` allows. */
  at(wanted: number, hasTime: () => boolean): ComparedFrame {
    if (wanted <= this.frame && !this.isWhole(wanted)) this.goBackTo(wanted - 1);
    while (this.frame < wanted && !this.fault && hasTime())
      this.step(wanted - this.frame <= NEAR_FRAMES);
    this.playPort();

    const frame = Math.min(wanted, this.frame);
    return {
      frame,
      played: this.kept(frame),
      differsFrom: (this.differsFrom ?? Infinity) <= frame ? this.differsFrom : undefined,
      fault: frame < wanted ? this.fault : undefined,
    };
  }

  kept(frame: number): KeptFrame | undefined {
    return this.recent[this.recent.length - 1 - (this.frame - frame)];
  }

  /** The lines that drew a shape which shows at this frame. Its frame is played again, on a copy. */
  placesOf(shape: Shape, shownAt: number): Place[] {
    const { inspection, printed } = this.watch;
    const { frame, index } = this.origins.get(shape) ?? {
      frame: shownAt,
      index: this.kept(shownAt)?.drawing.shapes.indexOf(shape) ?? -1,
    };
    if (!inspection) return [];
    const checkpoint = this.checkpoints.findLast((each) => each.frame < frame);
    let copy: Follower | undefined;
    try {
      // The first frame has what `setup()` drew.
      inspection.isTracing = frame === 1;
      copy = checkpoint?.sketch.fork() ?? new Follower(this.sketch, this.start);
      while (copy.frame < frame - 1) copy.step(this.log);
      inspection.isTracing = true;
      return inspection.places.get(copy.step(this.log).drawing.shapes[index]) ?? [];
    } finally {
      copy?.stop();
      inspection.isTracing = false;
      this.watch.printed = printed;
    }
  }

  /** Frees every run. The next frame that is asked for is played from the start. */
  stop(): void {
    this.goBackTo(0);
  }

  private isWhole(frame: number): boolean {
    const kept = this.kept(frame);
    return kept !== undefined && (!this.watch.inspection || 'variables' in kept);
  }

  /** Goes to the last checkpoint at or before this frame, or else to the start. */
  private goBackTo(frame: number): void {
    const { checkpoints } = this;
    while ((checkpoints.at(-1)?.frame ?? -1) > frame) stopBoth(checkpoints.pop());
    const checkpoint = checkpoints.at(-1);
    const target = checkpoint?.frame ?? 0;
    stopBoth(this.followers);
    this.followers = checkpoint && forkOf(checkpoint);
    this.recent.length = Math.max(0, this.recent.length - (this.frame - target));
    this.keptShapes = sumBy(this.recent, ({ weight }) => weight);
    this.frame = target;
    this.watch.printed = checkpoint?.printed ?? '';
    this.msSinceCheckpoint = 0;
    this.fault = undefined;
    if ((this.differsFrom ?? 0) > target) this.differsFrom = undefined;
  }

  private step(isNear: boolean): void {
    const began = performance.now();
    try {
      const followers = (this.followers ??= {
        sketch: new Follower(this.sketch, this.start),
        port: this.port && new PortFollower(this.port, this.start),
      });
      const played = followers.sketch.step(this.log);
      this.noteOrigins(played);
      this.frame++;
      const isRead = isNear && this.watch.inspection;
      this.keep({ ...played, ...(isRead && { variables: followers.sketch.variables() }) });
      if (this.differsFrom === undefined && followers.port) this.uncompared.push(played);
      if (this.uncompared.length >= FRAMES_A_TURN) this.playPort();
      this.msSinceCheckpoint += performance.now() - began;
      if (this.msSinceCheckpoint > CHECKPOINT_MS) this.addCheckpoint(followers);
    } catch (error) {
      if (!(error instanceof SketchError)) throw error;
      this.fault = error;
    }
  }

  private playPort(): void {
    const port = this.followers?.port;
    for (const { showing } of this.uncompared.splice(0)) {
      if (!port || this.differsFrom !== undefined) return;
      if (!sameDrawing(showing, port.step(this.log).showing)) this.differsFrom = port.frame;
    }
  }

  private addCheckpoint(followers: Followers): void {
    this.playPort();
    const { checkpoints, frame } = this;
    checkpoints.push({ ...forkOf(followers), frame, printed: this.watch.printed });
    if (checkpoints.length > MOST_CHECKPOINTS) stopBoth(checkpoints.shift());
    this.msSinceCheckpoint = 0;
  }

  /** A sketch that repaints its whole canvas at each frame has none to note. */
  private noteOrigins({ showing, drawing }: PlayedFrame): void {
    const { frame } = this;
    if (showing.shapes.length <= drawing.shapes.length) return;
    this.kept(frame)?.drawing.shapes.forEach((shape, index) =>
      this.origins.set(shape, { frame, index }),
    );
  }

  private keep(played: PlayedFrame & Pick<KeptFrame, 'variables'>): void {
    const { printed } = this.watch;
    const characters =
      (played.variables?.length ?? 0) +
      (printed === this.recent.at(-1)?.printed ? 0 : printed.length);
    const weight =
      Math.max(1, sumBy(played.drawing.shapes, weightOf), played.showing.shapes.length) +
      characters / CHARACTERS_A_SHAPE;
    this.recent.push({ ...played, printed, weight });
    this.keptShapes += weight;
    while (this.keptShapes > MOST_KEPT_SHAPES && this.recent.length > 2) {
      this.keptShapes -= this.recent.shift()?.weight ?? 0;
    }
  }
}
