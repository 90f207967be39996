import type { Point, Size } from '../../games/core/geometry';

/** Where an event is in canvas pixels, however the canvas is scaled. It may be off the canvas. */
export function canvasPoint(
  event: Pick<MouseEvent, 'clientX' | 'clientY'>,
  canvas: Pick<Element, 'getBoundingClientRect'>,
  size: Size,
): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - left) * size.width) / width,
    y: ((event.clientY - top) * size.height) / height,
  };
}
