import { meanBy } from 'es-toolkit';
import type { Point } from '../../../games/core/geometry';
import { stepAt, type Clip } from './sight';

/** Fewer like steps than this are part of a bounce, where a sketch may clamp the ball. */
const FEWEST_STEPS = 3;
/** Steps differ by up to a pixel where positions are rounded. */
const ROUNDING = 1.01;
/** Allows for 32-bit floats. */
const EXACT = 0.02;

/** Frames in which the ball flew straight. */
export interface Leg extends Clip {
  velocity: Point;
  /** How far the true speed may be from `velocity`. */
  doubt: number;
  /** How much the speed changed along the way, apart from rounding. */
  drift: number;
}

/** Splits the ball's path into straight legs. What lies between two legs is a bounce of some kind. */
export function legsOf({ film, from, to }: Clip): Leg[] {
  const legs: Leg[] = [];
  let steps: Point[] = [];
  for (let frame = from + 1; frame <= to + 1; frame++) {
    const step = frame <= to ? stepAt(film, frame) : undefined;
    if (!step || (steps.length > 0 && !isAlike(step, steps[Math.min(1, steps.length - 1)]))) {
      const end = frame - 1;
      if (steps.length >= FEWEST_STEPS) {
        legs.push({ film, from: end - steps.length, to: end, ...measure(steps) });
      }
      steps = [];
    }
    if (step) steps.push(step);
  }
  return legs.filter(({ velocity }) => velocity.x !== 0 || velocity.y !== 0);
}

export function isSameSpeed(before: Leg, after: Leg, axis: 'x' | 'y', leeway = 0): boolean {
  const change = Math.abs(after.velocity[axis]) - Math.abs(before.velocity[axis]);
  const allowed = before.doubt + after.doubt + before.drift + after.drift + leeway;
  return Math.abs(change) <= allowed;
}

export function turnsIn(before: Leg, after: Leg, axis: 'x' | 'y'): boolean {
  return before.velocity[axis] * after.velocity[axis] < 0;
}

function isAlike(a: Point, b: Point): boolean {
  const agrees = (one: number, other: number): boolean =>
    Math.abs(one - other) <= ROUNDING && one * other >= 0;
  return agrees(a.x, b.x) && agrees(a.y, b.y);
}

function measure(steps: Point[]): Omit<Leg, keyof Clip> {
  // The first and last steps may have been cut short by a bounce.
  const inner = steps.slice(1, -1);
  const velocity = { x: meanBy(inner, ({ x }) => x), y: meanBy(inner, ({ y }) => y) };
  const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const spread = Math.max(spreadOf(inner.map(({ x }) => x)), spreadOf(inner.map(({ y }) => y)));
  const isRounded = inner.every(({ y }) => Number.isInteger(y));
  if (!isRounded) return { velocity, doubt: EXACT, drift: spread };
  const mayHideRounding = spread > 0 || inner.length < 8;
  return { velocity, doubt: EXACT + (mayHideRounding ? 1 / inner.length : 0), drift: 0 };
}
