// Measures a flight over stretches in which it is steady, so that no single odd frame counts.
import { mean, windowed } from 'es-toolkit';
import type { Point, Seen, Snapshot } from '../../../checks';
import { about } from '../words';
import { ROUNDING } from './ball';
import { DEEPEST_BORDER, SIDES, type Cast, type Side } from './court';

const SHORTEST_LEG = 5;
const MEASURED_STEPS = 8;
export const AXES = ['x', 'y'] as const;

/** What was seen in one frame. */
export interface Sight extends Cast {
  frame: number;
  step?: Point;
  /** The whole picture is being jolted, so nothing can be measured. */
  isShaken: boolean;
  /** This frame, if anything happened in it, or else the last one that was kept. */
  picture: Snapshot;
  /** In a frame that is kept as a sample: what it drew, without what earlier frames left. */
  fresh?: Seen[];
}

/** In pixels a frame. `blur` is by how much it may be wrong, where the steps were uneven. */
export interface Velocity extends Point {
  blur: number;
}

/** A stretch of straight flight, with the velocity at each end. */
export interface Leg {
  sights: Sight[];
  first: Velocity;
  last: Velocity;
}

/** What lies between two legs. */
export interface Turn {
  before: Velocity;
  after: Velocity;
  sights: Sight[];
  /** A few frames later, when the path shows the turn. */
  shown: Sight;
  flips: Record<'x' | 'y', boolean>;
  isAtWall: boolean;
  isAtPaddle: boolean;
}

const isAlike = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING && a * b >= 0;

export function legsOf(flight: Sight[]): Leg[] {
  const runs: Sight[][] = [];
  let last: Point | undefined;
  for (const sight of flight) {
    const step = sight.isShaken ? undefined : sight.step;
    const isSteady = step && last && isAlike(step.x, last.x) && isAlike(step.y, last.y);
    if (isSteady) runs[runs.length - 1].push(sight);
    else runs.push([sight]);
    last = step?.x || step?.y ? step : undefined;
  }
  return runs
    .filter((sights) => sights.length >= SHORTEST_LEG)
    .map((sights) => {
      // The step at either end may have been cut short by a bounce.
      const inner = sights.slice(1, -1);
      return {
        sights,
        first: velocityOf(inner.slice(0, MEASURED_STEPS)),
        last: velocityOf(inner.slice(-MEASURED_STEPS)),
      };
    });
}

function velocityOf(sights: Sight[]): Velocity {
  const xs = sights.map(({ step }) => step?.x ?? 0);
  const ys = sights.map(({ step }) => step?.y ?? 0);
  const spread = Math.max(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys));
  return { x: mean(xs), y: mean(ys), blur: 0.01 + (2 * spread) / sights.length };
}

export function turnsOf(flight: Sight[]): Turn[] {
  return windowed(legsOf(flight), 2).map(
    ([{ sights: earlier, last: before }, { sights: later, first: after }]) => {
      const sights = flight.slice(
        flight.indexOf(earlier[earlier.length - 1]),
        flight.indexOf(later[0]) + 1,
      );
      const flips = { x: before.x * after.x < 0, y: before.y * after.y < 0 };
      const isAtPaddle = sights.some((sight) =>
        SIDES.some(
          (side) => isArriving(sight, side) || gapOf(sight, side) < (sight.ball?.width ?? 0) / 2,
        ),
      );
      return {
        before,
        after,
        sights,
        flips,
        shown: later[1],
        isAtWall: sights.some(isByWall),
        isAtPaddle,
      };
    },
  );
}

/** How the speed changed, in words, if it did. */
export function speedChange(before: Velocity, after: Velocity): string | undefined {
  const axis = AXES.find((axis) => {
    const [from, to] = [before[axis], after[axis]];
    // A whole-number place is cut down after each step, so 5.5 moves it by 5 one way and 6 the other.
    const isCutDown = axis === 'y' && Number.isInteger(from) && from * to < 0 && from + to === -1;
    return !isCutDown && Math.abs(Math.abs(from) - Math.abs(to)) > before.blur + after.blur;
  });
  return (
    axis &&
    `its speed in ${axis} went from ${about(Math.abs(before[axis]))} to ${about(Math.abs(after[axis]))}`
  );
}

/** How far the ball's centre is inside the nearer of the top and the bottom. */
export function depthOf({ ball, picture }: Sight): number {
  return ball ? Math.min(ball.y, picture.picture.height - ball.y) : NaN;
}

export function isByWall(sight: Sight): boolean {
  return (
    depthOf(sight) <= DEEPEST_BORDER + (sight.ball?.height ?? 0) / 2 + Math.abs(sight.step?.y ?? 0)
  );
}

/** How far the ball's centre is in front of a paddle's face, or of the edge if it has no paddle. */
export function gapOf({ ball, left, right, picture }: Sight, side: Side): number {
  if (!ball) return NaN;
  return side === 'left'
    ? ball.x - (left?.right ?? 0)
    : (right?.left ?? picture.picture.width) - ball.x;
}

/** How far the ball's centre is above or below a paddle. It is negative if they are level. */
export function clearanceOf(sight: Sight, side: Side): number {
  const { ball, [side]: paddle } = sight;
  return ball && paddle ? Math.abs(ball.y - paddle.y) - paddle.height / 2 : NaN;
}

/** Whether the ball is heading for a paddle, and no more than two steps from touching its face. */
export function isArriving(sight: Sight, side: Side): boolean {
  const speed = (sight.step?.x ?? 0) * (side === 'left' ? -1 : 1);
  return speed > 0 && gapOf(sight, side) <= (sight.ball?.width ?? 0) / 2 + 2 * speed;
}
