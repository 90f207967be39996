import { constrain, type Point, type Size } from '../../src/games/core/geometry';
import { canvasPoint } from '../../src/page/ui/pointer';

const MAIN_BUTTON = 0;

/**
 * The canvas pixel that a click chose, or nothing if it was not a plain click on the canvas.
 * The browser sends one click for one tap, and sends it even if the mouse moved a little.
 */
export function clickedPixel(
  event: MouseEvent,
  canvas: HTMLCanvasElement,
  size: Size,
): Point | undefined {
  // On a Mac, a click with Ctrl held is a right click.
  if (event.target !== canvas || event.button !== MAIN_BUTTON || event.ctrlKey) return undefined;
  const { x, y } = canvasPoint(event, canvas, size);
  // A click's position is rounded, so one on the very edge can seem to be just off the canvas.
  return {
    x: constrain(Math.floor(x), 0, size.width - 1),
    y: constrain(Math.floor(y), 0, size.height - 1),
  };
}
