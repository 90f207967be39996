import { maxBy, uniqBy } from 'es-toolkit';
import type { Point } from '../../../games/core/geometry';
import type { Shape } from '../../../runner/drawing/shapes';
import { isCentreMark, isScenery, type BallLook } from './ballLook';
import { colourKey } from './ink';
import { pathOf, stepAt, type View } from './sight';
import { isSamePlace, placeKey, spotsIn, type Spot } from './spots';

/** How far back the ball's path is searched: far enough to count a trail that is much too long. */
const MEMORY = 120;
/** Positions may have been rounded to whole pixels on their way into the trail. */
const ROUNDING = 1.01;
/** A position stored before the ball was pushed out of a wall or paddle is off by up to this. */
const CLAMP = 12;
/** A trail left standing may be as old as the pause after a miss, or the whole ending. */
const LONG_MEMORY = 600;

export interface TrailSpot extends Spot {
  /** How many frames ago the ball was there. */
  age: number;
  /** A shine on the ball can fall near an old position by chance, but not exactly on it. */
  isExact: boolean;
}

interface Footprint extends Spot {
  age: number;
  isAtBounce: boolean;
}

type Anchor = (spot: Spot) => Point;
const centre: Anchor = (spot) => spot;
const corner: Anchor = ({ x, y, size }) => ({ x: x - size / 2, y: y - size / 2 });
/** A ball and its trail may each be placed by the centre or by the corner. */
const ANCHORS = [
  [centre, centre],
  [corner, corner],
  [corner, centre],
];

/** The spots that lie where the ball has lately been, the ball among them, newest first. */
export function findTrail(view: View, look: BallLook): TrailSpot[] {
  const footprints = footprintsBefore(view);
  const spots = uniqBy(
    spotsIn(view.picture.shapes, view.picture).filter(
      (spot) => !isScenery(spot, look) && !isCentreMark(spot, look),
    ),
    (spot) => `${placeKey(spot)} ${spot.size} ${colourKey(spot.ink)}`,
  );
  const readings = ANCHORS.map(([ofBall, ofTrail]) =>
    spots.flatMap((spot) => {
      const place = ofTrail(spot);
      const exact = footprints.find((print) => isSamePlace(ofBall(print), place));
      const footprint =
        exact ??
        footprints.find((print) => isSamePlace(ofBall(print), place, ROUNDING)) ??
        footprints.find((print) => print.isAtBounce && isClampedTo(ofBall(print), place));
      return footprint ? { ...spot, age: footprint.age, isExact: !!exact } : [];
    }),
  );
  const trail = maxBy(readings, (reading) => reading.length) ?? [];
  return trail.sort((a, b) => a.age - b.age || b.size - a.size || b.ink.a - a.ink.a);
}

/** The shapes that are the ball, or lie exactly where it has been. */
export function onBallsPath({ film, frame, picture }: View): Shape[] {
  const trodden = new Set(pathOf({ film, from: frame - LONG_MEMORY, to: frame }).map(roughly));
  return spotsIn(picture.shapes, picture)
    .filter((spot) => trodden.has(roughly(spot)))
    .map(({ shape }) => shape);
}

function roughly({ x, y }: Point): number {
  const COLUMN = 1e6;
  return Math.round(x * 10) * COLUMN + Math.round(y * 10);
}

function footprintsBefore({ film, frame }: View): Footprint[] {
  const footprints: Footprint[] = [];
  // A trail that is updated after the ball is drawn runs one frame ahead of it.
  for (let at = frame + 1; at >= Math.max(frame - MEMORY, 0); at--) {
    const ball = film.sights[at]?.ball;
    const [into, out] = [stepAt(film, at), stepAt(film, at + 1)];
    const isAtBounce = !!into && !!out && !isSamePlace(into, out, ROUNDING);
    if (ball) footprints.push({ ...ball, age: Math.max(frame - at, 0), isAtBounce });
  }
  return footprints;
}

function isClampedTo(a: Point, b: Point): boolean {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.min(across, down) <= ROUNDING && Math.max(across, down) <= CLAMP;
}
