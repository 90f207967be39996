import type { Drawing, Shape } from '../../runner/drawing/shapes';
import { el, setText } from '../ui/dom';
import { CanvasScreen } from '../ui/screen';
import { paint } from '../../runner/drawing/paint';

/** However large a canvas a sketch asks for, no side of ours has more pixels than this. */
const LONGEST_SIDE = 4096;

/** Shows what a sandboxed sketch drew, or a message in its place. */
export class SketchScreen {
  readonly screen: CanvasScreen;
  readonly canvas = el('canvas');
  private readonly message = el('p', { class: 'screen-message', role: 'status' });

  constructor(signal: AbortSignal) {
    this.screen = new CanvasScreen('The sketch, played with the same keys as the port.', signal);
    this.screen.area.append(this.canvas, this.message);
    this.screen.show(this.canvas, { width: 800, height: 600 });
  }

  say(message: string): void {
    setText(this.message, message);
  }

  clear(): void {
    this.canvas.getContext('2d')?.reset();
  }

  /** Paints just `added` if it can, since a sketch may build on more than `picture` remembers. */
  show(picture: Drawing, added?: Shape[]): void {
    const { canvas, screen } = this;
    const size = { width: Math.max(1, picture.width), height: Math.max(1, picture.height) };
    if (size.width !== screen.size.width || size.height !== screen.size.height)
      screen.show(canvas, size);

    const density = Math.min(screen.density, LONGEST_SIDE / Math.max(size.width, size.height));
    const width = Math.round(size.width * density);
    const height = Math.round(size.height * density);
    const isFresh = !added || canvas.width !== width || canvas.height !== height;
    // Setting the size clears the canvas too.
    if (isFresh) Object.assign(canvas, { width, height });

    const context = canvas.getContext('2d');
    if (!context) return;
    context.setTransform(density, 0, 0, density, 0, 0);
    paint(context, isFresh ? picture.shapes : added);
  }
}
