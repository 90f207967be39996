import { differenceBy, groupBy, maxBy, minBy, partition } from 'es-toolkit';
import type { Size } from '../../../games/core/geometry';
import { OPAQUE } from '../../../runner/drawing/shapes';
import { HANDOUT } from '../handout';
import { isSamePlace, placeKey, type Spot } from './spots';

/** Anything smaller that moves is a star or a spark. */
const SMALLEST_BALL = 6;
/** The ball must be seen on the move for this many frames: more than a trail is long. */
export const FRAMES_TO_LEARN = 30;
const SCENERY_FRAMES = 6;
/** A ball looks the same in at least this share of its frames, even if it throbs. */
const STEADY_SHARE = 0.2;
const FAR_MORE_ALIKE = 0.5;

/** How to know this sketch's ball again. */
export interface BallLook {
  /** The ball, as it was drawn once. */
  sample: Spot;
  /** A trail that is drawn out of order has a newest circle of every size in turn. */
  changesSize: boolean;
  /** Spots that stay put while the ball moves, such as a row of lives or a dotted net. */
  scenery: Spot[];
  /** Scenery at the very centre. It is kept apart, because the ball rests there too. */
  centreMarks: Spot[];
}

/**
 * Learns the ball from the spots of the latest frames, if one was moving in all of them.
 * A trail only goes where the ball has been, so the ball is the spot that breaks new ground.
 */
export function learnBall(frames: Spot[][], canvas: Size): BallLook | undefined {
  if (frames.length < FRAMES_TO_LEARN + 2) return undefined;
  const recent = frames.slice(-FRAMES_TO_LEARN - 2);
  const leaders: Spot[] = [];
  for (let i = 2; i < recent.length; i++) {
    // Looking two frames back lets in a ball that is drawn a frame behind its own trail.
    const trodden = new Set(recent[i - 2].map(placeKey));
    const fresh = recent[i].filter((spot) => !trodden.has(placeKey(spot)));
    const leader = minBy(fresh, unlikeness);
    if (leader) leaders.push(leader);
  }
  if (leaders.length < FRAMES_TO_LEARN - 2) return undefined;

  const alike = groupBy(leaders, ({ size, ink }) => `${Math.round(size)} ${ink.a}`);
  const commonest = maxBy(Object.values(alike), (group) => group.length) ?? [];
  const sizes = leaders.map(({ size }) => size);
  const changesSize =
    commonest.length < STEADY_SHARE * leaders.length && Math.max(...sizes) > 2 * Math.min(...sizes);
  const sample = changesSize ? minBy(leaders, unlikeness) : commonest.at(0);
  const [earlier, latest] = [recent[recent.length - SCENERY_FRAMES], recent[recent.length - 1]];
  const moving = spotsApartFrom(latest, earlier);
  if (!sample || !moving.some(({ size }) => size >= SMALLEST_BALL)) return;
  // Something far more like a ball has just set off among the stars, and needs longer to be learnt.
  const newest = leaders[leaders.length - 1];
  if (unlikeness(newest) < unlikeness(sample) - FAR_MORE_ALIKE) return undefined;

  const centre = { x: canvas.width / 2, y: canvas.height / 2 };
  const still = spotsApartFrom(latest, moving);
  const [centreMarks, scenery] = partition(still, (spot) => isSamePlace(spot, centre));
  return { sample, changesSize, scenery, centreMarks };
}

/** The spots that are not also among `others`, in the same place and of the same size. */
export function spotsApartFrom(spots: Spot[], others: Spot[]): Spot[] {
  return differenceBy(spots, others, sizeAndPlace);
}

export function isScenery(spot: Spot, look: BallLook): boolean {
  return isAmong(look.scenery, spot);
}

export function isCentreMark(spot: Spot, look: BallLook): boolean {
  return isAmong(look.centreMarks, spot);
}

function isAmong(stills: Spot[], spot: Spot): boolean {
  return stills.some((still) => isSamePlace(still, spot) && still.size === spot.size);
}

/** The ball's radius, or the handout's where the ball is smaller. */
export function reachOf(ball: Spot): number {
  return Math.max(ball.size, HANDOUT.ballSize) / 2;
}

/** A ball is solid and about the handout's size, where a glow, a shine or a spark is not. */
function unlikeness({ size, ink }: Spot): number {
  return Math.abs(size - HANDOUT.ballSize) / HANDOUT.ballSize + 2 * (1 - ink.a / OPAQUE);
}

function sizeAndPlace(spot: Spot): string {
  return `${placeKey(spot)} ${spot.size}`;
}
