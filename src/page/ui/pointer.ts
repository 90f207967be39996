import type p5 from 'p5';
import { constrain, type Point, type Size } from '../../games/core/geometry';

const MAIN_BUTTON = 0;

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

/** Stands between p5 and a sketch's `mouseClicked`, which then hears only of plain clicks on its canvas. */
export function filterClicks(p: p5): void {
  const { mouseClicked } = p;
  if (!mouseClicked) return;
  p.mouseClicked = (event: MouseEvent): void => {
    // There is no canvas yet during `preload`. On a Mac, a click with Ctrl held is a right click.
    const canvas = p.drawingContext?.canvas;
    if (event.target !== canvas || event.button !== MAIN_BUTTON || event.ctrlKey) return;
    const { x, y } = canvasPoint(event, canvas, p);
    // A click's position is rounded, so one on the very edge can seem to be just off the canvas.
    p.mouseX = constrain(Math.floor(x), 0, p.width - 1);
    p.mouseY = constrain(Math.floor(y), 0, p.height - 1);
    mouseClicked();
  };
}
