import type { Input, LoggedInput } from '../games/core/input';
import { startWithKeyRepeat } from '../runner/drawing/keyRepeat';
import type { Playable, Reach, Reached, Run } from '../runner/drawing/playable';
import { Screen } from '../runner/drawing/screen';
import type { Drawing } from '../runner/drawing/shapes';
import type { LoggedReach, Moment } from './grade';
import { Snapshot } from './looking/snapshot';

type Script = Pick<Moment, 'seed' | 'inputs' | 'frame' | 'calls'>;

/** Java's generator gives nearly the same first number for seeds that are close, so these are far apart. */
export function seedNumber(index: number): number {
  let mixed = Math.imul(index + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (mixed ^ (mixed >>> 13)) >>> 12;
}

/** A run with a record of all that was done to it, so that any frame can be played again. */
export class RecordedRun {
  frame = 0;
  private readonly screen = new Screen();
  private latest?: Snapshot;

  private constructor(
    private readonly run: Run,
    readonly seed: number,
    private readonly inputs: LoggedInput[] = [],
    private readonly calls: LoggedReach[] = [],
  ) {}

  static start(playable: Playable, seed: number): RecordedRun {
    return new RecordedRun(startWithKeyRepeat(playable, seed), seed);
  }

  get frameRate(): number {
    return this.run.frameRate;
  }

  get picture(): Drawing {
    return this.screen.picture;
  }

  /** All that has been done so far. */
  get script(): Script {
    const { seed, frame, inputs, calls } = this;
    return { seed, frame, inputs: [...inputs], ...(calls.length > 0 && { calls: [...calls] }) };
  }

  get snapshot(): Snapshot {
    const { seed, frame, picture, inputs, calls } = this;
    if (this.latest?.frame === frame && this.latest.picture === picture) return this.latest;
    const callCount = calls.length;
    const inputCount = inputs.length;
    return (this.latest = new Snapshot(frame, picture, () => ({
      seed,
      inputs: inputs.slice(0, inputCount),
      frame,
      picture,
      ...(callCount > 0 && { calls: calls.slice(0, callCount) }),
    })));
  }

  send(input: Input): void {
    this.inputs.push({ frame: this.frame, input });
    this.run.send(input);
  }

  step(): void {
    this.frame++;
    this.screen.add(this.run.frame());
  }

  reach(reach: Reach): Reached {
    if (reach.type !== 'get') {
      this.calls.push({ frame: this.frame, afterInputs: this.inputs.length, reach });
    }
    const reached = this.run.reach(reach);
    if ('drawing' in reached) this.screen.add(reached.drawing);
    return reached;
  }

  fork(): RecordedRun {
    const copy = new RecordedRun(this.run.fork(), this.seed, [...this.inputs], [...this.calls]);
    copy.frame = this.frame;
    copy.screen.add(this.picture);
    return copy;
  }

  state(): string | undefined {
    return this.run.state?.();
  }

  reseed(seed: number): void {
    this.run.reseed?.(seed);
  }

  stop(): void {
    this.run.stop();
  }

  /** Does to a new run what the script says was done to another, as far as its frame. */
  follow({ inputs, calls = [], frame }: Script): void {
    for (;;) {
      const [input, call] = [inputs[this.inputs.length], calls[this.calls.length]];
      if (call?.frame === this.frame && call.afterInputs === this.inputs.length)
        this.reach(call.reach);
      else if (input?.frame === this.frame) this.send(input.input);
      else if (this.frame < frame) this.step();
      else return;
    }
  }
}
