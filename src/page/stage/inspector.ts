import type p5 from 'p5';
import type { Game } from '../../games/core/game';
import type { Box, Point } from '../../games/core/geometry';

/** Parallel arrays, shown as a table with a column for each index. */
export interface ArrayTable {
  title: string;
  rows: { name: string; cells: readonly number[] }[];
  /** How many cells fit across the screen, if not 20. The rest go underneath. */
  cellsAcross?: number;
  /** Set if every value moves one cell to the right at each frame. */
  shifts?: boolean;
  /** Where on the canvas an index is drawn, so that its cells can be tied to it. */
  placeOf?(index: number): Point;
}

/** What the demo shows of one game when a teacher looks inside. It only reads the game. */
export interface Inspector<G extends Game = Game> {
  /** Draws what the rules see, over the sketch's own drawing, in canvas pixels. */
  overlay(p: p5, game: G): void;
  /** Live values, under the handout's names. */
  values(game: G): [name: string, value: string | number][];
  arrays?(game: G): ArrayTable[];
}

export const BOX_COLOUR = '#4be3a1';
export const MOTION_COLOUR = '#ffc857';

const LINE_WEIGHT = 2;
const ARROWHEAD = 9;

export function drawBox(p: p5, box: Box, colour = BOX_COLOUR): void {
  p.noFill();
  p.stroke(colour);
  p.strokeWeight(LINE_WEIGHT);
  p.rect(box.x, box.y, box.width, box.height);
}

export function drawArrow(p: p5, from: Point, to: Point, colour = MOTION_COLOUR): void {
  p.push();
  p.stroke(colour);
  p.strokeWeight(LINE_WEIGHT);
  p.fill(colour);
  p.line(from.x, from.y, to.x, to.y);
  p.translate(to.x, to.y);
  p.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  p.triangle(0, 0, -ARROWHEAD, -ARROWHEAD / 2, -ARROWHEAD, ARROWHEAD / 2);
  p.pop();
}

/** A dot for each place that something will be. */
export function drawPath(p: p5, points: readonly Point[], colour = MOTION_COLOUR): void {
  p.noStroke();
  p.fill(colour);
  for (const { x, y } of points) p.circle(x, y, LINE_WEIGHT + 1);
}
