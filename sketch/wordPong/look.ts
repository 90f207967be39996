// The colours, and the three shapes that every screen is made of.
import type p5 from 'p5';
import type { Box } from '../../src/games/core/geometry';

export const PLAYER_COLOURS = { playerOne: '#62d4ff', playerTwo: '#ffb75e' };
export const WHITE = '#ffffff';
export const MUTED = '#b9c0e4';
export const INK = '#0b0e26';
export const SHADE = '#0b0e26d9';
export const TILE = '#2c3166';
export const RED = '#ff5277';
export const PALE_RED = '#ff9fb0';
export const GREEN = '#6cf0b2';

const CORNER = 14;

/** p5 is slow to read a colour from text, so each sketch reads each colour once. */
const coloursRead = new WeakMap<p5, Record<string, p5.Color>>();

export function colourOf(p: p5, text: string): p5.Color {
  const colours = coloursRead.get(p) ?? {};
  coloursRead.set(p, colours);
  return (colours[text] ??= p.color(text));
}

export interface TextStyle {
  size: number;
  colour?: string;
  /** Text that would be wider than this is made smaller. */
  width?: number;
}

export function drawText(p: p5, text: string, x: number, y: number, style: TextStyle): void {
  const { size, colour = WHITE, width } = style;
  p.noStroke();
  p.fill(colourOf(p, colour));
  if (p.textSize() !== size) p.textSize(size);
  const fullWidth = width ? p.textWidth(text) : 0;
  if (width && fullWidth > width) p.textSize((size * width) / fullWidth);
  p.text(text, x, y);
}

/** A backing that keeps text readable on any picture. */
export function drawPlate(p: p5, { x, y, width, height }: Box, colour = SHADE): void {
  p.noStroke();
  p.fill(colourOf(p, colour));
  p.rect(x, y, width, height, Math.min(CORNER, width / 6));
}

/** In the current fill and stroke, about its centre. */
export function drawHeart(p: p5, x: number, y: number, width: number): void {
  const r = width / 2;
  p.beginShape();
  p.vertex(x, y + r);
  p.bezierVertex(x - r * 1.75, y - r * 0.15, x - r * 0.65, y - r * 1.3, x, y - r * 0.45);
  p.bezierVertex(x + r * 0.65, y - r * 1.3, x + r * 1.75, y - r * 0.15, x, y + r);
  p.endShape(p.CLOSE);
}
