import { minBy, sortBy, uniqBy } from 'es-toolkit';
import { cannotTell, skip } from '../../../checks';
import { evidenceOf, type Game } from '../playing/game';
import { meet, passageOf, type Approach } from '../playing/rally';
import { crashIn, type Pong } from '../pong';
import { halfOf, SIDES, type Side } from '../seeing/court';
import { clearanceOf, depthOf, gapOf, speedChange, turnsOf, type Sight } from '../seeing/flight';
import { about } from '../words';

/** In pixels: what the judge allows for its own aim. */
const LEEWAY = 8;
/** Above the ball, and below it. */
const WAYS = [-1, 1];

export function judgePaddleBounce(pong: Pong): void {
  const rounds = pong.rounds();
  const approaches = uniqBy(
    rounds.flatMap((round) => round.approaches),
    ({ arrival }) => arrival,
  );
  const tried = new Set<Side>();
  for (const { game, approaches: met } of rounds) {
    judgeOpenPlay(pong, game.flight);
    for (const { arrival, side } of met)
      if (judgeMeeting(pong, game, arrival.frame, side) === 'hit') tried.add(side);
  }
  for (const side of SIDES) {
    const reachable = approaches.filter(
      ({ side: to, arrival }) => to === side && depthOf(arrival) > 0,
    );
    for (const way of WAYS) {
      // A ball near a wall leaves no room for the paddle on that side, so the next best is tried.
      const leadsTo = (place: keyof Aims, outcome: Outcome, rank: typeof bluntnessOf): boolean =>
        sortBy(reachable, [(coming) => rank(coming, way)]).some((coming) => {
          const y = aimsAt(coming)?.[place](way);
          return y !== undefined && aim(pong, coming, y) === outcome;
        });
      if (leadsTo('atEnd', 'hit', bluntnessOf)) tried.add(side);
      leadsTo('clear', 'clear', travelOf);
    }
    pong.sketch.trial(`The ${side} paddle can be tried.`, () => {
      if (!pong.cast()[side])
        cannotTell(`The grader found no ${side} paddle.`, pong.served().evidence());
      if (!tried.has(side))
        skip(
          `The grader could not bring the ${side} paddle to the ball.`,
          pong.served().evidence(pong.served().now[side]),
        );
    });
  }
}

/** The flatter a ball comes, the nearer to an end it can be aimed. One that heads inward is best. */
function bluntnessOf(coming: Approach, way: number): number {
  const isInward = Math.sign(coming.arrival.step?.y ?? 0) === way;
  return passageOf(coming).spread / (isInward ? 2 : 1);
}

/** Any ball can be let by, and the less far the paddle has to go, the fewer frames that takes. */
function travelOf(coming: Approach, way: number): number {
  return Math.abs((aimsAt(coming)?.clear(way) ?? Infinity) - (coming.arrival[coming.side]?.y ?? 0));
}

/** Places for the paddle that meet the ball with an end of its face, or that just let it by. */
interface Aims {
  atEnd(way: number): number | undefined;
  clear(way: number): number | undefined;
}

function aimsAt(coming: Approach): Aims | undefined {
  const { ball, [coming.side]: paddle, picture } = coming.arrival;
  if (!ball || !paddle) return undefined;
  const { middle, spread } = passageOf(coming);
  const within = Math.max((paddle.height - spread) / 2 - LEEWAY, 0);
  const apart = (paddle.height + spread) / 2 + wellClear(coming.arrival) + LEEWAY;
  const edge = paddle.height / 2 - LEEWAY;
  const ifOnCanvas = (y: number): number | undefined =>
    y > edge && y < picture.picture.height - edge ? y : undefined;
  return {
    atEnd: (way) => ifOnCanvas(middle + way * within),
    clear: (way) => ifOnCanvas(middle + way * apart),
  };
}

function aim(pong: Pong, coming: Approach, y: number): Outcome {
  const { arrival, side, saves } = coming;
  const tryFrom = (from: Approach): Outcome =>
    judgeMeeting(pong, meet(from, pong.players(), y), arrival.frame, side, from !== coming);
  const outcome = tryFrom(coming);
  return outcome === 'too late' ? tryFrom({ ...coming, saves: saves.slice(0, 1) }) : outcome;
}

function wellClear({ ball }: Sight): number {
  return 1.5 * (ball?.width ?? 0);
}

