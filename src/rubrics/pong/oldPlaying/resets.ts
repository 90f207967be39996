import type { Clip, View } from '../oldSeeing/sight';
import type { Game } from './game';
import { SETTLE } from './serving';
import type { Starter } from './starts';
import type { Trial } from './trial';

/** Long enough for the trail to grow and the lives to be read. */
const FRAMES_OF_NEW_GAME = 30;
const FRAMES_TO_REDRAW = 3;

/** `n` was pressed, the screen was left to settle, and the game was started again. */
export interface ResetTest {
  key: string;
  game: Game;
  when: 'in a rally' | 'at Game Over' | 'after a miss';
  pressedAt: number;
  justAfter: View;
  settled: View;
  restart?: Clip;
  restarted: View;
}

export function testReset(trial: Trial, starter: Starter, game: Game, key: string): ResetTest {
  const hasStopped = game.outcome === 'over' || game.outcome === 'stuck';
  const when = !hasStopped
    ? 'in a rally'
    : game.outcome === 'over'
      ? 'at Game Over'
      : 'after a miss';
  const pressedAt = trial.frame;
  trial.hold(key);
  trial.play(FRAMES_TO_REDRAW);
  const justAfter = trial.view();
  trial.play(SETTLE);
  const settled = trial.view();

  const from = starter.start(trial);
  trial.play(FRAMES_OF_NEW_GAME);
  const restart = from === undefined ? undefined : { film: trial, from, to: trial.frame };
  return { key, game, when, pressedAt, justAfter, settled, restart, restarted: trial.view() };
}
