import { chunk } from 'es-toolkit';
import type { Point } from '../../games/core/geometry';
import { el, setText } from '../ui/dom';
import { prefersReducedMotion } from '../ui/motion';
import { scrollBox } from '../ui/codeView';
import type { ArrayTable } from '../stage/inspector';
import type { CanvasScreen } from '../ui/screen';

const SLIDE_MS = 220;
const HUE_STEP = 47;
const CELLS_ACROSS = 20;

/** A line's two ends: a cell, in the window's pixels, and its place, in the canvas's. */
export interface Tie {
  cell: Point;
  place: Point;
  colour: string;
  strong: boolean;
}

/** Parallel arrays as a table. A value keeps its colour as it shifts, so that the eye can follow it. */
export class ArrayView {
  readonly element: HTMLElement;
  private readonly table = el('table');
  /** For each index: its heading, then its cell in each row. */
  private columns: HTMLElement[][] = [];
  private layout = '';
  private frame = 0;
  private pointedAt?: number;
  private arrays: ArrayTable;

  constructor(arrays: ArrayTable) {
    this.arrays = arrays;
    this.element = scrollBox('arrays', arrays.title, this.table);
    this.table.addEventListener('pointerleave', () => (this.pointedAt = undefined));
  }

  show(arrays: ArrayTable, frame: number, paused: boolean): void {
    const framesMoved = frame - this.frame;
    this.arrays = arrays;
    this.frame = frame;
    this.layOut();
    this.columns.forEach(([, ...cells], index) => {
      cells.forEach((cell, row) => {
        setText(cell, String(Math.round(arrays.rows[row].cells[index])));
        cell.style.color = this.colourOf(index);
        if (arrays.shifts && paused && Math.abs(framesMoved) === 1) slideIn(cell, framesMoved);
      });
    });
  }

  /** A shifting array is tied cell by cell while paused. Any cell is tied while it is pointed at. */
  ties(paused: boolean): Tie[] {
    const { placeOf, shifts } = this.arrays;
    const shown = this.element.getBoundingClientRect();
    return this.columns.flatMap(([heading], index) => {
      const strong = index === this.pointedAt;
      if (!placeOf || !(strong || (shifts && paused))) return [];
      const { left, right, top } = heading.getBoundingClientRect();
      const cell = { x: (left + right) / 2, y: top };
      if (cell.x < shown.left || cell.x > shown.right) return [];
      return [{ cell, place: placeOf(index), colour: this.colourOf(index), strong }];
    });
  }

  private colourOf(index: number): string {
    const age = this.arrays.shifts ? this.frame - index : index;
    return `hsl(${(age * HUE_STEP) % 360} 90% 78%)`;
  }

  private layOut(): void {
    const { title, rows, cellsAcross = CELLS_ACROSS } = this.arrays;
    const count = rows[0].cells.length;
    const layout = [title, count, ...rows.map(({ name }) => name)].join();
    if (layout === this.layout) return;
    this.layout = layout;

    this.columns = Array.from({ length: count }, (_, index) => {
      const column = [el('th', { scope: 'col' }, String(index)), ...rows.map(() => el('td'))];
      for (const cell of column)
        cell.addEventListener('pointerenter', () => (this.pointedAt = index));
      return column;
    });
    const names = ['index', ...rows.map(({ name }) => name)];
    const band = (columns: HTMLElement[][]): HTMLElement => {
      const lines = names.map((name, line) =>
        el('tr', {}, el('th', { scope: 'row' }, name), ...columns.map((column) => column[line])),
      );
      return el('tbody', {}, ...lines);
    };
    const bands = count > 0 ? chunk(this.columns, cellsAcross) : [[]];
    this.table.replaceChildren(el('caption', {}, title), ...bands.map(band));
  }
}

function slideIn(cell: HTMLElement, direction: number): void {
  if (prefersReducedMotion()) return;
  cell.animate(
    { translate: [`${-100 * direction}%`, '0'] },
    { duration: SLIDE_MS, easing: 'ease-out' },
  );
}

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
