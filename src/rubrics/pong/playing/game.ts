import { Crash, type Evidence, type Seen, type Sketch, type Snapshot } from '../../../checks';
import { ballLikesIn, LONGEST_STEP, ROUNDING, track, type Tracked } from '../seeing/ball';
import { distance, sizeGap, type Cast, type Side } from '../seeing/court';
import { depthOf, gapOf, type Sight } from '../seeing/flight';
import { paddleIn } from '../seeing/paddle';

const FRAMES_A_SAMPLE = 29;
/** A ball is under way after this many steps, and at rest after this many frames without one. */
const [UNDER_WAY, AT_REST] = [6, 24];
const LONGEST_PATH = 90;

/** A run of a Pong, with its ball and paddles followed. After a crash, it just stands still. */
export class Game {
  /** The rally that is being played, or was played last. */
  flight: Sight[] = [];
  isFlying = false;
  crash?: Crash;
  now: Sight;
  /** The canvas in the latest frame. */
  picture: Snapshot;
  private tracked: Tracked = { likes: [] };
  private moving: Sight[] = [];

  constructor(
    private sketch: Sketch,
    readonly cast: Cast,
  ) {
    this.picture = sketch.look();
    this.now = this.see();
  }

  fork(): Game {
    const sketch = this.crash ? this.sketch : this.sketch.fork();
    const own = { sketch, flight: [...this.flight], moving: [...this.moving] };
    return Object.assign(Object.create(Game.prototype), this, own);
  }

  /** The frames in so many seconds. */
  seconds(count: number): number {
    return Math.ceil(count * Math.min(this.sketch.frameRate, 120));
  }

  /** Gives the sketch input, or plays it, and keeps any crash. */
  act(action: (sketch: Sketch) => void): void {
    try {
      if (!this.crash) action(this.sketch);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      [this.crash, this.isFlying] = [error, false];
    }
  }

  play(frames = 1): this {
    for (let left = frames; left > 0 && !this.crash; left--) {
      this.act((sketch) => {
        sketch.play(1);
        this.now = this.see(this.now);
        this.follow();
      });
    }
    return this;
  }

  tap(key: string, frames = 1): this {
    this.act(({ keys }) => keys.hold(key));
    this.play(frames).act(({ keys }) => keys.release(key));
    return this.play(1);
  }

  /** Plays until the condition holds, and says whether it did in time. */
  reaches(condition: () => unknown, frames: number): boolean {
    for (let left = frames; left > 0 && !this.crash && !condition(); left--) this.play(1);
    return !!condition();
  }

  /** Waits for the ball to get under way, which begins a new flight. */
  launches(frames: number, givesUp = (): boolean => false): boolean {
    const isUnderWay = (): boolean => this.moving.length >= UNDER_WAY;
    this.reaches(() => isUnderWay() || givesUp(), frames);
    if (this.crash || !isUnderWay()) return false;
    [this.flight, this.isFlying] = [[...this.moving], true];
    return true;
  }

  /** Waits for the ball to set off by itself. In a sketch that has stopped changing, it never will. */
  setsOff(frames: number): boolean {
    const end = this.now.frame + frames;
    // A trail may have to drain first.
    for (const wait of frames > 2 * AT_REST ? [0, AT_REST] : []) {
      if (this.launches(wait)) return true;
      if (this.staysTheSame()) return false;
    }
    return this.launches(end - this.now.frame);
  }

  /** Ends the flight, so that `launches` can tell whether the ball goes on. */
  land(): void {
    [this.isFlying, this.moving] = [false, []];
  }

  /** This frame, with the ball's path and these things marked. */
  evidence(...mark: (Seen | undefined)[]): Evidence {
    const { picture, now } = this;
    const { path } = evidenceOf(this.flight, { ...now, picture });
    const shapes = mark.filter((shape) => !!shape);
    return { at: picture, mark: shapes, path: now.ball && shapes.includes(now.ball) ? path : [] };
  }

