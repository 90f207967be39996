// The colours and shapes that Battleship and Fleet share. A shape is sized to its cell's box.
import type p5 from 'p5';
import type { Box, Point } from '../src/games/core/geometry';

export const SEA = '#0d2f4f';
const GRID_LINE = '#2f5f88';
export const SHIP = '#aab6c4';
export const HIT = '#f2583e';
export const MISS = '#2a7ab8';
export const INK = '#ffffff';
export const DARK = '#14161d';
export const ACCENT = '#ffc857';

export const LINE_SHARE = 0.09;
const CROSS_SHARE = 0.2;
const RING_SHARE = 0.36;

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function drawSea(p: p5, { x, y, width, height }: Box, cellSize: number): void {
  p.fill(SEA);
  p.stroke(GRID_LINE);
  p.strokeWeight(1);
  p.rect(x, y, width, height);
  for (let gap = cellSize; gap < width; gap += cellSize) p.line(x + gap, y, x + gap, y + height);
  for (let gap = cellSize; gap < height; gap += cellSize) p.line(x, y + gap, x + width, y + gap);
}

/** A hit is a cross and a miss is a ring, so that nobody needs to tell their colours apart. */
export function drawCross(p: p5, cell: Box): void {
  const { x, y } = centreOf(cell);
  const arm = cell.width * CROSS_SHARE;
  p.stroke(INK);
  p.strokeWeight(cell.width * LINE_SHARE);
  p.line(x - arm, y - arm, x + arm, y + arm);
  p.line(x - arm, y + arm, x + arm, y - arm);
}

export function drawRing(p: p5, cell: Box): void {
  const { x, y } = centreOf(cell);
  p.noFill();
  p.stroke(INK);
  p.strokeWeight((cell.width * LINE_SHARE) / 2);
  p.circle(x, y, cell.width * RING_SHARE);
}

export function drawCentred(p: p5, text: string, at: Point, size: number, colour: string): void {
  p.noStroke();
  p.fill(colour);
  p.textSize(size);
  p.textAlign(p.CENTER, p.CENTER);
  p.text(text, at.x, at.y);
}

const PLAQUE = { width: 280, height: 104, corner: 12, colour: '#14161de8' };
const HEADLINE = { size: 40, y: -14 };
const SMALL_PRINT = { size: 18, y: 28 };

export function drawPlaque(p: p5, { x, y }: Point, headline: string, smallPrint: string): void {
  const { width, height, corner, colour } = PLAQUE;
  p.fill(colour);
  p.stroke(ACCENT);
  p.strokeWeight(2);
  p.rect(x - width / 2, y - height / 2, width, height, corner);
  drawCentred(p, headline, { x, y: y + HEADLINE.y }, HEADLINE.size, ACCENT);
  drawCentred(p, smallPrint, { x, y: y + SMALL_PRINT.y }, SMALL_PRINT.size, INK);
}
