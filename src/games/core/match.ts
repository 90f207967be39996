import { Checkpoints } from './checkpoints';
import type { Game, Rules } from './game';
import { constrain } from './geometry';
import type { Input, LoggedInput } from './input';
import { Random } from './random';

/** Settings, a seed and a log of input. From those, the game can be rebuilt at any frame. */
export class Match<G extends Game = Game, S = unknown> {
  game: G;
  /** How many frames `game` has played. */
  frame = 0;
  /** The index in the log of the first input that `game` has not had. */
  private nextInput = 0;
  private readonly checkpoints: Checkpoints<G>;

  constructor(
    readonly rules: Rules<G, S>,
    readonly seed: number,
    readonly settings: S = rules.defaults,
    readonly log: LoggedInput[] = [],
    /** How many frames are on record. */
    public length = 0,
  ) {
    this.game = rules.create(settings, new Random(seed));
    this.checkpoints = new Checkpoints(this.game);
  }

  get atEnd(): boolean {
    return this.frame === this.length;
  }

  /** Logs input for the next frame. Sent from an earlier frame, it takes a new path. */
  send(...inputs: Input[]): void {
    this.forgetFuture();
    for (const input of inputs) this.log.push({ frame: this.frame, input });
  }

  step(): void {
    const { game, log } = this;
    if (game.events.length > 0) game.events.length = 0;
    while (this.nextInput < log.length && log[this.nextInput].frame === this.frame) {
      game.handle(log[this.nextInput++].input);
    }
    game.step();
    this.frame++;
    this.length = Math.max(this.length, this.frame);
    this.checkpoints.offer(this.frame, game);
  }

  /** Goes to any frame on record. */
  seek(frame: number): void {
    const target = constrain(Math.floor(frame), 0, this.length);
    const checkpoint = this.checkpoints.latestUpTo(target);
    if (target < this.frame || checkpoint > this.frame) {
      this.game = this.checkpoints.restore(checkpoint);
      this.frame = checkpoint;
      this.nextInput = this.log.findLastIndex((entry) => entry.frame < checkpoint) + 1;
    }
    while (this.frame < target) this.step();
  }

  forgetFuture(): void {
    if (this.atEnd) return;
    this.length = this.frame;
    this.log.length = this.nextInput;
    this.checkpoints.forgetAfter(this.frame);
  }
}
