import { Clock } from './clock';
import type { Game, GameEvent } from './game';
import { keyUp, type Input, type LoggedInput } from './input';
import type { Match } from './match';

/** Something that plays as a person would, such as a computer player or a finger on the screen. */
export interface InputSource<G extends Game = Game> {
  /** Asked before each new frame. The game may have been rewound since the last time. */
  inputs(game: G, held: ReadonlySet<string>): Input[];
  /** Whether this input is this source's alone to give, so that anyone else's is ignored. */
  claims?(input: Input, game: G): boolean;
}

/** A new match begins, a recorded one is loaded, or new play takes over from a record. */
export type SessionChange = 'begin' | 'load' | 'takeOver';

/** A match as it is played and watched: in real time, paused, slowed or rewound. */
export class Session<G extends Game = Game> {
  paused = false;
  speed = 1;
  /** Multiplies the speed, for a sketch beside the game that is slower or asks for another rate. */
  pace = 1;
  readonly sources = new Set<InputSource<G>>();
  /** Told of events as frames are played, and never during a jump. */
  readonly listeners = new Set<(event: GameEvent) => void>();
  /** Told just before each change, while they can still keep what it will replace. */
  readonly watchers = new Set<(change: SessionChange) => void>();
  /** No jump goes further back than this. */
  firstFrame = 0;
  /** The frame since which all play has been new: not rewound, and not from a replay. */
  liveSince = 0;

  private readonly clock = new Clock();
  private readonly held = new Set<string>();
  private pauseAtEnd = false;

  constructor(public match: Match<G>) {}

  get game(): G {
    return this.match.game;
  }

  get frame(): number {
    return this.match.frame;
  }

  get length(): number {
    return this.match.length;
  }

  get log(): readonly LoggedInput[] {
    return this.match.log;
  }

  /** False while the match follows its record, after a jump or in a replay. */
  get live(): boolean {
    return this.liveSince !== Infinity;
  }

  /** Plays the frames that are due after this much real time. */
  advance(elapsedMs: number): void {
    const due = this.clock.framesDue(elapsedMs, this.speed * this.pace);
    for (let played = 0; played < due && !this.paused; played++) this.step();
  }

  step(): void {
    if (this.match.atEnd) {
      this.takeOver();
      for (const source of this.sources) {
        for (const input of source.inputs(this.game, this.held)) this.send(input, source);
      }
    }
    this.match.step();
    for (const event of this.game.events) this.listeners.forEach((listener) => listener(event));
    if (this.pauseAtEnd && this.match.atEnd) this.paused = true;
  }

  /** At an earlier frame, a press, a click or a command starts a new path. Other input is dropped. */
  send(input: Input, sender?: InputSource<G>): void {
    for (const source of this.sources) {
      if (source !== sender && source.claims?.(input, this.game)) return;
    }
    if (input.type === 'keyUp') {
      if (this.live && this.held.has(input.key)) this.record(input);
    } else if (input.type === 'mouseUp' || input.type === 'mouseMove' || input.type === 'wheel') {
      if (this.live) this.record(input);
    } else {
      this.takeOver();
      this.record(input);
    }
  }

  seek(frame: number): void {
    this.match.seek(Math.max(frame, this.firstFrame));
    this.liveSince = Infinity;
  }

  /** Swaps in a match to be played: a new one, or one that stands at its last frame. */
  begin(match: Match<G>): void {
    this.tell('begin');
    this.match = match;
    this.firstFrame = this.liveSince = 0;
    this.pauseAtEnd = this.paused = false;
    this.held.clear();
  }

  /** Swaps in a recorded match, which plays to its end and pauses. */
  load(match: Match<G>, firstFrame = 0): void {
    this.tell('load');
    this.match = match;
    this.firstFrame = firstFrame;
    this.seek(match.frame);
    this.pauseAtEnd = true;
    this.paused = false;
  }

  /** Stops following the record, so that new play begins at this frame. */
  takeOver(): void {
    if (this.live) return;
    this.tell('takeOver');
    this.liveSince = this.match.frame;
    this.pauseAtEnd = false;
    this.match.forgetFuture();

    // The record may leave keys down that nobody is holding now.
    this.held.clear();
    for (const { input } of this.match.log) this.noteHeld(input);
    this.releaseKeys();
  }

  releaseKeys(): void {
    if (this.live) for (const key of [...this.held]) this.record(keyUp(key));
  }

  private tell(change: SessionChange): void {
    this.watchers.forEach((watcher) => watcher(change));
  }

  private record(input: Input): void {
    this.noteHeld(input);
    this.match.send(input);
  }

  private noteHeld(input: Input): void {
    if (input.type === 'keyDown') this.held.add(input.key);
    if (input.type === 'keyUp') this.held.delete(input.key);
  }
}
