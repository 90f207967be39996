import type { Point, Size } from '../../games/core/geometry';
import { el } from './dom';
import { canvasPoint } from './pointer';

/** A space on the page that shows one canvas as large as will fit. */
export class CanvasScreen {
  readonly area = el('div', { class: 'screen' });
  canvas?: HTMLCanvasElement;
  size: Size = { width: 1, height: 1 };
  private shownWidth = 0;
  private focusIsOwed = false;

  constructor(
    private readonly description: string,
    signal: AbortSignal,
  ) {
    const resizing = new ResizeObserver(() => this.measure());
    resizing.observe(this.area);
    signal.addEventListener('abort', () => resizing.disconnect());
  }

  show(canvas: HTMLCanvasElement, size: Size): void {
    this.canvas = canvas;
    this.size = size;
    canvas.tabIndex = 0;
    // This role makes a screen reader pass keys on to the game.
    canvas.setAttribute('role', 'application');
    canvas.setAttribute('aria-label', this.description);
    this.area.style.setProperty('--aspect', String(size.width / size.height));
    this.measure();
    // p5 keeps a canvas hidden until `setup` has returned.
    if (this.focusIsOwed) queueMicrotask(() => this.focus());
  }

  /** Call before the canvas is replaced. If it has the focus, so will the next one. */
  clear(): void {
    this.focusIsOwed ||= document.activeElement === this.canvas;
    this.canvas = undefined;
  }

  /** The display's own pixels to each of the canvas's. Drawing at this density is sharp. */
  get density(): number {
    return Math.round((this.shownWidth || this.size.width) * devicePixelRatio) / this.size.width;
  }

  pointOf(event: MouseEvent): Point {
    return canvasPoint(event, this.canvas ?? this.area, this.size);
  }

  focus(): void {
    this.focusIsOwed = !this.canvas;
    this.canvas?.focus({ preventScroll: true });
  }

  private measure(): void {
    this.shownWidth = this.canvas?.getBoundingClientRect().width ?? 0;
  }
}
