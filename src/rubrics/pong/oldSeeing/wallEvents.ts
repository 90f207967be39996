import { maxBy, range } from 'es-toolkit';
import { HANDOUT } from '../handout';
import { reachOf } from './ballLook';
import { isSameSpeed, legsOf, turnsIn, type Leg } from './flight';
import { isAtAnEnd } from './meetings';
import { pathOf, stepAt, type Clip, type Film, type Instant } from './sight';

/** A bounce may take a few odd steps, where a sketch clamps the ball. More than this is sticking. */
const LONGEST_BOUNCE = 4;
/** A ball whose centre is this far out of the canvas, beyond one step, has left it. */
const GONE = 25;
/** Where a ball that stops or shivers is counted as stuck to a wall. */
const WALL_ZONE = 90;
/** A turn in x this near either end is a paddle's doing, even beside a wall. */
const PADDLE_ZONE = 120;

interface AtWall extends Instant {
  wall: 'top' | 'bottom';
  y: number;
}

export type WallEvent = AtWall &
  (
    | { kind: 'turned'; before: Leg; after: Leg; extraReach: number }
    | { kind: 'stuck'; since: number }
    | { kind: 'left' }
  );

/** Each time that the ball's flight changed away from the paddles, up to the first that went wrong. */
export function wallEventsIn(rally: Clip): WallEvent[] {
  const { film } = rally;
  const legs = legsOf(rally);
  const events: WallEvent[] = [];
  for (let i = 0; i <= legs.length; i++) {
    const [before, after]: (Leg | undefined)[] = [legs[i - 1], legs[i]];
    const between = { film, from: before?.to ?? rally.from, to: after?.from ?? rally.to };
    const event = eventIn(between, before, after);
    const exit = after && exitIn(after);
    events.push(...[event, exit].filter((one) => one !== undefined));
    if (event?.kind === 'stuck' || exit) break;
  }
  return events;
}

function eventIn(between: Clip, before?: Leg, after?: Leg): WallEvent | undefined {
  const { film, from, to } = between;
  const inCourt = range(from, to + 1).filter(
    (frame) => film.sights[frame].ball && !isAtAnEnd(film, frame),
  );
  if (inCourt.length === 0) return undefined;
  const place = placeAt(film, inCourt[Math.min(LONGEST_BOUNCE, inCourt.length - 1)]);
  const isNearWall = Math.min(place.y, film.canvas.height - place.y) <= WALL_ZONE;

  if (inCourt.length > LONGEST_BOUNCE + 1) {
    // A ball that halts in open court has been paused by something other than a wall.
    const isHalted = !stepAt(film, place.frame)?.x;
    return isNearWall || !isHalted ? { ...place, kind: 'stuck', since: from } : undefined;
  }
  if (!before || !after || inCourt.length <= to - from) return undefined;
  const { x = 0 } = film.sights[from].ball ?? {};
  if (turnsIn(before, after, 'x') && Math.min(x, film.canvas.width - x) <= PADDLE_ZONE) return;
  if (!turnsIn(before, after, 'y') && (turnsIn(before, after, 'x') || isUnchanged(before, after))) {
    const hasWrapped =
      Math.abs(placeAt(film, to).y - placeAt(film, from).y) > film.canvas.height / 2;
    return hasWrapped ? { ...placeAt(film, from), kind: 'left' } : undefined;
  }

  const furthest = maxBy(inCourt, (frame) => placeAt(film, frame).y * before.velocity.y) ?? from;
  const extraReach = 2 * reachOf(pathOf(between)[0]) - HANDOUT.ballSize;
  const wall = before.velocity.y < 0 ? 'top' : 'bottom';
  return { ...placeAt(film, furthest), wall, kind: 'turned', before, after, extraReach };
}

function exitIn({ film, from, to, velocity }: Leg): WallEvent | undefined {
  const margin = GONE + Math.abs(velocity.y);
  const frame = range(from, to + 1).find((at) => {
    const { y } = placeAt(film, at);
    return (y < -margin || y > film.canvas.height + margin) && !isAtAnEnd(film, at);
  });
  return frame === undefined ? undefined : { ...placeAt(film, frame), kind: 'left' };
}

function isUnchanged(before: Leg, after: Leg): boolean {
  return isSameSpeed(before, after, 'x') && isSameSpeed(before, after, 'y');
}

function placeAt(film: Film, frame: number): AtWall {
  const y = film.sights[frame].ball?.y ?? 0;
  return { film, frame, y, wall: y < film.canvas.height / 2 ? 'top' : 'bottom' };
}
