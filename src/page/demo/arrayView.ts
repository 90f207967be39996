import type { Point } from '../../games/core/geometry';
import { el, setText } from '../ui/dom';
import { prefersReducedMotion } from '../ui/motion';
import { scrollBox } from '../ui/codeView';
import type { ArrayTable } from '../stage/inspector';

const SLIDE_MS = 220;
const HUE_STEP = 47;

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
    const { title, rows } = this.arrays;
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
    const lines = ['index', ...rows.map(({ name }) => name)].map((name, line) =>
      el('tr', {}, el('th', { scope: 'row' }, name), ...this.columns.map((column) => column[line])),
    );
    this.table.replaceChildren(el('caption', {}, title), el('tbody', {}, ...lines));
  }
}

function slideIn(cell: HTMLElement, direction: number): void {
  if (prefersReducedMotion()) return;
  cell.animate(
    { translate: [`${-100 * direction}%`, '0'] },
    { duration: SLIDE_MS, easing: 'ease-out' },
  );
}
