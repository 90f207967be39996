import { isPlainMiss, type Game, type Miss } from '../oldPlaying/game';
import type { Play } from '../oldPlaying/observe';
import type { Rally } from '../oldPlaying/rally';
import { isFlying } from '../oldPlaying/serving';
import { clearanceOf, faceOf } from '../oldSeeing/paddles';
import {
  fromEdge,
  halfOf,
  headingOf,
  opposite,
  pathOf,
  PLAYER,
  SIDES,
  stepAt,
  type Side,
} from '../oldSeeing/sight';
import { keepOldSpeed } from './chance';
import { about, keyName, type Failure, type Verdict } from './verdict';

const WAITS = 'After a miss, play waits for c.';
const SERVES = 'Both c and C serve from beside the paddle that missed, toward the other player.';
const NEAR_PADDLE = 60;
/** A serve has got away once it is this much further in. */
const GOT_AWAY = 40;

/** Row 9: going on after a miss. */
export function judgeContinue(
  verdict: Verdict,
  { games, disturbedBy, remembersEarlyServe }: Play,
): void {
  const misses = games.flatMap(missesWithLivesLeft).filter(isPlainMiss);
  if (misses.length === 0) return verdict.cannotTell(whyNoServe(games));

  const tried: { side: Side; key: string; served?: Rally; missed: Rally }[] = [];
  for (const miss of misses) {
    const { side, didNotWait, tries, rally } = miss;
    if (didNotWait && cameFromBehind(miss)) continue;
    verdict.check(
      WAITS,
      didNotWait && { seen: 'The ball came back into play with no key pressed.', at: didNotWait },
    );
    for (const { key, served, after } of tries.filter((one) => one.key.toLowerCase() === 'c')) {
      const wrong = served
        ? wrongServe(served, side)
        : { seen: 'did not serve the ball.', at: after };
      verdict.check(
        SERVES,
        wrong && { ...wrong, seen: `After ${PLAYER[side]} missed, ${keyName(key)} ${wrong.seen}` },
      );
      tried.push({ side, key, served, missed: rally });
    }
  }
  if (!['c', 'C'].every((key) => tried.some((one) => one.key === key))) {
    verdict.cannotTell('The judge could not try both c and C.');
  }
  for (const side of SIDES) {
    if (!verdict.hasFailed && !tried.some((one) => one.side === side))
      verdict.couldNotTry(`c after a miss by ${PLAYER[side]}`);
  }
  if (verdict.hasFailed || tried.length === 0) return;

  const rallies = games.flatMap((game) => game.rallies);
  const serves = tried.map(({ served, missed }) => ({
    serve: served,
    earlier: rallies.filter(({ film, from }) => film === missed.film && from <= missed.from),
  }));
  if (keepOldSpeed(serves)) {
    verdict.note('A serve by c has no new y-velocity.', true);
  }
  if (tried.some(({ served, side }) => served && !isLevel(served, side))) {
    verdict.note('A serve by c does not start level with the paddle.', true);
  }
  if (disturbedBy.c) verdict.note('Pressing c during a rally disturbs the ball.', false);
  else if (remembersEarlyServe)
    verdict.note(
      'A c pressed during a rally is remembered, and serves after the next miss.',
      false,
    );
}

/** The misses after which `c` should serve. The last of a finished game is not one. */
function missesWithLivesLeft({ misses, outcome }: Game): Miss[] {
  const hasFinished = outcome === 'over' || outcome === 'endless';
  return (hasFinished ? misses.slice(0, -1) : misses).filter(
    ({ didNotWait, tries }) => didNotWait ?? tries.length > 0,
  );
}

function wrongServe(served: Rally, side: Side): Failure | undefined {
  const { film, from, opening } = served;
  const { ball, [side]: paddle } = film.sights[from];
  const step = stepAt(film, from + 1);
  if (!ball || !step) return undefined;
  const fail = (seen: string): Failure => ({ seen, at: opening });

  // The ball has already made a step by the time that it is first drawn.
  const depth = fromEdge(ball.x, side, film.canvas);
  const gap = depth - faceOf(paddle, side, film.canvas) - Math.abs(step.x);
  if (gap > NEAR_PADDLE) {
    const isOtherEnd = halfOf(ball, film.canvas) !== side && depth > 0.75 * film.canvas.width;
    return fail(
      isOtherEnd
        ? `served from ${PLAYER[opposite(side)]}'s side.`
        : `served from ${about(gap)} px in front of the paddle.`,
    );
  }
  if (step.x === 0 || headingOf(step.x) === side)
    return fail('did not send the ball toward the other player.');
  const furthest = Math.max(...pathOf(served).map(({ x }) => fromEdge(x, side, film.canvas)));
  const wasPlayedOut = served.hasStalled || served.missedBy;
  return wasPlayedOut && furthest < depth + GOT_AWAY
    ? fail('served a ball that never got away from the paddle.')
    : undefined;
}

/** A ball that flies on out of sight can be knocked back by the far side of a paddle. That is no serve. */
function cameFromBehind({ rally: { film, to }, next, side }: Miss): boolean {
  if (!next) return false;
  let isLevel = false;
  for (let frame = to + 1; frame <= next.from; frame++) {
    const [step, { ball, [side]: paddle }] = [stepAt(film, frame), film.sights[frame - 1]];
    if (!isFlying(step) || Math.abs(step.x) > 2 * Math.abs(stepAt(film, to)?.x ?? 0)) return false;
    if (headingOf(step.x) === side) continue;
    isLevel ||= !!ball && !!paddle && clearanceOf(ball.y, paddle) <= ball.size;
    return isLevel;
  }
  return false;
}

function isLevel({ film, from }: Rally, side: Side): boolean {
  const { ball, [side]: paddle } = film.sights[from];
  return !ball || !paddle || clearanceOf(ball.y, paddle) <= ball.size;
}

function whyNoServe(games: Game[]): string {
  if (games.some(({ outcome, misses }) => outcome === 'over' && misses.length === 1)) {
    return 'The game ended at the first miss, so there was nothing to continue.';
  }
  return 'The ball never simply went out, so there was nothing to continue.';
}
