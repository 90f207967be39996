import type { Box, Point } from '../../games/core/geometry';
import { type Font, widthOf } from './fonts';
import type { Text } from './shapes';

export type Baseline = keyof Font['drop'];

export interface TextStyle {
  font: Font;
  textSize: number;
  textLeading: number;
  textAlign: Text['align'];
  textBaseline: Baseline;
  /** Between letters, rather than between words. */
  wrapsAnywhere: boolean;
}

export interface PlacedLine extends Point {
  text: string;
}

const SHARE_ACROSS = { left: 0, center: 0.5, right: 1 };
const SHARE_DOWN = { top: 0, alphabetic: 0, center: 0.5, bottom: 1 };

function stack(lines: string[], x: number, y: number, style: TextStyle): PlacedLine[] {
  const { font, textSize, textLeading, textBaseline } = style;
  const rise = (lines.length - 1) * textLeading * SHARE_DOWN[textBaseline];
  const first = y + font.drop[textBaseline] * textSize - rise;
  return lines.map((text, i) => ({ text, x, y: first + i * textLeading }));
}

export function layOutAt(text: string, x: number, y: number, style: TextStyle): PlacedLine[] {
  return stack(text.split('\n'), x, y, style);
}

function wrap(paragraph: string, width: number, style: TextStyle): string[] {
  const { font, textSize } = style;
  const between = style.wrapsAnywhere ? '' : ' ';
  const lines: string[][] = [];
  const space = widthOf(between, font, textSize);
  let used = 0;
  for (const word of paragraph.split(between)) {
    const length = widthOf(word, font, textSize);
    if (lines.length === 0 || used + length > width) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(word);
    used += length + space;
  }
  return lines.map((words) => words.join(between));
}

/** Wraps between words. Lines that do not fit are left out, but for the first `leastLines`. */
export function layOutIn(
  text: string,
  box: Box,
  style: TextStyle,
  leastLines: number,
): PlacedLine[] {
  const { font, textSize, textLeading, textAlign } = style;
  const spare = box.height - (font.ascent + font.descent) * textSize;
  const room = Math.max(leastLines, 1 + Math.floor(spare / textLeading));
  const lines = text.split('\n').flatMap((paragraph) => wrap(paragraph, box.width, style));
  const textBaseline = style.textBaseline === 'alphabetic' ? 'top' : style.textBaseline;
  const x = box.x + box.width * SHARE_ACROSS[textAlign];
  const y = box.y + box.height * SHARE_DOWN[textBaseline];
  return stack(lines.slice(0, room), x, y, { ...style, textBaseline });
}

/** p5's text with a width and no height. */
export function layOutColumn(
  text: string,
  top: Point,
  width: number,
  style: TextStyle,
): PlacedLine[] {
  const lines = text.split('\n').flatMap((paragraph) => wrap(paragraph, width, style));
  return stack(lines, top.x + width * SHARE_ACROSS[style.textAlign], top.y, style);
}
