import type { Box, Point } from '../core/geometry';

export const SHOT_SPEED = 7;
const SHOT_WIDTH = 1;
/** Held fire is slower while a shot is in the air, or standing still would win every wave. */
const FRAMES_BETWEEN_REPEATS = { airClear: 6, shotInAir: 15 };

/** `x` and `y` are its tip. */
export class Shot {
  constructor(
    readonly x: number,
    public y: number,
  ) {}

  /** Reaches back to where the tip last was, so that a shot can jump over nothing. */
  get box(): Box {
    return { x: this.x - SHOT_WIDTH / 2, y: this.y, width: SHOT_WIDTH, height: SHOT_SPEED };
  }

  move(): void {
    this.y -= SHOT_SPEED;
  }
}

export class Gun {
  shots: Shot[] = [];
  /** A tap is remembered until there is room in the air for its shot. */
  private tapWaiting = false;
  private framesSinceShot = Infinity;

  constructor(private readonly mostShots: number) {}

  tap(): void {
    this.tapWaiting = true;
  }

  /** Call once a frame. True if a shot left the gun. */
  fire(from: Point, fireIsHeld: boolean): boolean {
    this.framesSinceShot++;
    const gap = FRAMES_BETWEEN_REPEATS[this.shots.length === 0 ? 'airClear' : 'shotInAir'];
    const repeatIsDue = fireIsHeld && this.framesSinceShot >= gap;
    if (!(this.tapWaiting || repeatIsDue) || this.shots.length >= this.mostShots) return false;
    this.shots.push(new Shot(from.x, from.y));
    this.tapWaiting = false;
    this.framesSinceShot = 0;
    return true;
  }
}
