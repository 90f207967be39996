export const NOT_FOUND = -1;

/**
 * Cells in parallel arrays: cell `i` is at `columns[i]`, `rows[i]`. As in Processing, the arrays
 * never change size, so only their first `count` entries mean anything.
 */
export class CellList {
  readonly columns: number[];
  readonly rows: number[];
  count = 0;

  constructor(capacity: number) {
    this.columns = new Array<number>(capacity).fill(0);
    this.rows = new Array<number>(capacity).fill(0);
  }

  /** The cell's index, or `NOT_FOUND`. */
  search(column: number, row: number): number {
    for (let i = 0; i < this.count; i++) {
      if (this.columns[i] === column && this.rows[i] === row) return i;
    }
    return NOT_FOUND;
  }

  has(column: number, row: number): boolean {
    return this.search(column, row) !== NOT_FOUND;
  }

  /** Puts the cell at the end, unless it is in the list already. */
  add(column: number, row: number): void {
    if (this.has(column, row)) return;
    this.columns[this.count] = column;
    this.rows[this.count] = row;
    this.count++;
  }

  /** Takes the cell out, and shifts the later ones left to close the gap. */
  delete(column: number, row: number): void {
    const index = this.search(column, row);
    if (index === NOT_FOUND) return;
    this.count--;
    for (let i = index; i < this.count; i++) {
      this.columns[i] = this.columns[i + 1];
      this.rows[i] = this.rows[i + 1];
    }
  }

  /** Such as `3,4 4,4 5,4`. */
  toString(): string {
    const columns = this.columns.slice(0, this.count);
    return columns.map((column, i) => `${column},${this.rows[i]}`).join(' ');
  }
}

/** At 60 frames a second, this is a quarter more than the second that the handout asks for. */
export const LABEL_FRAMES = 75;

export interface Label {
  text: string;
  column: number;
  row: number;
  framesLeft: number;
}

/** Each label has a counter of its own, so that a quick second click does not wipe out the first. */
export class Labels {
  showing: Label[] = [];

  /** A cell has one label at most. Showing it again restarts its counter. */
  show(text: string, column: number, row: number): void {
    this.showing = this.showing.filter((label) => label.column !== column || label.row !== row);
    this.showing.push({ text, column, row, framesLeft: LABEL_FRAMES });
  }

  countDown(): void {
    for (const label of this.showing) label.framesLeft--;
    // The oldest labels are at the front.
    while (this.showing.length > 0 && this.showing[0].framesLeft === 0) this.showing.shift();
  }
}
