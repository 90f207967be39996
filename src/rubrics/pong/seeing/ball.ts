import { maxBy, minBy, sum } from 'es-toolkit';
import type { Point, Seen, Snapshot } from '../../../checks';
import type { Rules } from '../settings';
import { distance, opacityOf, sizeGap, unlikeness, type Look } from './court';

/** A ball that moves further than this in one frame has been put there. */
export const LONGEST_STEP = 45;
/** Places may be rounded to whole pixels, so anything within this is the same place, or speed. */
export const ROUNDING = 1.01;
export const STEADY_FRAMES = 5;

/** A shape that has flown straight for some frames. */
export interface Flyer {
  shape: Seen;
  /** How far it is from the handout's ball, as it leaves the centre. Under 1 is a fair likeness. */
  oddness: number;
  step: Point;
  /** By how much its size changed. */
  wobble: number;
}

/** `frames` has, for each frame, the shapes that a key brought about. The ball is one that flies. */
export function likeliestFlyer(
  frames: Seen[][],
  centre: Point,
  { sizes, speeds }: Rules,
): Flyer | undefined {
  if (frames.length < STEADY_FRAMES) return undefined;
  const [now, before, ...earlier] = frames.slice(-STEADY_FRAMES).reverse();
  const flyers = now.flatMap((shape) =>
    before.flatMap((last) => {
      const isSame = (other: Seen): boolean =>
        other.kind === shape.kind && sizeGap(other, shape) < shape.width / 4;
      const step = distance(shape, last);
      if (step < ROUNDING || step > LONGEST_STEP || !isSame(last)) return [];
      let wobble = sizeGap(last, shape);
      let [newer, older] = [shape, last];
      for (const shapes of earlier) {
        const place = { x: 2 * older.x - newer.x, y: 2 * older.y - newer.y };
        const there = shapes.filter(
          (other) => distance(other, place) < 2 * ROUNDING && isSame(other),
        );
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
      return {
        shape,
        wobble,
        oddness: sum(oddities),
        step: { x: shape.x - last.x, y: shape.y - last.y },
      };
    }),
  );
  const best = minBy(flyers, ({ oddness }) => oddness);
  if (!best) return undefined;
  // That may be a circle of the trail, if the ball is large. The ball is then ahead of it.
  const { shape, step } = best;
  const stepsAhead = (other: Seen): number =>
    Math.round(((other.x - shape.x) * step.x + (other.y - shape.y) * step.y) / distance(step) ** 2);
  const leaders = flyers
    .map((flyer) => flyer.shape)
    .filter((other) => {
      const place = {
        x: shape.x + step.x * stepsAhead(other),
        y: shape.y + step.y * stepsAhead(other),
      };
      return (
        other.width >= shape.width &&
        opacityOf(other) >= opacityOf(shape) &&
        distance(other, place) < 2 * ROUNDING
      );
    });
  return {
    ...best,
    shape: maxBy(leaders, (other) => stepsAhead(other) + Number(other === shape) / 2) ?? shape,
  };
}

export function couldBeBall({ width, height }: Seen, { sizes }: Rules): boolean {
  return Math.min(width, height) >= sizes.ball / 4 && Math.max(width, height) <= sizes.ball * 4;
}

/** The same look at another place. */
export function movedTo({ x, y }: Point, look: Look): Look {
  const { width, height } = look;
  return {
    ...look,
    x,
    y,
    left: x - width / 2,
    right: x + width / 2,
    top: y - height / 2,
    bottom: y + height / 2,
  };
}

/** The shapes of about the ball's size: the ball, the head of its trail, and perhaps scenery. */
export function ballLikesIn(picture: Snapshot, look: Look): Seen[] {
  if (look.isShapeless) {
    return picture
      .drawn({ kind: look.kind, height: [0, look.height * 1.5] })
      .map((shape) => movedTo(shape, look));
  }
  return picture.drawn({
    kind: look.kind,
    width: [look.width / 2, look.width * 1.5],
    height: [look.height - look.width / 2, look.height + look.width / 2],
  });
}

export interface Tracked {
  ball?: Seen;
  /** How the ball moved in this frame. There is none if it has only just been put here. */
  step?: Point;
  likes: Seen[];
  /** The other shapes of its very size that moved in this frame. */
  movers?: Seen[];
  /** How it looked when it was last in flight, since it may change colour. */
  known?: Seen;
}

function isSamePlace(shape: Point, other?: Point): boolean {
  return shape.x === other?.x && shape.y === other.y;
}

/** Follows the ball for one frame. Unlike its trail and the scenery, it is where it was not before. */
export function track(likes: Seen[], look: Seen, tracked: Tracked, isFlying: boolean): Tracked {
  const { ball: last, likes: before, known = look } = tracked;
  let ball: Seen | undefined;
  let least = Infinity;
  const moved: Seen[] = [];
  for (const shape of likes) {
    const cost = least > 0 ? costOf(shape, look, tracked, isFlying) : least;
    if (cost < least) ball = shape;
    least = Math.min(least, cost);
    if (sizeGap(shape, look) === 0 && !before.some((old) => isSamePlace(shape, old)))
      moved.push(shape);
  }
  const step =
    ball && last && distance(ball, last) <= LONGEST_STEP
      ? { x: ball.x - last.x, y: ball.y - last.y }
      : undefined;
  return {
    likes,
    movers: moved.filter((shape) => !isSamePlace(shape, ball)),
    ball,
    known: ball && step && isFlying && sizeGap(ball, look) === 0 ? ball : known,
    step,
  };
}

/** How unlikely a shape is to be the ball. Nothing costs less than one in flight that is on course. */
function costOf(shape: Seen, look: Seen, tracked: Tracked, isFlying: boolean): number {
  const { ball: last, step, likes: before, known = look } = tracked;
  const strangeness = unlikeness(shape, look);
  let isOld = false;
  for (const old of before)
    isOld ||= isSamePlace(shape, old) && unlikeness(old, look) <= strangeness;
  if (isOld && !isSamePlace(shape, last)) return Infinity;
  const oddness = Math.min(strangeness, unlikeness(shape, known));
  if (isOld) return oddness + 0.3;
  const expected = last && { x: last.x + (step?.x ?? 0), y: last.y + (step?.y ?? 0) };
  const offCourse = expected ? Math.min(distance(shape, expected) / LONGEST_STEP, 1) : 1;
  if (isFlying && offCourse < ROUNDING / LONGEST_STEP) return oddness / 5;
  return (oddness > 0 && wasBeside(shape, look, tracked)) ||
    (offCourse === 1 && oddness > look.width / 5)
    ? Infinity
    : oddness + offCourse / 4;
}

/** What was there beside the ball a frame ago has not turned into it. */
function wasBeside(shape: Seen, look: Seen, { ball, likes, movers = [] }: Tracked): boolean {
  return sizeGap(shape, look) > 0
    ? likes.some((old) => old !== ball && sizeGap(old, shape) === 0)
    : movers.some((old) => unlikeness(old, shape) === 0);
}
