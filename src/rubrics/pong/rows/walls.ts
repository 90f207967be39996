import { chunk, maxBy, range, uniq, uniqBy } from 'es-toolkit';
import { skip } from '../../../checks';
import { evidenceOf } from '../playing/game';
import { serve, servesItself } from '../playing/match';
import type { Pong } from '../pong';
import { SIDES } from '../seeing/court';
import {
  AXES,
  depthOf,
  gapOf,
  isByWall,
  legsOf,
  speedChange,
  turnsOf,
  type Velocity,
  type Sight,
} from '../seeing/flight';
import { speedsText, about } from '../words';

const STUCK_FRAMES = 20;
const TRIAL_SERVES = 3;
const MORE_GAMES = { ifUnknown: 2, ifSuspect: 8 };
const LONGEST_FIRST_RALLY = 130;

export function judgeWalls(pong: Pong): void {
  const rounds = pong.rounds();
  const firstServes = pong.firstServes();
  for (const { flight } of firstServes) judgeServe(pong, flight, 'the first serve');
  for (const { game, earlier } of rounds) {
    judgeServe(
      pong,
      game.flight,
      earlier ? 'a serve after a miss' : 'the first serve',
      earlier?.game.flight,
    );
  }
  const again = pong.restarted();
  if (again) judgeServe(pong, again.flight, 'the first serve after a reset', pong.served().flight);
  const { keys } = rounds[0];
  const more = firstServes.slice(0, moreGamesFor(pong)).map((served) => {
    const game = served.fork();
    game.reaches(() => !game.isFlying, LONGEST_FIRST_RALLY);
    return game;
  });
  for (const game of keys.length > 0 && rounds[0].after.isFlying ? more : []) {
    const pause = game.fork();
    if (pause.isFlying || servesItself(pause, pause.seconds(0.5))) continue;
    const after = serve({ pause, served: pong.served() }, keys);
    if (after.isFlying) judgeServe(pong, after.play(4).flight, 'a serve after a miss', game.flight);
  }

  const flights = [...rounds.map(({ game }) => game), ...more].map(({ flight }) => flight);
  if (flights.map((flight) => judgeFlight(pong, flight)).every((wasTried) => !wasTried)) {
    skip('The ball never came to the top or the bottom.', pong.served().evidence());
  }
  const first = firstServes.flatMap(({ flight }) => legsOf(flight)[0]?.first ?? []);
  pong.note(
    first.length >= 10 && uniq(first.map(({ x }) => x > 0)).length === 1,
    'The first serve always goes the same way.',
  );
}

/**
 * A match has few serves, so one that is only sometimes wrong needs more games. Serving again with
 * other random numbers is far quicker, and shows whether they are worth playing.
 */
function moreGamesFor(pong: Pong): number {
  const continued = pong.rounds().filter(({ keys, after }) => keys.length > 0 && after.isFlying);
  let isVaried = false;
  for (const [turn, round] of uniqBy(continued, ({ missedBy }) => missedBy).entries()) {
    const serves = range(TRIAL_SERVES).flatMap((index) => {
      const pause = round.pause.fork();
      pause.act((sketch) => sketch.reseed(pong.otherSeed(turn * TRIAL_SERVES + index)));
      const after = serve({ ...round, pause }, round.keys);
      return after.isFlying ? (legsOf(after.play(4).flight)[0]?.first ?? []) : [];
    });
    if (serves.some((first) => serveFaultOf(pong, first, round.game.flight)))
      return MORE_GAMES.ifSuspect;
    isVaried ||= uniqBy(serves, ({ y }) => Math.abs(Math.round(y))).length > 1;
  }
  return isVaried ? 0 : MORE_GAMES.ifUnknown;
}

function judgeServe(pong: Pong, flight: Sight[], which: string, earlier: Sight[] = []): void {
  const [leg] = legsOf(flight);
  if (!leg) return;
  pong.check(
    `At ${which}, the ball moves ${speedsText(pong.rules.speeds)}.`,
    serveFaultOf(pong, leg.first, earlier),
    () => evidenceOf(flight, leg.sights[leg.sights.length - 1]),
  );
}

