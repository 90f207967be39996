import { range } from 'es-toolkit';
import { reachOf } from './ballLook';
import { legsOf, type Leg } from './flight';
import { clearanceOf, faceOf } from './paddles';
import {
  fromEdge,
  headingOf,
  stepAt,
  type Clip,
  type Film,
  type Instant,
  type Side,
} from './sight';

/** The ball is at a paddle's end of the court when its edge is this near the line of the face. */
export const NEAR_FACE = 30;
/** The ball is well clear when its edge is this far from the paddle's tip. */
export const WELL_CLEAR = 20;
/** The ball is on the face when its centre is this far inside the tips. */
const INSIDE_TIPS = 3;
/** The face is met by the time that the ball's centre has sunk this far in. */
const SUNK_IN = 4;

/** One visit of the ball to a paddle's end of the court. Its frame is the furthest point. */
export interface Meeting extends Instant {
  side: Side;
  /** `tip` is anything in doubt: near a tip, or level with the paddle only when behind it. */
  where: 'face' | 'above' | 'below' | 'tip';
  /** Where on the paddle: from 0 at its top to 1 at its bottom. */
  share: number;
  /** How many times the ball changed direction in x. */
  turns: number;
  /** Whether it got back into the court. */
  returned: boolean;
  /** Whether its centre went past the paddle's face. */
  wentBehind: boolean;
  before?: Leg;
  after?: Leg;
}

/** How far the ball's edge is in front of a paddle's face. */
export function gapToFace(film: Film, frame: number, side: Side): number {
  const { ball, [side]: paddle } = film.sights[frame];
  if (!ball) return Infinity;
  return fromEdge(ball.x, side, film.canvas) - reachOf(ball) - faceOf(paddle, side, film.canvas);
}

export function isAtAnEnd(film: Film, frame: number): boolean {
  return Math.min(gapToFace(film, frame, 'left'), gapToFace(film, frame, 'right')) <= NEAR_FACE;
}

/** The visits that began in a rally. The last, if unfinished, counts only where `isPlayedOut`. */
export function meetingsIn(rally: Clip, isPlayedOut: boolean): Meeting[] {
  const { film, to } = rally;
  const legs = legsOf(rally);
  const meetings: Meeting[] = [];
  for (let from = rally.from + 1; from <= to; from++) {
    const step = stepAt(film, from);
    if (!step || !isAtAnEnd(film, from) || isAtAnEnd(film, from - 1)) continue;
    const side = headingOf(step.x);
    let end = from;
    while (end < to && gapToFace(film, end + 1, side) <= NEAR_FACE) end++;
    if (end < to || isPlayedOut)
      meetings.push(describe({ film, from, to: end }, side, legs, end < to));
  }
  return meetings;
}

function describe({ film, from, to }: Clip, side: Side, legs: Leg[], returned: boolean): Meeting {
  const frames = range(from, to + 1);
  const headings = [...frames, to + 1]
    .slice(0, returned ? undefined : -1)
    .map((frame) => ({ frame, x: stepAt(film, frame)?.x ?? 0 }))
    .filter(({ x }) => x !== 0);
  const turns = headings.filter(({ x }, i) => i > 0 && x * headings[i - 1].x < 0);
  const frame = turns.length > 0 ? turns[0].frame - 1 : to;
  const { ball, [side]: paddle } = film.sights[frame];
  const reach = ball ? reachOf(ball) : 0;

  // A sketch may test for a hit anywhere from first touch to the ball's centre sinking in.
  const gaps = (at: number): number => gapToFace(film, at, side);
  const touching = frames.filter(
    (at) => at <= frame && gaps(at) <= SUNK_IN && gaps(at) >= -reach - SUNK_IN,
  );
  const deciding =
    turns.length > 0 ? [frame - 1, frame, frame + 1] : touching.length > 0 ? touching : [frame];
  return {
    film,
    frame,
    side,
    where: whereOf(
      film,
      side,
      deciding,
      turns.length > 0 && gaps(frame) < -reach - 2 * SUNK_IN ? touching : [],
    ),
    share: ball && paddle ? (ball.y - paddle.y) / paddle.height : 0,
    turns: turns.length,
    returned,
    wentBehind: frames.some((at) => gaps(at) < -reach),
    before: legs.findLast((leg) => leg.from < frame && headingOf(leg.velocity.x) === side),
    after: legs.find((leg) => leg.to > frame && headingOf(leg.velocity.x) !== side),
  };
}

/** `earlier` are the frames in which a ball that turned late had passed the line of the face. */
function whereOf(film: Film, side: Side, deciding: number[], earlier: number[]): Meeting['where'] {
  const places = [...earlier, ...deciding].map((frame) => {
    const { ball, [side]: paddle } = film.sights[frame];
    if (!ball || !paddle) return 'tip';
    const clearance = clearanceOf(ball.y, paddle);
    if (clearance <= -INSIDE_TIPS) return 'face';
    if (clearance < reachOf(ball) + WELL_CLEAR) return 'tip';
    return ball.y < paddle.y ? 'above' : 'below';
  });
  return places.every((place) => place === places[0]) ? places[0] : 'tip';
}
