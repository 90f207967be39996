import type { Box, Size } from '../../games/core/geometry';
import { boundsOf } from './bounds';
import { isOpaqueRect, OPAQUE, type Drawing, type Shape } from './shapes';

/** Lines on whole pixels leave half a pixel bare at the canvas's edge. */
const SEAM = 1;

/** A stretch of one side of the canvas. */
interface Span {
  from: number;
  to: number;
}

/**
 * Solid stripes, drawn one after another, that together repaint the whole canvas.
 * Processing has no gradient, so this is how a student paints a sky.
 */
export function backdropStripes(drawing: Drawing): Shape[] {
  const { shapes } = drawing;
  const first = shapes.findIndex((shape) => isStripe(shape, drawing));
  if (first < 0) return [];

  const firstBox = boundsOf(shapes[first], drawing);
  const areLevel = firstBox.width / drawing.width >= firstBox.height / drawing.height;
  const length = areLevel ? drawing.height : drawing.width;
  const painted = spanOf(firstBox, areLevel);
  for (let i = first; i < shapes.length && isStripe(shapes[i], drawing); i++) {
    const box = boundsOf(shapes[i], drawing);
    const { from, to } = spanOf(box, areLevel);
    const isJoined = from <= painted.to && to >= painted.from;
    if (!isJoined || !crosses(box, drawing, areLevel)) break;
    [painted.from, painted.to] = [Math.min(painted.from, from), Math.max(painted.to, to)];
    if (painted.from <= SEAM && painted.to >= length - SEAM) return shapes.slice(first, i + 1);
  }
  return [];
}

function isStripe(shape: Shape, canvas: Size): boolean {
  const isSolidLine =
    shape.kind === 'line' &&
    shape.stroke.colour.a === OPAQUE &&
    (shape.from.x === shape.to.x || shape.from.y === shape.to.y);
  if (!isOpaqueRect(shape) && !isSolidLine) return false;
  const box = boundsOf(shape, canvas);
  // What crosses the canvas both ways is a plain cover.
  return crosses(box, canvas, true) !== crosses(box, canvas, false);
}

function crosses(box: Box, canvas: Size, isLevel: boolean): boolean {
  const { from, to } = spanOf(box, !isLevel);
  return from <= SEAM && to >= (isLevel ? canvas.width : canvas.height) - SEAM;
}

function spanOf({ x, y, width, height }: Box, isLevel: boolean): Span {
  return isLevel ? { from: y, to: y + height } : { from: x, to: x + width };
}
