import { range } from 'es-toolkit';
import type { Point } from '../../../games/core/geometry';
import { distance, stepAt, type Film } from '../oldSeeing/sight';
import type { Opener } from './tester';
import type { Trial } from './trial';

/** Long enough for a countdown from three. */
export const PATIENCE = 260;
/** "Give a screen two seconds to settle before judging it." */
export const SETTLE = 120;
/** The opening picture is given this long to appear. */
export const OPENING_FRAMES = 3;
/** A ball is under way once it has made this many steps in a row. */
const STEPS_TO_BE_SURE = 4;
/** A step longer than this is the ball being put somewhere else. */
export const LONGEST_STEP = 60;
/** A ball that only bobs or trembles gets no further than this in those steps. */
const LEAST_TRAVEL = 5;

export function open(trial: Trial, opener: Opener): void {
  opener.forEach((move, i) => {
    if (i > 0) trial.play(OPENING_FRAMES);
    if (typeof move === 'string') trial.hold(move);
    else trial.send(move);
  });
}

/**
 * Plays until the ball is under way in the court, and gives the first frame of its flight.
 * Frames up to `since` do not count.
 */
export function awaitServe(trial: Trial, since: number, patience: number): number | undefined {
  while (trial.frame < since + STEPS_TO_BE_SURE + 1 || !isUnderWay(trial, trial.frame)) {
    if (trial.frame >= since + patience) return undefined;
    trial.play();
  }
  const pace = Math.abs(stepAt(trial, trial.frame)?.x ?? 0);
  const keepsPace = (step?: Point): boolean =>
    isFlying(step) && Math.abs(Math.abs(step.x) - pace) <= 1;
  let from = trial.frame - 1;
  while (from > since + 1 && keepsPace(stepAt(trial, from))) from--;
  return from;
}

export function isUnderWay(film: Film, frame: number): boolean {
  const [then, now] = [film.sights[frame - STEPS_TO_BE_SURE]?.ball, film.sights[frame].ball];
  if (!then || !now || now.x < 0 || now.x > film.canvas.width) return false;
  const steps = range(STEPS_TO_BE_SURE).map((back) => stepAt(film, frame - back));
  return steps.every(isFlying) && distance(then, now) >= LEAST_TRAVEL;
}

export function isFlying(step?: Point): step is Point {
  if (!step || (step.x === 0 && step.y === 0)) return false;
  return Math.abs(step.x) <= LONGEST_STEP && Math.abs(step.y) <= LONGEST_STEP;
}
