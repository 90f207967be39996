import type p5 from 'p5';
import type { Box } from '../src/games/core/geometry';
import { ACCENT, DARK, LINE_SHARE } from './sea';

/** Frames the cell that is aimed at. It is light on dark, so that it shows on any cell. */
export function drawCursor(p: p5, { x, y, width, height }: Box): void {
  const line = width * LINE_SHARE;
  p.noFill();
  p.strokeWeight(line);
  p.stroke(DARK);
  p.rect(x + line, y + line, width - 2 * line, height - 2 * line);
  p.stroke(ACCENT);
  p.rect(x + line / 2, y + line / 2, width - line, height - line);
}
