import type { LoggedReach } from '../../checks/grade';
import type { Input, LoggedInput } from '../../games/core/input';
import { startWithKeyRepeat } from '../../runner/drawing/keyRepeat';
import type { Playable, Run, Value } from '../../runner/drawing/playable';
import { Screen } from '../../runner/drawing/screen';
import type { Drawing, Picture } from '../../runner/drawing/shapes';

/** All that decides a run, but for its input. */
export interface Start {
  seed: number;
  settings?: Value;
  /** What a rubric called or set on its way to a moment. */
  calls?: LoggedReach[];
}

export interface PlayedFrame {
  /** What this frame drew. */
  drawing: Drawing;
  /** The shapes that still show after it. */
  showing: Drawing;
  canvas: Picture;
}

/** A sketch played forward from a match's log. It cannot go back: for that, keep a fork. */
export class Follower {
  frame = 0;
  private nextInput = 0;
  private nextCall = 0;
  private readonly screen = new Screen();

  constructor(
    private readonly playable: Playable,
    private readonly start: Start,
    protected readonly run: Run = startWithKeyRepeat(playable, start.seed),
  ) {}

  get frameRate(): number {
    return this.run.frameRate;
  }

  step(log: readonly LoggedInput[]): PlayedFrame {
    this.makeCalls();
    while (log[this.nextInput]?.frame === this.frame) {
      this.send(log[this.nextInput++].input);
      this.makeCalls();
    }
    const drawing = this.run.frame();
    this.screen.add(drawing);
    this.frame++;
    // A moment may be what a call drew, after its last frame.
    this.makeCalls();
    return { drawing, showing: this.screen.picture, canvas: this.run.canvas() };
  }

  variables(): string | undefined {
    return this.run.variables?.();
  }

  fork(): Follower {
    const Same = this.constructor as typeof Follower;
    const copy = new Same(this.playable, this.start, this.run.fork());
    copy.frame = this.frame;
    copy.nextInput = this.nextInput;
    copy.nextCall = this.nextCall;
    copy.screen.add(this.screen.picture);
    return copy;
  }

  stop(): void {
    this.run.stop();
  }

  protected send(input: Input): void {
    this.run.send(input);
  }

  private makeCalls(): void {
    const { calls = [] } = this.start;
    const isDue = (call?: LoggedReach): boolean =>
      !!call && call.frame <= this.frame && call.afterInputs <= this.nextInput;
    while (isDue(calls[this.nextCall])) this.run.reach(calls[this.nextCall++].reach);
  }
}

/** For one of `ports`, which also takes the match's settings and commands. */
export class PortFollower extends Follower {
  constructor(port: Playable, { seed, settings = null }: Start, forked?: Run) {
    super(port, { seed }, forked);
    if (!forked) this.call('beginMatch', { seed, settings });
  }

  protected override send(input: Input): void {
    if (input.type === 'command') this.call('obey', input);
    else super.send(input);
  }

  private call(name: string, argument: Value): void {
    const reached = this.run.reach({ type: 'call', name, args: [argument] });
    if ('problem' in reached) throw new Error(reached.message);
  }
}
