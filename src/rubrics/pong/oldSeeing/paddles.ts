import type { Box, Size } from '../../../games/core/geometry';
import { boundsOf } from '../../../runner/drawing/bounds';
import type { Drawing, Shape } from '../../../runner/drawing/shapes';
import { HANDOUT } from '../handout';
import { inkOf } from './ink';
import { fromEdge, halfOf, type Side, type Sight } from './sight';

const SHORTEST = 30;
const WIDEST = 60;
/** As shares of the canvas's height and width. */
const TALLEST = 0.6;
const FURTHEST_IN = 0.2;

/** The tall, narrow shape near each side that is most like the handout's paddle. */
export function paddleShapes(picture: Drawing): Partial<Record<Side, Shape>> {
  const found: Partial<Record<Side, Shape>> = {};
  const least = { left: Infinity, right: Infinity };
  for (const shape of picture.shapes) {
    if (shape.kind === 'text' || (shape.kind === 'ellipse' && shape.height < SHORTEST)) continue;
    const box = boundsOf(shape, picture);
    if (!isPaddleShaped(box, picture) || !inkOf(shape)?.a) continue;
    const side = halfOf(box, picture);
    const face = faceOf(box, side, picture);
    const unlikeness =
      Math.abs(box.width - HANDOUT.paddle.width) +
      Math.abs(box.height - HANDOUT.paddle.height) / 2 +
      Math.abs(face - HANDOUT.paddle.width) / 2;
    // On a canvas that is not wiped, the paddle drawn last is the one in play.
    if (face > 0 && face <= FURTHEST_IN * picture.width && unlikeness <= least[side] + 0.01) {
      found[side] = shape;
      least[side] = unlikeness;
    }
  }
  return found;
}

export function findPaddles(picture: Drawing): Sight {
  const { left, right } = paddleShapes(picture);
  return { left: left && boundsOf(left, picture), right: right && boundsOf(right, picture) };
}

/** How far in from its edge a paddle's playing face is. A missing one's is where it should be. */
export function faceOf(paddle: Box | undefined, side: Side, canvas: Size): number {
  if (!paddle) return HANDOUT.paddle.width;
  return fromEdge(side === 'left' ? paddle.x + paddle.width : paddle.x, side, canvas);
}

/** How far `y` is past the nearer of a paddle's tips. Level with the paddle, it is negative. */
export function clearanceOf(y: number, paddle: Box): number {
  return Math.max(paddle.y - y, y - paddle.y - paddle.height);
}

function isPaddleShaped({ width, height }: Box, canvas: Size): boolean {
  const isTall = height >= SHORTEST && height >= 2 * width && height <= TALLEST * canvas.height;
  return isTall && width <= WIDEST;
}
