import type p5 from 'p5';
import type { Box } from '../../src/games/core/geometry';
import { centreOf } from '../sea';

export interface Paint {
  /** Without this, only the outline is drawn. */
  hull?: string;
  detail: string;
}

// In cells. The hull is drawn lying across, with its middle at (0, 0) and its bow to the right.
const HALF_BEAM = 0.37;
const END_GAP = 0.08;
const BOW_LENGTH = 0.8;
const STERN_LENGTH = 0.25;
const TURRET = 0.3;
const OUTLINE = 0.05;

/** A ship seen from above, filling a box that is one cell wide or one cell high. */
export function drawHull(p: p5, box: Box, { hull, detail }: Paint): void {
  const cellSize = Math.min(box.width, box.height);
  const length = Math.round(Math.max(box.width, box.height) / cellSize);
  const { x, y } = centreOf(box);
  const tip = length / 2 - END_GAP;
  const bow = tip - BOW_LENGTH;
  const stern = STERN_LENGTH - tip;

  p.push();
  p.translate(x, y);
  if (box.height > box.width) p.rotate(p.HALF_PI);
  p.scale(cellSize);
  if (hull) p.fill(hull);
  else p.noFill();
  p.stroke(detail);
  p.strokeWeight(OUTLINE);
  p.beginShape();
  p.vertex(stern, -HALF_BEAM);
  p.vertex(bow, -HALF_BEAM);
  p.quadraticVertex(tip - STERN_LENGTH, -HALF_BEAM, tip, 0);
  p.quadraticVertex(tip - STERN_LENGTH, HALF_BEAM, bow, HALF_BEAM);
  p.vertex(stern, HALF_BEAM);
  p.quadraticVertex(-tip, HALF_BEAM, -tip, 0);
  p.quadraticVertex(-tip, -HALF_BEAM, stern, -HALF_BEAM);
  p.endShape(p.CLOSE);
  p.noStroke();
  p.fill(detail);
  if (hull) for (let cell = 0; cell < length; cell++) p.circle(cell - (length - 1) / 2, 0, TURRET);
  p.pop();
}
