import type p5 from 'p5';

/** A drawing that fills the canvas, is slow to make and seldom changes, so that a copy is kept. */
export class Backdrop {
  private readonly copy = new OffscreenCanvas(0, 0);
  private shows?: string;

  constructor(private readonly p: p5) {}

  /** Calls `drawAnew` only if `shows`, or the size of the canvas, is not what it was last time. */
  draw(shows: string, drawAnew: () => void): void {
    const { p, copy } = this;
    const context: CanvasRenderingContext2D = p.drawingContext;
    const { width, height } = context.canvas;
    // Clearing spares the browser from keeping the last frame under this one.
    p.clear();
    if (shows === this.shows && copy.width === width && copy.height === height) {
      context.save();
      context.resetTransform();
      context.drawImage(copy, 0, 0);
      context.restore();
    } else {
      drawAnew();
      this.shows = shows;
      Object.assign(copy, { width, height });
      copy.getContext('2d', { alpha: false })?.drawImage(context.canvas, 0, 0);
    }
  }
}
