import { range, sum } from 'es-toolkit';
import type { Instant, Side } from './sight';

export type Direction = 'up' | 'down';

export const DIRECTIONS: readonly Direction[] = ['up', 'down'];
/** A paddle may glide to a halt. It runs on if it is still near full speed after this many frames. */
const FRAMES_TO_SLOW = 4;
const NEAR_FULL_SPEED = 0.9;
/** A paddle that moves less than this has not been moved. */
export const LEAST_MOVE = 0.9;

/** A key was held, let go, and the paddles were watched until `frame`. */
export interface Press extends Instant {
  key: string;
  pressedAt: number;
  releasedAt: number;
}

/** What one paddle did during a press. */
export interface Effect {
  /** In px, downward. */
  travel: number;
  direction?: Direction;
  /** Its longest move in one frame. */
  stride: number;
  /** Whether it kept moving while the key was held, and did not take just one step. */
  isContinuous: boolean;
  runsOn: boolean;
  /** Whether it also moved sideways or changed its height. */
  isDistorted: boolean;
}

export function reverse(direction: Direction): Direction {
  return direction === 'up' ? 'down' : 'up';
}

export function effectOf({ film, pressedAt, releasedAt, frame }: Press, side: Side): Effect {
  const stepsIn = (from: number, to: number): number[] =>
    range(from, Math.max(from, to)).map((at) => {
      const [before, after] = [film.sights[at][side], film.sights[at + 1][side]];
      return before && after ? after.y - before.y : 0;
    });
  const steps = stepsIn(pressedAt, frame);
  const travel = sum(steps);
  const stride = Math.max(...steps.map(Math.abs));
  const [first, last] = [film.sights[pressedAt][side], film.sights[frame][side]];
  const distortion =
    first && last ? Math.abs(last.x - first.x) + Math.abs(last.height - first.height) : 0;
  return {
    travel,
    direction: Math.abs(travel) < LEAST_MOVE ? undefined : travel < 0 ? 'up' : 'down',
    stride,
    isContinuous: stepsIn(pressedAt, releasedAt).filter((step) => step !== 0).length > 1,
    runsOn: stepsIn(releasedAt + FRAMES_TO_SLOW, frame).some(
      (step) => step !== 0 && Math.abs(step) >= NEAR_FULL_SPEED * stride,
    ),
    isDistorted: distortion >= LEAST_MOVE,
  };
}