function serveFaultOf(pong: Pong, first: Velocity, earlier: Sight[]): string | undefined {
  const { speeds } = pong.rules;
  const isWrong = (axis: 'x' | 'y'): boolean => {
    const [least, most] = axis === 'x' ? [speeds.x, speeds.x] : speeds.y;
    return Math.abs(first[axis]) < least - first.blur || Math.abs(first[axis]) > most + first.blur;
  };
  // A speed that a bounce changed, and the serve only kept, has been charged for already.
  const isKept = (axis: 'x' | 'y'): boolean =>
    Math.abs(Math.abs(legsOf(earlier).at(-1)?.last[axis] ?? NaN) - Math.abs(first[axis])) <=
    first.blur;
  const axis = AXES.find((axis) => isWrong(axis) && !isKept(axis));
  return axis && `It moved ${about(Math.abs(first[axis]))} px a frame in ${axis}.`;
}

/** Says whether the flight put a wall to the test. */
function judgeFlight(pong: Pong, whole: Sight[]): boolean {
  let wasTried = false;
  const check = (sight: Sight, wrong?: string | false): void => {
    const wall = (sight.ball?.y ?? 0) < sight.picture.picture.height / 2 ? 'top' : 'bottom';
    pong.check(
      `At the ${wall}, the ball turns back at the same speed.`,
      wrong && wrong.replace('WALL', wall),
      () => evidenceOf(flight, sight),
    );
    wasTried = true;
  };
  const isOut = (sight: Sight, i: number): boolean => {
    const { ball, step, picture } = sight;
    const hasWrapped =
      Math.abs((ball?.y ?? NaN) - (whole[i + 1]?.ball?.y ?? NaN)) > picture.picture.height / 2;
    const isGone = depthOf(sight) < -(ball?.height ?? 0) / 2 - 2 * Math.abs(step?.y ?? 0);
    return (
      SIDES.every((side) => gapOf(sight, side) > 0) && !sight.isShaken && (isGone || hasWrapped)
    );
  };
  const out = whole.findIndex(isOut);
  const flight = out < 0 ? whole : whole.slice(0, out + 1);
  if (out >= 0) check(flight[out], 'It went out through the WALL.');

  const stuck = chunk(flight, STUCK_FRAMES).find(
    (sights) => sights.length === STUCK_FRAMES && isStuck(sights),
  );
  if (stuck && !isByWall(flight[0]))
    check(stuck[STUCK_FRAMES - 1], 'It stuck to the WALL, and slid along it.');
  pong.note(stuck && isByWall(flight[0]), 'A serve beside a wall sticks in it.', false);

  const steady = (change: string | undefined, sight: Sight): void =>
    pong.check(
      'In open play the ball keeps its speed.',
      change && `With nothing in its way, ${change}.`,
      () => evidenceOf(flight, sight),
    );
  for (const { first, last, sights } of legsOf(flight))
    steady(speedChange(first, last), sights[sights.length - 1]);
  for (const { before, after, sights, flips, shown, isAtWall, isAtPaddle } of turnsOf(flight)) {
    const change = speedChange(before, after);
    if (isAtPaddle || (flips.x && !(flips.y && isAtWall))) continue;
    if (!flips.y && !isAtWall) steady(change, shown);
    else if (!isAtWall)
      check(
        shown,
        `It turned back ${about(depthOf(maxBy(sights, (sight) => -depthOf(sight)) ?? shown))} px from the WALL.`,
      );
    else
      check(
        shown,
        flips.x ? 'At the WALL it turned back in x as well.' : change && `At the WALL, ${change}.`,
      );
  }
  return wasTried;
}

/** The ball moves on in x, but only shivers in y. */
function isStuck(sights: Sight[]): boolean {
  const depths = sights.map(depthOf);
  const longestStep = Math.max(...sights.map(({ step }) => Math.abs(step?.y ?? 0)));
  const movesOn = sights.every(
    (sight) =>
      isByWall(sight) && !sight.isShaken && (sight.step?.x ?? 0) * (sights[0].step?.x ?? 0) > 0,
  );
  return movesOn && Math.max(...depths) - Math.min(...depths) <= 2 * longestStep;
}
