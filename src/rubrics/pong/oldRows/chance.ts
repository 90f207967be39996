import { uniq } from 'es-toolkit';
import type { Clip } from '../oldSeeing/sight';
import { legsOf } from '../oldSeeing/flight';

/** There are only a few whole-number speeds, so it takes this many repeats to rule out luck. */
const FEWEST_WHOLE_REPEATS = 4;
const SAME_SPEED = 0.01;

export interface LaterServe {
  serve?: Clip;
  /** The game's flights before it. It may have kept the speed of the first or the last. */
  earlier: Clip[];
}

/** Whether every one of these serves kept an earlier y-speed, more often than luck could explain. */
export function keepOldSpeed(serves: LaterServe[]): boolean {
  const isRepeat = ({ serve, earlier }: LaterServe): boolean =>
    [earlier[0], earlier.at(-1)].some(
      (flight) => Math.abs(speedOf(flight) - speedOf(serve)) < SAME_SPEED,
    );
  if (serves.length < 2 || !serves.every(isRepeat)) return false;
  if (serves.some(({ serve }) => !Number.isInteger(speedOf(serve)))) return true;

  // Two games on one seed draw the same numbers, and so count once.
  const draws = serves.map(({ serve, earlier }) => `${serve?.film.seed} ${earlier.length}`);
  return uniq(draws).length >= FEWEST_WHOLE_REPEATS;
}

function speedOf(flight?: Clip): number {
  return Math.abs((flight && legsOf(flight)[0]?.velocity.y) ?? NaN);
}
