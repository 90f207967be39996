import { isEqual, pick } from 'es-toolkit';
import { boundsOf } from '../../../runner/drawing/bounds';
import type { Shape } from '../../../runner/drawing/shapes';
import type { BallLook } from './ballLook';
import { findBorders } from './borders';
import { colourGap } from './ink';
import type { Lives } from './lives';
import { paddleShapes } from './paddles';
import { SIDES, type View } from './sight';
import { placeKey, spotsIn } from './spots';
import { onBallsPath } from './trail';
import { isVisible } from './visibility';

/** More spots than this that look just like the ball are confetti. */
const MOST_BALLS = 2;
/** Fewer spots than this on the ball's path are there by chance. */
const FEWEST_OF_TRAIL = 4;

export type Leftovers = Record<'ball' | 'trail' | 'lives' | 'border' | 'paddles', boolean>;

/** Which parts of the game, as it looked in `court`, can still be seen in `ending`. */
export function leftoversIn(ending: View, court: View, look: BallLook, lives?: Lives): Leftovers {
  const { picture } = ending;
  const shows = (shape: Shape | undefined): boolean => !!shape && isVisible(shape, picture);
  const spots = spotsIn(picture.shapes, picture);
  const balls = spots.filter(
    ({ size, ink, shape }) =>
      Math.abs(size - look.sample.size) < 0.01 &&
      shape.kind === look.sample.shape.kind &&
      colourGap(ink, look.sample.ink) === 0 &&
      shows(shape),
  );
  const places = new Set(balls.map(placeKey)).size;
  const lastBalls = spotsIn(court.picture.shapes, picture);
  const trail = onBallsPath(ending).filter(
    (shape) =>
      lastBalls.some(({ size }) => size === boundsOf(shape, picture).width) && shows(shape),
  );

  const outlineOf = (shape: Shape): unknown => [
    shape.kind,
    ...Object.values(pick(boundsOf(shape, picture), ['x', 'y', 'width', 'height'])),
  ];
  const borders = findBorders(court.picture).shapes.map(outlineOf);
  const [paddlesNow, paddlesThen] = [paddleShapes(picture), court.film.sights[court.frame]];
  return {
    ball: places > 0 && places <= MOST_BALLS,
    trail: trail.length >= FEWEST_OF_TRAIL,
    lives: lives?.areShowing(ending) ?? false,
    border: findBorders(picture).shapes.some((shape) =>
      borders.some((border) => isEqual(border, outlineOf(shape))),
    ),
    paddles: SIDES.some((side) => {
      const shape = paddlesNow[side];
      return !!shape && shows(shape) && boundsOf(shape, picture).x === paddlesThen[side]?.x;
    }),
  };
}
