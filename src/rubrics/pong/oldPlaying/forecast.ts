import type { Point } from '../../../games/core/geometry';
import { HANDOUT } from '../handout';
import type { Borders } from '../oldSeeing/borders';
import { stepAt } from '../oldSeeing/sight';
import type { Trial } from './trial';

/** A turn further than this from the canvas's edge was not at a wall. */
const WALL_ZONE = 120;
/** A ball this far past where it should turn is not going to. */
const OVERSHOOT = 30;

/** Works out where the ball will be, from its last steps and from where it has been turning. */
export class Forecast {
  /** The inner edges of the court. */
  readonly ceiling: number;
  readonly floor: number;
  private top: number;
  private bottom: number;

  constructor(
    private readonly trial: Trial,
    borders: Borders,
  ) {
    this.ceiling = Math.max(...borders.top);
    this.floor = Math.min(...borders.bottom);
    this.top = this.ceiling + HANDOUT.ballSize / 2;
    this.bottom = this.floor - HANDOUT.ballSize / 2;
  }

  /** Call it every frame. Gives the ball's velocity. */
  update(): Point | undefined {
    const { trial } = this;
    const [earlier, step] = [stepAt(trial, trial.frame - 1), stepAt(trial, trial.frame)];
    const turn = trial.sights[trial.frame - 1]?.ball;
    if (!earlier || !step || !turn) return undefined;
    if (earlier.y < 0 && step.y > 0 && turn.y < WALL_ZONE) this.top = turn.y;
    if (earlier.y > 0 && step.y < 0 && turn.y > trial.canvas.height - WALL_ZONE)
      this.bottom = turn.y;
    // The step into a wall may have been cut short.
    return { x: step.x, y: Math.sign(step.y) * Math.max(Math.abs(step.y), Math.abs(earlier.y)) };
  }

  /** The ball's height when it gets to `x`. */
  heightAt(x: number, ball: Point, velocity: Point): number {
    const straight = ball.y + velocity.y * Math.max((x - ball.x) / velocity.x, 0);
    if (ball.y < this.top - OVERSHOOT || ball.y > this.bottom + OVERSHOOT) return straight;
    // Bouncing between two walls is a straight line, folded up.
    const room = this.bottom - this.top;
    const folded = Math.abs(straight - this.top) % (2 * room);
    return this.top + Math.min(folded, 2 * room - folded);
  }
}
