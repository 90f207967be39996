import { Checkpoints } from './checkpoints';
import type { Game, Rules } from './game';
import { constrain } from './geometry';
import type { Input, LoggedInput } from './input';
import { Random } from './random';
import { completeSettings } from './settings';

/** Settings, a seed and a log of input. From those, the game can be rebuilt at any frame. */
export class Match<G extends Game = Game, S = unknown> {
  readonly settings: S;
  game: G;
  /** How many frames `game` has played. */
  frame = 0;
  /** The index in the log of the first input that `game` has not had. */
  private nextInput = 0;
  private readonly checkpoints: Checkpoints<G>;

  constructor(
    readonly rules: Rules<G, S>,
    readonly seed: number,
    /** Any that are left out take their defaults. */
    settings?: NoInfer<S | Partial<S>>,
    readonly log: LoggedInput[] = [],
    /** How many frames are on record. */
    public length = 0,
  ) {
    if (typeof rules?.create !== 'function') {
      throw new TypeError('A match needs the rules of a game, as in new Match(pong, 42).');
    }
    if (!Number.isInteger(Number(seed ?? NaN))) {
      throw new TypeError(
        `A match needs a whole number as its seed, as in new Match(pong, 42), but got ${String(seed)}.`,
      );
    }
    this.settings = completeSettings(rules, settings);
    this.game = rules.create(this.settings, new Random(seed));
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