type Outcome = 'hit' | 'clear' | 'no hit' | 'too late';

/**
 * Judges by where the paddle really was. What is drawn may lag behind the game, so a paddle that
 * has only just got there proves no fault, unless it could not have come sooner.
 */
function judgeMeeting(
  pong: Pong,
  game: Game,
  frame: number,
  side: Side,
  isEarliest = false,
): Outcome {
  const { flight } = game;
  const rest = flight.filter((sight) => sight.frame >= frame);
  const arrival = rest[0];
  const [ball, paddle] = [arrival?.ball, arrival?.[side]];
  if (!ball || !paddle) return 'no hit';
  const earlier = flight.find((sight) => sight.frame >= frame - pong.rules.trailLength)?.[side];
  const isLate = !isEarliest && Math.abs((earlier?.y ?? paddle.y) - paddle.y) > LEEWAY;
  const away = rest.findIndex((sight) => gapOf(sight, side) > 3 * ball.width);
  const meeting = away < 0 ? rest : rest.slice(0, away);
  const turn = turnsOf(flight).find(
    ({ flips, shown }) =>
      flips.x && shown.frame > frame && halfOf(shown.ball ?? ball, shown.picture) === side,
  );
  const deepest = minBy(meeting, (sight) => gapOf(sight, side)) ?? arrival;
  const inward = meeting.filter((sight) => sight.frame <= deepest.frame && sight.ball);
  const atFace = inward
    .filter((sight) => sight === deepest || gapOf(sight, side) <= ball.width / 2)
    .filter((sight) => gapOf(sight, side) >= -paddle.width / 2);
  const isHit = atFace.length > 0 && atFace.every((sight) => clearanceOf(sight, side) < 0);

  if (inward.every((sight) => clearanceOf(sight, side) > wellClear(sight))) {
    if (turn && isLate) return 'too late';
    const seen = `It was ${about(clearanceOf(deepest, side))} px clear of the paddle, and still came back.`;
    pong.check(`A ball that is well clear of the ${side} paddle goes out.`, turn && seen, () =>
      evidenceOf(flight, turn?.shown ?? deepest, side),
    );
    return 'clear';
  }
  if (isHit) {
    const flips = meeting.filter(
      ({ step, isShaken }, i) =>
        !isShaken &&
        !meeting[i - 1]?.isShaken &&
        (step?.x ?? 0) * (meeting[i - 1]?.step?.x ?? 0) < 0,
    );
    const isAtCorner = turn?.isAtWall && turn.flips.y;
    const change = turn && !isAtCorner && speedChange(turn.before, turn.after);
    const through = gapOf(deepest, side) < -paddle.width / 2 && 'It went through the paddle.';
    const slides = meeting.filter(({ step }) => step?.x === 0 && step.y !== 0).length > 3;
    const wrong = slides
      ? 'It stuck to the paddle.'
      : flips.length > 2
        ? 'It turned back and forth inside the paddle.'
        : turn
          ? change && `At the paddle, ${change}.`
          : (crashIn(game) ?? through);
    if (!turn && !wrong) return 'no hit';
    if (!turn && isLate) return 'too late';
    pong.check(
      `A ball that meets the ${side} paddle's face turns back once, at the same speed.`,
      wrong,
      () => evidenceOf(flight, turn?.shown ?? atFace[atFace.length - 1], side),
    );
    pong.note(
      turn?.flips.y && !turn.isAtWall,
      'A paddle turns the ball up or down as well.',
      false,
    );
  } else {
    pong.note(
      turn && gapOf(deepest, side) < 0,
      "The ball bounces oddly at a paddle's tip, or behind it.",
      false,
    );
  }
  return isHit ? 'hit' : 'no hit';
}

/** A turn at a wall is the Walls row's business. */
function judgeOpenPlay(pong: Pong, flight: Sight[]): void {
  for (const { flips, isAtWall, sights, shown } of turnsOf(flight)) {
    if (!flips.x || (flips.y && isAtWall) || !shown.left || !shown.right) continue;
    const gap = Math.min(...sights.flatMap((sight) => SIDES.map((side) => gapOf(sight, side))));
    const seen = `It turned back ${about(gap)} px in front of the paddle.`;
    pong.check(
      'The ball turns back only at a paddle.',
      gap > wellClear(shown) + LEEWAY && seen,
      () => evidenceOf(flight, shown),
    );
  }
}
