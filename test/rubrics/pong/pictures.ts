// Shapes for tests that draw a picture by hand.
import type { Drawing, Shape } from '../../../src/runner/drawing/shapes';

export const BLACK = { r: 0, g: 0, b: 0, a: 255 };
export const WHITE = { r: 255, g: 255, b: 255, a: 255 };

export const picture = (...shapes: Shape[]): Drawing => ({ width: 800, height: 600, shapes });

export const background = (colour = BLACK): Shape => ({ kind: 'background', colour });

export function rect(x, y, width, height, fill = BLACK): Shape {
  return { kind: 'rect', x, y, width, height, cornerRadius: 0, fill, stroke: null };
}

export function circle(x, y): Shape {
  return { kind: 'ellipse', x, y, width: 20, height: 20, fill: WHITE, stroke: null };
}

export function line(x1, y1, x2, y2): Shape {
  const stroke = { colour: WHITE, weight: 1, cap: 'round' } as const;
  return { kind: 'line', from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, stroke };
}

export function text(words, x, y, fill = WHITE): Shape {
  const width = 10 * words.length;
  return { kind: 'text', text: words, x, y, align: 'left', size: 20, width, angle: 0, fill };
}
