import type { GenericSchema } from 'valibot';
import type { Input } from './input';
import type { Random } from './random';

export type EventKind = 'start' | 'turn' | 'shot' | 'bounce' | 'hit' | 'miss' | 'ending';

/** Something that just happened. The page turns its kind into a sound and reads its message out. */
export interface GameEvent {
  kind: EventKind;
  message?: string;
}

/**
 * A game's whole state. It holds only data (no functions, no `#private` fields), so that it can be
 * copied. Frozen objects, such as a word list, are shared between copies.
 */
export interface Game {
  /** The game adds to this list, and its match empties it before each frame. */
  readonly events: GameEvent[];
  /** Input may come from an edited replay, so any that makes no sense must do nothing. */
  handle(input: Input): void;
  /** Plays one sixtieth of a second. */
  step(): void;
  /** The values behind a replay's checksum. Saved replays depend on this list staying the same. */
  summary(): (number | string)[];
}

/** How to make one kind of game. Its settings are plain JSON, since a replay carries them. */
export interface Rules<G extends Game = Game, S = unknown> {
  /** The game's name in addresses and replays. */
  readonly name: string;
  readonly defaults: S;
  /** Checks the settings in a replay. Any that pass must be safe to play. */
  readonly settingsSchema: GenericSchema<unknown, S>;
  /** What `new Match` accepts, where that is more than a replay may carry. */
  readonly playableSchema?: GenericSchema<unknown, S>;
  create(settings: S, random: Random): G;
  /** Whether this key ever means anything in the game. Other keys are left to the browser. */
  usesKey(key: string): boolean;
}
