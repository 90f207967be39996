import { groupBy } from 'es-toolkit';
import type { Box } from '../../../games/core/geometry';
import { boundsOf, boxAround, cornersOf } from '../../../runner/drawing/bounds';
import { coverage } from '../../../runner/drawing/screen';
import type { Drawing, Shape } from '../../../runner/drawing/shapes';
import { backdropStripes } from '../../../runner/drawing/stripes';
import { isVisible } from './visibility';

/** A border is drawn within this many px of the top or bottom. */
const FURTHEST_IN = 60;
/** A thick border that starts within reach may end a little further in. */
const THICKEST = 20;
/** A border spans this share of the canvas's width, in one piece or in many dashes. */
const LEAST_SPAN = 0.7;
const FEWEST_DASHES = 8;
/** A court between two bands is three stripes, and has borders. A sky of many stripes has none. */
const FEWEST_OF_SKY = 6;

export interface Borders {
  shapes: Shape[];
  /** The heights at which a ball may turn: the canvas's edge, and the edges of any border. */
  top: number[];
  bottom: number[];
}

export function findBorders(picture: Drawing): Borders {
  const borders: Borders = { shapes: [], top: [0], bottom: [picture.height] };
  const stripes = backdropStripes(picture);
  const sky = new Set(stripes.length >= FEWEST_OF_SKY ? stripes : []);
  const drawn = picture.shapes.filter(
    (shape) => shape.kind !== 'text' && !coverage(shape, picture) && !sky.has(shape),
  );
  const rows = groupBy(drawn, (shape) => {
    const { y, height } = boundsOf(shape, picture);
    return `${y} ${height}`;
  });

  for (const row of Object.values(rows)) {
    const boxes = row.map((shape) => boundsOf(shape, picture));
    const isWide = (box: Box): boolean => box.width >= LEAST_SPAN * picture.width;
    const whole = boxAround(boxes.flatMap(cornersOf));
    const isDashed = row.length >= FEWEST_DASHES && isWide(whole) && !hasWideGap(boxes, picture);
    const pieces = row.filter((_, i) => isDashed || isWide(boxes[i]));
    if (!pieces.some((shape) => isVisible(shape, picture))) continue;

    const edges = [whole.y, whole.y + whole.height];
    const reach = FURTHEST_IN + Math.min(whole.height, THICKEST);
    const top = edges.filter((y) => y <= reach);
    const bottom = edges.filter((y) => y >= picture.height - reach);
    if (top.length + bottom.length > 0) borders.shapes.push(...pieces);
    borders.top.push(...top);
    borders.bottom.push(...bottom);
  }
  return borders;
}

/** Two rows of lives, one in each corner, are no dashed border. */
function hasWideGap(boxes: Box[], picture: Drawing): boolean {
  const lefts = boxes.map(({ x }) => x).sort((a, b) => a - b);
  return lefts.some((x, i) => i > 0 && x - lefts[i - 1] > picture.width / FEWEST_DASHES);
}
