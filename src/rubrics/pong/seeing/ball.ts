import { minBy } from 'es-toolkit';
import type { Point, Seen, Snapshot } from '../../../checks';
import type { Rules } from '../settings';
import { distance, opacityOf, sizeGap, unlikeness } from './court';

/** A ball that moves further than this in one frame has been put there. */
export const LONGEST_STEP = 45;
/** Places may be rounded to whole pixels, so anything within this is the same place, or speed. */
export const ROUNDING = 1.01;
const STEADY_FRAMES = 5;

/** A shape that has flown straight for some frames. */
export interface Flyer {
  shape: Seen;
  /** How far it is from the handout's ball, as it leaves the centre. Under 1 is a fair likeness. */
  oddness: number;
}

/** `frames` has, for each frame, the shapes that a key brought about. The ball is one that flies. */
export function likeliestFlyer(frames: Seen[][], centre: Point, { sizes, speeds }: Rules): Flyer | undefined {
  if (frames.length < STEADY_FRAMES) return undefined;
  const [now, before, ...earlier] = frames.slice(-STEADY_FRAMES).reverse();
  const flyers = now.flatMap((shape) =>
    before.flatMap((last) => {
      const isSame = (other: Seen): boolean => other.kind === shape.kind && sizeGap(other, shape) < shape.width / 4;
      const step = distance(shape, last);
      if (step < ROUNDING || step > LONGEST_STEP || !isSame(last)) return [];
      let wobble = sizeGap(last, shape);
      let [newer, older] = [shape, last];
      for (const shapes of earlier) {
        const place = { x: 2 * older.x - newer.x, y: 2 * older.y - newer.y };
        const there = shapes.filter((other) => distance(other, place) < 2 * ROUNDING && isSame(other));
        const oldest = minBy(there, (other) => unlikeness(other, shape));
        if (!oldest) return [];
        wobble = Math.max(wobble, sizeGap(oldest, shape));
        [newer, older] = [older, oldest];
      }
      const oddities = [
        Math.abs(Math.log(shape.width / sizes.ball)),
        (1 - opacityOf(shape)) / 2,
        Math.max(1 - Math.abs(shape.x - last.x) / speeds.x, 0) / 2,
        distance(older, centre) / centre.y,
        wobble / sizes.ball,
      ];
      return { shape, oddness: oddities.reduce((sum, oddity) => sum + oddity) };
    }),
  );
  return minBy(flyers, ({ oddness }) => oddness);
}

export function couldBeBall({ width, height }: Seen, { sizes }: Rules): boolean {
  return Math.min(width, height) >= sizes.ball / 4 && Math.max(width, height) <= sizes.ball * 4;
}

/** The shapes of about the ball's size: the ball, the head of its trail, and perhaps scenery. */
export function ballLikesIn(picture: Snapshot, look: Seen): Seen[] {
  return picture.drawn({ kind: look.kind, where: (shape) => sizeGap(shape, look) <= look.width / 2 });
}

export interface Tracked {
  ball?: Seen;
  /** How the ball moved in this frame. There is none if it has only just been put here. */
  step?: Point;
  likes: Seen[];
}

/** Follows the ball for one frame. Unlike its trail and the scenery, it is where it was not before. */
export function track(likes: Seen[], look: Seen, { ball: last, step, likes: before }: Tracked): Tracked {
  const expected = last && { x: last.x + (step?.x ?? 0), y: last.y + (step?.y ?? 0) };
  const costOf = (shape: Seen): number => {
    const oddness = unlikeness(shape, look);
    const offCourse = expected ? Math.min(distance(shape, expected) / LONGEST_STEP, 1) : 1;
    const isOld = before.some((old) => distance(old, shape) === 0 && unlikeness(old, look) <= oddness);
    if (isOld) return last && distance(last, shape) === 0 ? oddness + 0.3 : Infinity;
    if (offCourse < 1) return oddness * (offCourse < ROUNDING / LONGEST_STEP ? 0.2 : 1) + offCourse / 4;
    const isDrifting = before.some((old) => old !== last && unlikeness(old, shape) === 0 && distance(old, shape) < look.width);
    return isDrifting && oddness > 0 || oddness > look.width / 5 ? Infinity : oddness + offCourse / 4;
  };
  const ball = minBy(likes, costOf);
  if (!ball || costOf(ball) === Infinity) return { likes };
  const isStep = last && distance(ball, last) <= LONGEST_STEP;
  return { likes, ball, step: isStep ? { x: ball.x - last.x, y: ball.y - last.y } : undefined };
}
