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

/** The colour of each ink in `art.ts`. */
export interface Palette {
  readonly b: string;
  readonly l: string;
  readonly e: string;
  readonly w: string;
}

export const WHITE = '#fff8ec';
/** Behind the score and the player's zone. */
export const NIGHT = '#0d1020';

const PALETTES: Palette[] = [
  ['#4cf05a', '#ffe08a', '#ff4d5e'],
  ['#ff6bdf', '#9ff3ff', '#1fbf9c'],
  ['#ffc233', '#ffb3c7', '#5c8dff'],
  ['#3de1ff', '#fff06b', '#ff7a29'],
  ['#ff6250', '#c9ffa3', '#ad70ff'],
  ['#c6ff38', '#8fd8ff', '#f54fa8'],
  ['#b494ff', '#ffd9a0', '#38c24f'],
  ['#ff9a3d', '#e6c7ff', '#1fb2e0'],
].map(([b, l, e]) => ({ b, l, e, w: WHITE }));

export function paletteOfWave(waveNumber: number): Palette {
  return PALETTES[(waveNumber - 1) % PALETTES.length];
}
