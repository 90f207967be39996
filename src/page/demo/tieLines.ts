import type { CanvasScreen } from '../ui/screen';
import type { Tie } from './arrayView';

function svg(tag: string, attributes: Record<string, string | number>): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Lines over the page, each from an array's cell to the thing on the canvas that it stands for. */
export class TieLines {
  readonly element = svg('svg', { class: 'ties', 'aria-hidden': 'true' });

  constructor(private readonly screen: CanvasScreen) {}

  show(ties: Tie[]): void {
    const canvas = this.screen.canvas?.getBoundingClientRect();
    if (!canvas) return;
    const scale = canvas.width / this.screen.size.width;
    const parts = ties.flatMap(({ cell, place, colour, strong }) => {
      const x = canvas.left + place.x * scale;
      const y = canvas.top + place.y * scale;
      const line = { x1: cell.x, y1: cell.y, x2: x, y2: y, stroke: colour };
      return [
        svg('line', { ...line, 'stroke-width': strong ? 3 : 1, opacity: strong ? 1 : 0.55 }),
        svg('circle', { cx: x, cy: y, r: strong ? 6 : 2, fill: colour }),
      ];
    });
    this.element.replaceChildren(...parts);
  }
}
