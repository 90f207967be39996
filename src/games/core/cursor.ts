import { constrain } from './geometry';

/** A place on a grid. Both numbers count from 0, at the top left. */
export interface Cell {
  column: number;
  row: number;
}

const STEPS = new Map<string, Cell>([
  ['ArrowLeft', { column: -1, row: 0 }],
  ['ArrowRight', { column: 1, row: 0 }],
  ['ArrowUp', { column: 0, row: -1 }],
  ['ArrowDown', { column: 0, row: 1 }],
]);

export function isArrow(key: string): boolean {
  return STEPS.has(key);
}

/** The keyboard's stand-in for the mouse. It stays out of sight until a key uses it. */
export class Cursor implements Cell {
  column = 0;
  row = 0;
  visible = false;

  constructor(
    private readonly columnCount: number,
    private readonly rowCount: number,
  ) {}

  /** An arrow moves the cursor, and Enter or Space chooses its cell. Says which happened, if either. */
  press(key: string): 'moved' | 'chose' | undefined {
    const step = STEPS.get(key);
    if (!step && key !== 'Enter' && key !== ' ') return undefined;
    this.visible = true;
    if (!step) return 'chose';
    this.column = constrain(this.column + step.column, 0, this.columnCount - 1);
    this.row = constrain(this.row + step.row, 0, this.rowCount - 1);
    return 'moved';
  }

  /** After a click, the arrows carry on from the cell that was clicked. */
  hideAt({ column, row }: Cell): void {
    this.column = column;
    this.row = row;
    this.visible = false;
  }
}
