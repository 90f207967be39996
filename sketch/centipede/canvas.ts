import { FIELD_HEIGHT, FIELD_WIDTH } from '../../src/games/centipede/field';
import type { Box, Point } from '../../src/games/core/geometry';

/** Canvas pixels to each of the field's. */
export const SCALE = 3;
/** The strip above the field, which shows the score. */
export const BANNER_HEIGHT = 48;
export const CANVAS_WIDTH = FIELD_WIDTH * SCALE;
export const CANVAS_HEIGHT = BANNER_HEIGHT + FIELD_HEIGHT * SCALE;

export function onCanvas({ x, y }: Point): Point {
  return { x: x * SCALE, y: BANNER_HEIGHT + y * SCALE };
}

export function boxOnCanvas(box: Box): Box {
  return { ...onCanvas(box), width: box.width * SCALE, height: box.height * SCALE };
}
