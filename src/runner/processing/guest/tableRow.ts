import { JavaObject } from '../java/objects';
import type { Cell, Table } from './table';

type CellMethod = (row: number, ...rest: unknown[]) => unknown;

/** One row of a table, known by its number. */
export class TableRow extends JavaObject {
  static {
    // `row.getInt(column)` is `table.getInt(row, column)`, and so on.
    const names = ['String', 'Int', 'Long', 'Float', 'Double'].flatMap((kind) => [
      `get${kind}`,
      `set${kind}`,
    ]);
    for (const name of names) {
      Object.assign(this.prototype, {
        [name](this: TableRow, ...rest: unknown[]): unknown {
          return (this.table as unknown as Record<string, CellMethod>)[name](this.row, ...rest);
        },
      });
    }
  }

  constructor(
    private readonly table: Table,
    readonly row: number,
  ) {
    super();
  }

  getTable(): Table {
    return this.table;
  }

  getColumnCount(): number {
    return this.table.getColumnCount();
  }

  getColumnTitle(column: number): Cell {
    return this.table.getColumnTitle(column);
  }
}
