import { constrain, type Box, type Point } from '../core/geometry';
import { entranceX, hasCrossed, type Bug, type Garden } from './bug';
import { BOTTOM_ROW, boxAround, centreOf } from './field';

const FRAMES_PER_WAY = 48;
const WIDTH = 12;
const HEIGHT = 6;
export const LOWEST_Y = centreOf({ column: 0, row: BOTTOM_ROW }).y;
/** How often a new way is a slanting one. The others are straight up or down. */
const SLANT_CHANCE = 0.6;
const POINTS = { close: 900, near: 600, far: 300 };
const CLOSE = 22;
const NEAR = 64;

/** Zigzags from one side to the other, never back, and eats the mushrooms that it meets. */
export class Spider implements Bug {
  readonly kind = 'spider';
  x: number;
  y: number;
  xVelocity: number;
  yVelocity: number;
  readonly highestY: number;
  private age = 0;

  constructor(
    topRow: number,
    private readonly heading: number,
    private readonly speed: number,
  ) {
    this.highestY = centreOf({ column: 0, row: topRow }).y;
    this.x = entranceX(heading);
    this.y = this.highestY;
    this.xVelocity = heading * speed;
    this.yVelocity = speed;
  }

  get box(): Box {
    return boxAround(this, WIDTH, HEIGHT);
  }

  get hasLeft(): boolean {
    return hasCrossed(this.x);
  }

  move({ mushrooms, random }: Garden): void {
    if (++this.age % FRAMES_PER_WAY === 0) {
      this.xVelocity = random.next() < SLANT_CHANCE ? this.heading * this.speed : 0;
      if (random.coinFlip()) this.yVelocity = -this.yVelocity;
    }
    this.x += this.xVelocity;
    this.y = constrain(this.y + this.yVelocity, this.highestY, LOWEST_Y);
    if (this.y === this.highestY) this.yVelocity = this.speed;
    if (this.y === LOWEST_Y) this.yVelocity = -this.speed;

    const mushroom = mushrooms.under(this);
    if (mushroom) mushrooms.remove(mushroom);
  }

  hit(player: Point): number {
    const distance = Math.abs(this.y - player.y);
    if (distance <= CLOSE) return POINTS.close;
    return distance <= NEAR ? POINTS.near : POINTS.far;
  }
}
