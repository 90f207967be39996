import { uniq } from 'es-toolkit';
import { HANDOUT } from '../handout';
import { courtOf } from '../oldPlaying/game';
import type { Play } from '../oldPlaying/observe';
import { meetingsOf, type Rally } from '../oldPlaying/rally';
import { findBorders, type Borders } from '../oldSeeing/borders';
import { isSameSpeed, legsOf, type Leg } from '../oldSeeing/flight';
import { headingOf, type Clip } from '../oldSeeing/sight';
import { wallEventsIn, type WallEvent } from '../oldSeeing/wallEvents';
import { about, type Failure, type Verdict } from './verdict';

const SPEED_LEEWAY = 0.1;
/** A ball may turn when its centre is a diameter from the wall, or when it has sunk right in. */
const EARLIEST_TURN = 22;
const LATEST_TURN = 12;
/** A ball that sticks this soon after a serve was put into the wall by the serve. */
const FRAMES_OF_SERVE = 8;

/** Row 1: the ball's speed, and its bounces at the top and bottom. */
export function judgeWalls(verdict: Verdict, { serves, resets, games }: Play): void {
  const rallies = games.flatMap((game) => game.rallies);
  const SPEED = 'Once started, the ball moves 4 px a frame in x and 3 to 10 px in y.';
  for (const { flight, ...at } of serves) {
    verdict.check(SPEED, flight ? wrongSpeed(flight) : { seen: 'The ball did not move.', at });
  }
  for (const { restart, settled } of resets) {
    const { ball } = settled.film.sights[settled.frame];
    const wasAtRest = ball?.x === settled.film.sights[settled.frame - 1].ball?.x;
    if (restart && wasAtRest && !hasSpedUp(rallies, restart))
      verdict.check(SPEED, wrongSpeed(restart));
  }
  for (const rally of rallies) {
    if (!rally.isFirst && !hasSpedUp(rallies, rally)) verdict.check(SPEED, wrongSpeed(rally));
  }

  const events = games.flatMap((game) => {
    const borders = findBorders(courtOf(game).picture);
    return game.rallies.flatMap((rally) =>
      wallEventsIn(rally).map((event) => ({ event, rally, borders })),
    );
  });
  const leeway = dropsFractions(events.map(({ event }) => event)) ? 1 : 0;
  for (const { event, rally, borders } of events) {
    if (event.kind === 'stuck' && !rally.isFirst && event.since <= rally.from + FRAMES_OF_SERVE) {
      verdict.note('A ball that is served right beside a wall can stick in it.', false);
    } else {
      const expected = `At the ${event.wall} the ball turns back at the same speed.`;
      verdict.check(expected, wrongBounce(event, borders, leeway));
    }
  }
  for (const wall of ['top', 'bottom']) {
    if (!events.some(({ event }) => event.wall === wall))
      verdict.cannotTell(`The ball never got to the ${wall}.`);
  }

  const drifting = rallies.flatMap(legsOf).find(({ drift }) => drift > SPEED_LEEWAY);
  if (drifting) {
    const seen = `Its speed changed by ${about(drifting.drift)} px a frame in open court.`;
    verdict.check('Between bounces the ball keeps a steady speed.', { seen, at: endOf(drifting) });
  }
  const headings = uniq(serves.flatMap(({ velocity }) => (velocity ? headingOf(velocity.x) : [])));
  if (headings.length === 1)
    verdict.note(`The first serve always goes to the ${headings[0]}.`, true);
}

function wrongSpeed(flight: Clip): Failure | undefined {
  const [leg] = legsOf(flight);
  if (!leg || leg.from > flight.from + FRAMES_OF_SERVE) return undefined;
  const [x, y] = [Math.abs(leg.velocity.x), Math.abs(leg.velocity.y)];
  const { least, most } = HANDOUT.speedY;
  const leeway = Math.min(leg.doubt, 2 * SPEED_LEEWAY);
  if (Math.abs(x - HANDOUT.speedX) <= SPEED_LEEWAY && y >= least - leeway && y <= most + leeway)
    return;
  return { seen: `It moved ${about(x)} px a frame in x and ${about(y)} in y.`, at: endOf(leg) };
}

/** A serve may inherit a speed that a paddle changed, and that is row 2's fault. */
function hasSpedUp(rallies: Rally[], serve: Clip): boolean {
  return rallies
    .filter(({ film, from }) => film === serve.film && from < serve.from)
    .flatMap(meetingsOf)
    .some(
      ({ before, after }) =>
        before && after && !(isSameSpeed(before, after, 'x') && isSameSpeed(before, after, 'y')),
    );
}

function wrongBounce(event: WallEvent, borders: Borders, leeway: number): Failure | undefined {
  const fail = (seen: string): Failure => ({ seen, at: event });
  if (event.kind === 'left') return fail(`It went out through the ${event.wall}.`);
  if (event.kind === 'stuck') return fail(`It stuck at y = ${about(event.y)}, and did not fly on.`);

  const { before, after, wall, y } = event;
  if (before.velocity.x * after.velocity.x < 0) return fail('It turned back in x as well as in y.');
  if (!isSameSpeed(before, after, 'x') || !isSameSpeed(before, after, 'y', leeway)) {
    return fail(`Its velocity went from ${velocityOf(before)} to ${velocityOf(after)}.`);
  }
  const step = Math.abs(before.velocity.y);
  const isAtWall = borders[wall].some((edge) => {
    const inside = wall === 'top' ? y - edge : edge - y;
    return inside <= EARLIEST_TURN + event.extraReach + step && inside >= -LATEST_TURN - step;
  });
  return isAtWall
    ? undefined
    : fail(`It turned at y = ${about(y)}, where there is no edge or border.`);
}

/** Adding a float to an int drops the fraction, so that the ball rises 1 px a frame faster than it falls. */
function dropsFractions(events: WallEvent[]): boolean {
  const changes = events.flatMap((event) => {
    if (event.kind !== 'turned') return [];
    return event.before.velocity.y + event.after.velocity.y;
  });
  return changes.includes(-1) && changes.every((change) => change === -1 || Math.abs(change) < 0.5);
}

function velocityOf({ velocity }: Leg): string {
  return `(${about(velocity.x)}, ${about(velocity.y)})`;
}

function endOf({ film, to }: Clip): Failure['at'] {
  return { film, frame: to };
}
