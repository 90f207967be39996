import type p5 from 'p5';
import type { CanvasScreen } from '../ui/screen';

/** p5 is a script of its own, after ours. Inside our bundle it would be parsed twice, and start later. */
function withP5(use: (P5: typeof p5) => void): void {
  const give = (): void => use(Reflect.get(window, 'p5') as typeof p5);
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', give);
  else give();
}

/**
 * `pixelDensity` writes every setting of the context back to it, after which Chromium takes a fifth
 * longer over each frame. `createCanvas` leaves the same canvas with a context as good as new.
 */
function changeDensity(p: p5, screen: CanvasScreen): void {
  const hadFocus = document.activeElement === screen.canvas;
  p.pixelDensity(screen.density);
  p.createCanvas(p.width, p.height);
  if (hadFocus) screen.focus();
}

/** Starts a p5 instance on a screen, and gives back the way to stop it. */
export function runSketch(
  sketch: (p: p5) => void,
  screen: CanvasScreen,
  afterDraw: (p: p5) => void,
): () => void {
  let started: p5 | undefined;
  let stopped = false;

  const setUp = (p: p5): void => {
    sketch(p);
    const { setup, draw } = p;

    p.setup = (): void => {
      started = p;
      // An instance that is removed during `preload` keeps its listeners, so that waits until now.
      if (stopped) return queueMicrotask(() => p.remove());
      setup();
      // The session keeps the time, so p5 may draw whenever the display is ready.
      p.frameRate(Infinity);
      screen.show(p.drawingContext.canvas, { width: p.width, height: p.height });
    };

    p.draw = (): void => {
      if (stopped) return;
      if (p.pixelDensity() !== screen.density) changeDensity(p, screen);
      draw();
      afterDraw(p);
    };
  };
  withP5((P5) => new P5(setUp, screen.area));

  return () => {
    stopped = true;
    started?.remove();
  };
}