  /** Plays a frame, and says whether that changed nothing, inside the sketch or on its canvas. */
  private staysTheSame(): boolean {
    const [state, before] = [this.sketch.state(), this.picture];
    if (state === undefined) return false;
    return this.play().picture.without(before).length === 0 && this.sketch.state() === state;
  }

  private see(last?: Sight): Sight {
    const { picture: before, cast } = this;
    const picture = this.sketch.look();
    if (cast.ball)
      this.tracked = track(ballLikesIn(picture, cast.ball), cast.ball, this.tracked, this.isFlying);
    const { ball, step } = this.tracked;
    const left = paddleIn(picture, cast.left);
    const right = paddleIn(picture, cast.right);
    const isShaken = !!left && !!right && left.x !== cast.left?.x && right.x !== cast.right?.x;
    const sight: Sight = {
      frame: picture.frame,
      ball,
      step,
      left,
      right,
      isShaken,
      picture,
      // Sights with the same fields are quicker to read.
      fresh: undefined,
    };
    this.picture = picture;

    if (picture.frame % FRAMES_A_SAMPLE === 0) {
      const old = new Set(before.picture.shapes);
      sight.fresh = picture.drawn({ where: ({ drawn }) => !old.has(drawn) });
    } else if (last) {
      // A picture can have a thousand shapes, so there is no room to keep them all.
      const isSteady =
        step && last.step ? distance(step, last.step) <= ROUNDING : step === last.step;
      const isAtPaddle = isBeside(ball, left) || isBeside(ball, right);
      const isLeaving = depthOf(sight) < 0 && depthOf(sight) > -2 * LONGEST_STEP;
      if (isSteady && !((isAtPaddle || isLeaving) && this.isFlying)) sight.picture = last.picture;
    }
    return sight;
  }

  private follow(): void {
    const { now, flight, cast } = this;
    const { ball, step } = now;
    const isInCourt = !!ball && ball.right > 0 && ball.left < this.picture.picture.width;
    if (!this.isFlying) {
      // A spark or a cloud may be followed while the ball is away, but is never taken to be in play.
      const isBall =
        isInCourt &&
        !now.left === !cast.left &&
        !!cast.ball &&
        sizeGap(ball, cast.ball) <= cast.ball.width / 5;
      this.moving =
        isBall && hasMoved(now) && !now.isShaken ? [...this.moving.slice(-LONGEST_PATH), now] : [];
      return;
    }
    const lastMove = flight.findLastIndex(hasMoved);
    const last = flight[lastMove];
    const isBehind = gapOf(last, 'left') < 0 || gapOf(last, 'right') < 0;
    const isPutBack =
      !!ball && !step && (isBehind || Math.abs(ball.x - (last.ball?.x ?? 0)) > 2 * ball.width);
    if (!isPutBack) flight.push(now);
    if (isPutBack || (ball && !isInCourt) || flight.length - lastMove > AT_REST) {
      flight.length = flight.findLastIndex(hasMoved) + 1;
      this.land();
    }
  }
}

function isBeside(ball?: Seen, paddle?: Seen): boolean {
  return !!ball && !!paddle && Math.abs(paddle.x - ball.x) < ball.width;
}

function hasMoved({ step }: Sight): boolean {
  return !!step && distance(step) > ROUNDING;
}

/** The picture that was kept for a sight, with the ball, its path and perhaps a paddle marked. */
export function evidenceOf(flight: Sight[], { picture }: Sight, paddle?: Side): Evidence {
  const sights = flight.filter(({ frame }) => frame <= picture.frame).slice(-LONGEST_PATH);
  const last = sights.at(-1);
  const mark = [last?.ball, paddle && last?.[paddle]].filter((shape) => !!shape);
  return { at: picture, mark, path: sights.flatMap(({ ball }) => ball ?? []) };
}
