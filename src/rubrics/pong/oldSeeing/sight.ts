import type { Box, Point, Size } from '../../../games/core/geometry';
import type { Drawing } from '../../../runner/drawing/shapes';
import type { Moment } from '../../../checks/grade';
import type { Spot } from './spots';

export type Side = 'left' | 'right';

export const SIDES: readonly Side[] = ['left', 'right'];
export const PLAYER = { left: 'Player One', right: 'Player Two' };

/** Where the ball and the two paddles were drawn in one frame. */
export interface Sight {
  ball?: Spot;
  left?: Box;
  right?: Box;
}

/** One run of a sketch, as the judge saw it. */
export interface Film {
  readonly seed: number;
  readonly canvas: Size;
  /** `sights[n]` is what showed when `n` frames had been played. */
  readonly sights: readonly Sight[];
  momentAt(frame: number): Moment;
}

export interface Instant {
  film: Film;
  frame: number;
}

/** A frame whose whole picture was kept, for a closer look. */
export interface View extends Instant {
  picture: Drawing;
}

/** The frames of a film from `from` to `to`, both included. */
export interface Clip {
  film: Film;
  from: number;
  to: number;
}

export function opposite(side: Side): Side {
  return side === 'left' ? 'right' : 'left';
}

export function halfOf(point: Point, canvas: Size): Side {
  return point.x < canvas.width / 2 ? 'left' : 'right';
}

/** The side that a ball with this x-velocity is heading for. */
export function headingOf(velocityX: number): Side {
  return velocityX < 0 ? 'left' : 'right';
}

/** How far `x` is inside the canvas from one side's edge. Outside, it is negative. */
export function fromEdge(x: number, side: Side, canvas: Size): number {
  return side === 'left' ? x : canvas.width - x;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** How far the ball moved to get to where it is at `frame`, if it was drawn both times. */
export function stepAt({ sights }: Film, frame: number): Point | undefined {
  const [before, now] = [sights[frame - 1]?.ball, sights[frame]?.ball];
  return before && now && { x: now.x - before.x, y: now.y - before.y };
}

/** The ball's places in a clip, leaving out frames that had no ball. */
export function pathOf({ film, from, to }: Clip): Spot[] {
  return film.sights.slice(Math.max(from, 0), to + 1).flatMap(({ ball }) => ball ?? []);
}
