import { HANDOUT } from '../handout';
import type { Play } from '../oldPlaying/observe';
import { meetingsOf, type Rally } from '../oldPlaying/rally';
import { isSameSpeed, legsOf, turnsIn } from '../oldSeeing/flight';
import { gapToFace, isAtAnEnd, type Meeting } from '../oldSeeing/meetings';
import { headingOf, pathOf, SIDES, type Side } from '../oldSeeing/sight';
import { about, type Failure, type Verdict } from './verdict';

/** A y-speed that changes this near the top or bottom may have been changed by the wall. */
const CORNER = 95;
/** Between two legs of one bounce there are at most this many frames. */
const LONGEST_BOUNCE = 4;

/** Row 2: the ball comes off a paddle's face, and goes out when it is missed. */
export function judgePaddleBounce(verdict: Verdict, { games, look }: Play): void {
  const rallies = games.flatMap((game) => game.rallies);
  const meetings = rallies.flatMap(meetingsOf);
  const returns = (side: Side): string =>
    `A ball that meets the ${side} paddle's face turns back once, at the same speed.`;

  for (const rally of rallies) {
    for (const [side, failure] of earlyTurnsIn(rally)) verdict.check(returns(side), failure);
  }
  for (const meeting of meetings) {
    const { side, where, turns, returned, wentBehind, before, after } = meeting;
    // A ball that is too fast can jump through a sound paddle, and its speed is judged elsewhere.
    const isTooFast = Math.abs(before?.velocity.x ?? 0) > 2 * HANDOUT.speedX;
    // From a corner the ball retraces its path, and one of no fixed size is then lost in its trail.
    const mayBeLost = look.changesSize && isInCorner(meeting);
    if (where === 'face' && (returned || !(isTooFast || mayBeLost)))
      verdict.check(returns(side), wrongReturn(meeting));
    if (where === 'above' || where === 'below') {
      const seen = `It turned back although it passed ${where} the paddle.`;
      verdict.check(
        `A ball well clear of the ${side} paddle goes out.`,
        turns > 0 ? { seen, at: meeting } : undefined,
      );
    }
    if (where === 'tip' && turns > 0 && (turns > 1 || !returned || wentBehind)) {
      verdict.note("The ball behaves oddly at a paddle's tip, or behind it.", false);
    }
    if (
      where === 'face' &&
      before &&
      after &&
      !isInCorner(meeting) &&
      turnsIn(before, after, 'y')
    ) {
      verdict.note('A paddle turns the ball back in y as well as in x.', false);
    }
  }

  for (const side of SIDES) {
    const places = meetings.filter((meeting) => meeting.side === side).map(({ where }) => where);
    if (!places.includes('face'))
      verdict.cannotTell(`The judge could not get the ${side} paddle to the ball.`);
    if (!places.includes('above') && !places.includes('below')) {
      verdict.cannotTell(`The judge could not get the ${side} paddle clear of the ball.`);
    }
  }
}

function wrongReturn(meeting: Meeting): Failure | undefined {
  const { side, turns, returned, wentBehind, before, after } = meeting;
  const fail = (seen: string): Failure => ({ seen, at: meeting });
  if (turns === 0)
    return fail(
      wentBehind ? `It went through the ${side} paddle.` : 'It did not come back off the paddle.',
    );
  if (turns > 1) return fail(`It changed direction ${turns} times at the paddle.`);
  if (!returned) return fail('It did not come back off the paddle.');
  if (!before || !after) return undefined;

  // Dropping a float's fraction into an int makes a ball 1 px a frame faster one way than the other.
  const leeway = turnsIn(before, after, 'y') && Number.isInteger(before.velocity.y) ? 1 : 0;
  const axis = (['x', 'y'] as const).find((along) =>
    along === 'x' ? !isSameSpeed(before, after, 'x') : !isSameSpeed(before, after, 'y', leeway),
  );
  if (!axis || (isInCorner(meeting) && (turnsIn(before, after, 'y') || after.from - before.to > 1)))
    return;
  const [was, is] = [before, after].map(({ velocity }) => about(Math.abs(velocity[axis])));
  return fail(`Its speed in ${axis} went from ${was} to ${is} px a frame.`);
}

function isInCorner({ film, frame }: Meeting): boolean {
  const path = pathOf({ film, from: frame - LONGEST_BOUNCE, to: frame + LONGEST_BOUNCE });
  return path.some(({ y }) => Math.min(y, film.canvas.height - y) < CORNER);
}

/** Turns in x that came before the ball was anywhere near the paddle. */
function earlyTurnsIn(rally: Rally): [Side, Failure][] {
  const { film } = rally;
  return legsOf(rally).flatMap((after, i, legs): [Side, Failure][] => {
    const before = legs[i - 1];
    if (!before || !turnsIn(before, after, 'x') || turnsIn(before, after, 'y')) return [];
    if (isAtAnEnd(film, before.to) || after.from - before.to > LONGEST_BOUNCE) return [];
    const side = headingOf(before.velocity.x);
    const seen = `It turned back ${about(gapToFace(film, before.to, side))} px short of the paddle.`;
    return [[side, { seen, at: { film, frame: before.to } }]];
  });
}
