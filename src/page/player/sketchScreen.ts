import type { Size } from '../../games/core/geometry';
import { el } from '../ui/dom';
import { CanvasScreen } from '../ui/screen';

/** Tab and Escape stay the browser's, so that the keyboard can always leave the canvas. */
export const SKETCH_KEY = /^(.|Arrow\w+|Enter|Backspace|Delete|Shift)$/;

/** Shows what a sandboxed sketch drew, or a message in its place. */
export class SketchScreen {
  readonly screen: CanvasScreen;
  readonly canvas = el('canvas', { class: 'sketch-canvas' });
  /** Until a sketch has drawn, its size is unknown, and so is the meaning of a point on it. */
  hasPicture = false;
  private readonly message = el('p', { class: 'screen-message', role: 'status' });

  constructor(description: string, signal: AbortSignal) {
    this.screen = new CanvasScreen(description, signal);
    this.screen.area.append(this.canvas, this.message);
    this.screen.show(this.canvas, { width: 800, height: 600 });
  }

  get shownWidth(): number {
    return this.screen.density * this.screen.size.width;
  }

  say(message: string): void {
    if (message === this.message.textContent) return;
    this.message.textContent = message;
    // A long one scrolls on a small screen, which a keyboard must be able to do.
    this.message.tabIndex = message ? 0 : -1;
  }

  clear(): void {
    this.hasPicture = false;
    this.canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
    this.canvas.style.background = '';
  }

  show(image: ImageBitmap, size: Size): void {
    const { canvas, screen } = this;
    this.hasPicture = true;
    if (size.width !== screen.size.width || size.height !== screen.size.height)
      screen.show(canvas, size);
    if (canvas.width !== image.width || canvas.height !== image.height) {
      Object.assign(canvas, { width: image.width, height: image.height });
    }
    canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(image);
    // A page shows through a p5 canvas where nothing is drawn.
    canvas.style.background = 'white';
  }
}
