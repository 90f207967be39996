import type p5 from 'p5';
import type { Game, Rules } from '../../games/core/game';
import type { Input } from '../../games/core/input';
import type { Match } from '../../games/core/match';
import type { Session } from '../../games/core/session';
import type { Inspector } from './inspector';
import type { Child } from '../ui/dom';
import type { Stage } from './stage';
import type { TouchPlan } from './touch';

/** All that the page needs in order to give a game a tab. */
export interface GameTab<G extends Game = Game, S = unknown> {
  readonly title: string;
  /** What the canvas shows and how to play, for a screen reader. */
  readonly description: string;
  readonly rules: Rules<G, S>;
  /** The settings of the first match, if they are not the rules' defaults. */
  firstSettings?(): S;
  /** Gives p5 the game's `setup`, `draw` and handlers. It runs anew for each match. */
  sketch(p: p5, session: Session<G>): void;
  /** The keys and controls beside the canvas. */
  panel(stage: Stage<G, S>): Child[];
  readonly touch?: TouchPlan<G>;
  readonly inspector: Inspector<G>;
  lessons?(session: Session<G>, player: ScenePlayer): Lesson[];
  /** The input that undoes what the lessons have changed in a match. It is sent as the demo closes. */
  undoLessons?(match: Match<G>): Input[];
}

/** A part of the demo that only one game has. It has a button, and opens in place of the others. */
export interface Lesson {
  readonly title: string;
  /** Beside the canvas. */
  readonly panel: HTMLElement;
  readonly underScreen?: HTMLElement;
  /** Called at each frame while the lesson is open. */
  update(): void;
  /** Draws over the sketch's own drawing, in canvas pixels. */
  overlay(p: p5): void;
}

/** A short recorded match. It begins at its first caption: what comes before only sets it up. */
export interface Scene {
  readonly match: Match;
  readonly captions: readonly { frame: number; text: string }[];
  readonly speed: number;
}

/** Shows scenes, and keeps the match that was on screen until they are over. */
export interface ScenePlayer {
  readonly scene: Scene | undefined;
  /** Whether someone has played over the record, so that its captions no longer hold. */
  readonly hasTakenOver: boolean;
  playScene(scene: Scene): void;
}
