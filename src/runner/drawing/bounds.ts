import type { Box, Point, Size } from '../../games/core/geometry';
import type { Shape, Text } from './shapes';

/** How far capital letters and digits rise above the baseline, as a share of the text's size. */
const CAPITAL_HEIGHT = 0.7;
export const SHARE_LEFT_OF_X = { left: 0, center: 0.5, right: 1 };

/** The upright box that a shape takes up. Only a line's counts the stroke's weight. */
export function boundsOf(shape: Shape, canvas: Size): Box {
  switch (shape.kind) {
    case 'background':
      return { x: 0, y: 0, width: canvas.width, height: canvas.height };
    case 'rect':
    case 'image':
      return shape;
    case 'ellipse': {
      const { x, y, width, height } = shape;
      return { x: x - width / 2, y: y - height / 2, width, height };
    }
    case 'line': {
      const box = boxAround([shape.from, shape.to]);
      const { weight } = shape.stroke;
      return box.width < box.height
        ? { ...box, x: box.x - weight / 2, width: box.width + weight }
        : { ...box, y: box.y - weight / 2, height: box.height + weight };
    }
    case 'path':
      return boxAround(shape.points);
    case 'text':
      return textBounds(shape);
  }
}

function textBounds(text: Text): Box {
  const left = -text.width * SHARE_LEFT_OF_X[text.align];
  const height = text.size * CAPITAL_HEIGHT;
  if (text.angle === 0) return { x: text.x + left, y: text.y - height, width: text.width, height };

  const [cos, sin] = [Math.cos(text.angle), Math.sin(text.angle)];
  const corners = cornersOf({ x: left, y: -height, width: text.width, height });
  return boxAround(
    corners.map(({ x, y }) => ({ x: text.x + x * cos - y * sin, y: text.y + x * sin + y * cos })),
  );
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.width >= inner.x + inner.width &&
    outer.y + outer.height >= inner.y + inner.height
  );
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
