import { minBy } from 'es-toolkit';
import type { Box, Point } from '../../../games/core/geometry';
import { OPAQUE, type Drawing } from '../../../runner/drawing/shapes';
import { isScenery, type BallLook } from './ballLook';
import { distance, type Sight } from './sight';
import { isSamePlace, spotsIn, type Spot } from './spots';

/** A ball may throb or flash a little, and still be the ball. */
const MOST_SIZE_CHANGE = 0.3;
const MOST_DIFFERENCE = 1;
const OPACITY_WEIGHT = 4;
/** Wide enough for 32-bit floats, and too narrow for a decoration of a random size. */
const TIE = 0.00002;
const MOST_LOOKALIKES = 64;
/** Where a trail's arrays point until they are filled. */
const ORIGIN = { x: 0, y: 0 };

/** Follows the ball from frame to frame, among its trail and anything else that is round. */
export class BallTracker {
  private lookalikes: Spot[] = [];
  private last?: Spot;
  private expected?: Point;

  constructor(private readonly look: BallLook) {}

  /** `drawn` is this frame's own drawing, and `picture` is all that is on the canvas. */
  find(drawn: Drawing, picture: Drawing, paddles: Sight): Spot | undefined {
    let lookalikes = this.lookalikesIn(
      drawn.shapes.length < picture.shapes.length ? drawn : picture,
      paddles,
    );
    if (lookalikes.length === 0 && drawn !== picture)
      lookalikes = this.lookalikesIn(picture, paddles);

    // Of several, the ball is the one that has just arrived, or else the one that has not moved.
    const fresh = lookalikes.filter(
      (spot) => !this.lookalikes.some((old) => isSamePlace(old, spot)),
    );
    const centre = { x: picture.width / 2, y: picture.height / 2 };
    const ball =
      fresh.length > 0
        ? minBy(fresh, (spot) => distance(spot, this.expected ?? centre))
        : minBy(lookalikes, (spot) => distance(spot, this.last ?? centre));

    const { last = ball } = this;
    this.expected = ball && last && { x: 2 * ball.x - last.x, y: 2 * ball.y - last.y };
    this.lookalikes = lookalikes;
    this.last = ball;
    return ball;
  }

  /** The spots that are most like the ball, latest first. */
  private lookalikesIn(drawing: Drawing, { left, right }: Sight): Spot[] {
    let least = MOST_DIFFERENCE;
    let best: Spot[] = [];
    for (const spot of spotsIn(drawing.shapes, drawing).reverse()) {
      const difference = this.differenceOf(spot);
      if (difference > least + TIE || isSamePlace(spot, ORIGIN) || isScenery(spot, this.look))
        continue;
      if (isEndOf(left, spot) || isEndOf(right, spot)) continue;
      if (difference < least - TIE) [least, best] = [difference, []];
      if (best.length < MOST_LOOKALIKES) best.push(spot);
    }
    return best;
  }

  private differenceOf({ size, ink, shape }: Spot): number {
    const { sample, changesSize } = this.look;
    if (changesSize) return shape.kind === sample.shape.kind ? 0 : Infinity;
    const sizeChange = Math.abs(size - sample.size) / Math.max(sample.size, 1);
    if (sizeChange > MOST_SIZE_CHANGE || shape.kind !== sample.shape.kind) return Infinity;
    return sizeChange + (OPACITY_WEIGHT * Math.abs(ink.a - sample.ink.a)) / OPAQUE;
  }
}

/** A paddle's rounded end can be a circle of just the ball's size. */
function isEndOf(paddle: Box | undefined, spot: Spot): boolean {
  if (!paddle || spot.x !== paddle.x + paddle.width / 2) return false;
  return spot.y === paddle.y || spot.y === paddle.y + paddle.height;
}
