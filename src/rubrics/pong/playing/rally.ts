import { clamp, sortBy } from 'es-toolkit';
import { DEEPEST_BORDER, OPPOSITE, SIDES, type Side } from '../seeing/court';
import { gapOf, isArriving, type Sight } from '../seeing/flight';
import type { Game } from './game';
import { steer, type Controls } from './paddles';

/** The game is saved when the ball is this many frames from a paddle. */
const SAVED_AT = [80, 60, 45, 34, 24, 15];
const LONGEST_CROSSING = 900;
const LONGEST_MEETING = 90;
/** A bounce is over once the ball has flown clear for this many frames. */
const CLEAR_FRAMES = 10;
/** A paddle is to be in place this long before the ball comes. */
const SPARE_FRAMES = 5;
const MOST_APPROACHES = 5;
/** A rally that ends this many frames from a paddle was that player's miss. */
const LAST_STRETCH = 25;

export type Players = Record<Side, Controls>;

/** The ball's way to a paddle. To know where it arrives, the judge lets it, and then goes back. */
export interface Approach {
  side: Side;
  /** The game at moments along the way. The last is just before the ball is at the paddle. */
  saves: Game[];
  arrival: Sight;
}

function framesToGo(sight: Sight): number {
  const speed = sight.step?.x ?? 0;
  return gapOf(sight, speed < 0 ? 'left' : 'right') / Math.abs(speed);
}

export function approach(from: Game): Approach | undefined {
  const [saves, game] = [[from], from.fork()];
  for (let frames = 1; frames < LONGEST_CROSSING && game.isFlying; frames++) {
    const last = game.now;
    const { now } = game.play();
    const side = SIDES.find((side) => isArriving(now, side) && !isArriving(last, side));
    if (side && game.isFlying) return { side, saves: [...saves, game], arrival: now };
    if (SAVED_AT.some((left) => framesToGo(now) <= left && framesToGo(last) > left))
      saves.push(game.fork());
  }
  Object.assign(from, game);
  return undefined;
}

/** The heights of the ball as it passes from a paddle's face to its middle, if nothing turns it. */
export function passageOf({ side, arrival }: Approach): { middle: number; spread: number } {
  const { ball, step, [side]: paddle } = arrival;
  if (!ball || !step || !paddle) return { middle: ball?.y ?? 0, spread: 0 };
  const yAt = (gap: number): number =>
    ball.y + (step.y * (gapOf(arrival, side) - gap)) / Math.abs(step.x);
  const [first, last] = [yAt(ball.width / 2 + Math.abs(step.x)), yAt(-paddle.width / 2)];
  const middle = clamp((first + last) / 2, 0, arrival.picture.picture.height);
  return { middle, spread: Math.abs(last - first) };
}

/** Plays the approach with the paddle's centre at `y`, or left alone, until the ball is back or gone. */
export function meet({ side, saves, arrival }: Approach, players: Players, y?: number): Game {
  const { speed, glide } = players[side];
  const travel =
    y === undefined ? 0 : Math.abs(y - (arrival[side]?.y ?? y)) / speed + glide + SPARE_FRAMES;
  const game = (
    saves.findLast(({ now }) => now.frame <= arrival.frame - travel) ?? saves[0]
  ).fork();
  const isLeaving = ({ step, isShaken, frame }: Sight): boolean =>
    frame > arrival.frame && !isShaken && !!step && step.x * (arrival.step?.x ?? 0) < 0;
  const isDone = (): boolean =>
    !game.isFlying ||
    game.flight.slice(-CLEAR_FRAMES).every(isLeaving) ||
    game.now.frame > arrival.frame + LONGEST_MEETING;
  if (y === undefined) game.reaches(isDone, Infinity);
  else steer(game, side, players[side], y, isDone);
  return game;
}

/**
 * Keeps well away from the ball. The next serve starts here, so it keeps from the walls too, and from
 * the middle, where the paddle would return a serve that goes the wrong way.
 */
function dodge(coming: Approach, players: Players): Game {
  const { arrival, side } = coming;
  const [paddle, { height }] = [arrival[side], arrival.picture.picture];
  if (!paddle) return meet(coming, players);
  // Some paddles catch a ball that is already behind them, so the whole way out is kept clear.
  const { middle, spread } = passageOf(coming);
  const drift = Math.sign(arrival.step?.y ?? 0) * spread;
  const turned =
    clamp(middle + drift, DEEPEST_BORDER, height - DEEPEST_BORDER) * 2 - middle - drift;
  const heights = [middle - drift / 2, middle + drift, turned];
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  const room = DEEPEST_BORDER + paddle.height / 2;
  const places = [
    paddle.y,
    top - 1.3 * paddle.height,
    bottom + 1.3 * paddle.height,
    height / 2 - paddle.height,
    height / 2 + paddle.height,
  ].map((y) => clamp(y, room, height - room));
  const safety = (y: number): number =>
    Math.min(Math.max(top - y, y - bottom), 1.2 * paddle.height);
  const [best] = sortBy(
    places.map((y) => ({ y })),
    [
      ({ y }) => -safety(y),
      ({ y }) => Number(Math.abs(y - height / 2) < 0.8 * paddle.height),
      ({ y }) => Math.abs(y - paddle.y),
    ],
  );
  return meet(coming, players, best.y === paddle.y && players[side].stops ? undefined : best.y);
}

export interface Rally {
  /** The game as the rally ended. */
  game: Game;
  approaches: Approach[];
  missedBy?: Side;
}

/** Plays on from a serve, or from an approach, and tries to have `loser` miss. */
export function playRally(from: Game | Approach, loser: Side | undefined, players: Players): Rally {
  let game = 'saves' in from ? from.saves[0] : from.fork();
  let coming = 'saves' in from ? from : approach(game);
  const approaches: Approach[] = [];
  while (coming) {
    approaches.push(coming);
    // A paddle that returns everything cannot be made to miss, so in the end anyone may.
    const isToReturn = loser && coming.side === OPPOSITE[loser] && approaches.length <= 2;
    game = isToReturn ? meet(coming, players, passageOf(coming).middle) : dodge(coming, players);
    coming = game.isFlying && approaches.length < MOST_APPROACHES ? approach(game) : undefined;
  }
  const last = game.flight[game.flight.length - 1];
  const isOut = (side: Side): boolean =>
    gapOf(last, side) < (last.step?.x ?? 0) * (side === 'left' ? -LAST_STRETCH : LAST_STRETCH) ||
    gapOf(last, side) < 0;
  return { game, approaches, missedBy: game.isFlying ? undefined : SIDES.find(isOut) };
}
