import { reachOf } from '../oldSeeing/ballLook';
import { gapToFace, meetingsIn, type Meeting } from '../oldSeeing/meetings';
import { once } from '../oldSeeing/once';
import { clearanceOf } from '../oldSeeing/paddles';
import { fromEdge, headingOf, stepAt, type Clip, type Side, type View } from '../oldSeeing/sight';
import type { Pilot } from './pilot';
import { isFlying } from './serving';
import type { Trial } from './trial';

/** The first picture is kept once the trail has had time to grow. */
const FIRST_VIEW = 26;
const FRAMES_BETWEEN_VIEWS = 47;
/** A ball that makes no headway in x for this long has stopped, or is stuck. */
const STALLED_FRAMES = 24;
const LEAST_HEADWAY = 10;
/** A bounce may push the ball this far out of the paddle in one frame. */
const LONGEST_REBOUND = 45;
const LONGEST_RALLY = 3000;

/** From a serve until the ball is missed, stops, or has been returned often enough. */
export interface Rally extends Clip {
  /** Whether the velocity is a new game's, and cannot have been carried over from a rally before. */
  isFirst: boolean;
  /** The picture just after the serve. */
  opening: View;
  views: View[];
  /** Every picture from when the ball last passed a paddle. */
  lastViews: View[];
  missedBy?: Side;
  hasStalled: boolean;
}

export const meetingsOf = once((rally: Rally): Meeting[] =>
  meetingsIn(rally, rally.missedBy !== undefined || rally.hasStalled),
);

export function newRally(trial: Trial, from: number, isFirst: boolean): Rally {
  const opening = trial.view();
  return {
    film: trial,
    from,
    to: trial.frame,
    isFirst,
    opening,
    views: [],
    lastViews: [],
    hasStalled: false,
  };
}

/** Plays a rally out, writing it down as it goes, so that a crash loses none of it. */
export function playRally(trial: Trial, rally: Rally, pilot: Pilot, mostReturns: number): void {
  let side = headingOf(stepAt(trial, trial.frame)?.x ?? 0);
  let lastAdvance = trial.frame;
  let returns = 0;

  while (trial.frame < rally.from + LONGEST_RALLY) {
    pilot.steer();
    trial.play();
    const step = stepAt(trial, trial.frame);
    const wasAtPaddle =
      gapToFace(trial, lastAdvance, side) <= 2 * Math.abs(stepAt(trial, lastAdvance)?.x ?? 0);
    if (wasAtPaddle) rally.lastViews.push(trial.view());

    const isStalled = hasStalled(trial, rally.from);
    if (wasAtPaddle && (isStalled || wasTakenAway(trial, lastAdvance, side))) {
      // A ball that shivers on the paddle is stuck. One that was stopped or moved away is missed.
      rally.hasStalled = isStalled && isFlying(step) && step.x !== 0;
      if (!rally.hasStalled) [rally.missedBy, rally.to] = [side, lastAdvance];
      // A stop takes a while to be sure of, and the life may have been taken by then.
      rally.views = rally.views.filter(({ frame }) => frame < rally.to);
      break;
    }
    rally.to = trial.frame;
    rally.hasStalled = isStalled;
    if (isOut(trial, side)) rally.missedBy = side;
    if (isStalled || rally.missedBy) break;

    if (isFlying(step) && step.x !== 0 && headingOf(step.x) === side) lastAdvance = trial.frame;
    else if (hasTurnedBack(trial, lastAdvance, side)) {
      [side, lastAdvance, rally.lastViews] = [headingOf(step?.x ?? 0), trial.frame, []];
      returns++;
    }
    const isClear =
      gapToFace(trial, trial.frame, 'left') > 100 && gapToFace(trial, trial.frame, 'right') > 100;
    if (isClear && returns >= mostReturns) break;
    if ((trial.frame - rally.from) % FRAMES_BETWEEN_VIEWS === FIRST_VIEW)
      rally.views.push(trial.view());
  }
  pilot.letGo();
}

function isOut({ now: { ball }, canvas }: Trial, side: Side): boolean {
  return !!ball && fromEdge(ball.x, side, canvas) < -reachOf(ball);
}

function hasStalled(trial: Trial, from: number): boolean {
  if (trial.frame < from + STALLED_FRAMES) return false;
  const places = trial.sights.slice(-STALLED_FRAMES + 1).flatMap(({ ball }) => ball?.x ?? []);
  return Math.max(...places) - Math.min(...places) < LEAST_HEADWAY;
}

/** Whether the ball has just vanished, or jumped in a way that no bounce explains. */
function wasTakenAway(trial: Trial, lastAdvance: number, side: Side): boolean {
  const step = stepAt(trial, trial.frame);
  const { ball, [side]: paddle } = trial.sights[lastAdvance];
  if (!step || !ball) return true;
  const pace = stepAt(trial, lastAdvance) ?? step;
  const isLevel = !!paddle && clearanceOf(ball.y, paddle) <= 2 * reachOf(ball);
  const longest = isLevel ? LONGEST_REBOUND : 2 * Math.abs(pace.x) + 1;
  const isOnItsWay = headingOf(step.x) === side && Math.abs(step.x) <= longest;
  return (
    !isOnItsWay &&
    (Math.abs(step.x) > longest || Math.abs(step.y) > Math.abs(pace.y) + LONGEST_REBOUND)
  );
}

/** Whether the ball has made a few steps in a row away from `side`. */
function hasTurnedBack(trial: Trial, lastAdvance: number, side: Side): boolean {
  const steps = [0, 1, 2].map((back) => stepAt(trial, trial.frame - back));
  const isAway = steps.every(
    (step) => isFlying(step) && step.x !== 0 && headingOf(step.x) !== side,
  );
  return trial.frame > lastAdvance + 2 && isAway;
}
