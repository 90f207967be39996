import p5 from 'p5';
import type { CanvasScreen } from '../ui/screen';

/** Starts a p5 instance on a screen, and gives back the way to stop it. */
export function runSketch(
  sketch: (p: p5) => void,
  screen: CanvasScreen,
  afterDraw: (p: p5) => void,
): () => void {
  let started = false;
  let stopped = false;

  const instance = new p5((p: p5) => {
    sketch(p);
    const { setup, draw } = p;

    p.setup = (): void => {
      started = true;
      // An instance that is removed during `preload` keeps its listeners, so that waits until now.
      if (stopped) return queueMicrotask(() => p.remove());
      setup();
      // The session keeps the time, so p5 may draw whenever the display is ready.
      p.frameRate(Infinity);
      screen.show(p.drawingContext.canvas, { width: p.width, height: p.height });
    };

    p.draw = (): void => {
      if (stopped) return;
      if (p.pixelDensity() !== screen.density) p.pixelDensity(screen.density);
      draw();
      afterDraw(p);
    };
  }, screen.area);

  return () => {
    stopped = true;
    if (started) instance.remove();
  };
}
