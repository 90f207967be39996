import Papa from 'papaparse';
import { version } from './state';

type Column = string | number;

const SEPARATORS: Record<string, string> = { csv: ',', ssv: ';', tsv: '\t' };

export class TableRow {
  arr: unknown[];
  #table?: Table;

  constructor(cells: string | unknown[] = [], separator = ',') {
    this.arr = typeof cells === 'string' ? cells.split(separator) : cells;
  }

  static join(row: TableRow, table: Table): TableRow {
    row.#table = table;
    return row;
  }

  get obj(): Record<string, unknown> {
    return Object.fromEntries(this.#table?.columns.map((title, i) => [title, this.arr[i]]) ?? []);
  }

  get(column: Column): unknown {
    return this.arr[indexOf(column, this.#table)];
  }

  getString(column: Column): string {
    const value = this.get(column);
    if (value === undefined) throw new Error(`this row has nothing in column ${column}.`);
    return String(value);
  }

  getNum(column: Column): number {
    const value = parseFloat(String(this.get(column)));
    if (isNaN(value)) throw new Error(`"${this.get(column)}" is not a number.`);
    return value;
  }

  set(column: Column, value: unknown): void {
    const index = indexOf(column, this.#table);
    if (index < 0) throw new Error(`this table has no column named "${column}".`);
    this.arr[index] = value;
  }

  setNum(column: Column, value: unknown): void {
    this.set(column, parseFloat(String(value)));
  }

  setString(column: Column, value: unknown): void {
    this.set(column, String(value));
  }
}

function indexOf(column: Column, table?: Table): number {
  return typeof column === 'string' ? (table?.columns.indexOf(column) ?? -1) : column;
}

export class Table {
  columns: unknown[] = [];
  rows: TableRow[] = [];

  getRowCount = (): number => this.rows.length;
  getColumnCount = (): number => this.columns.length;
  getRow = (row: number): TableRow => this.rows[row];
  getRows = (): TableRow[] => this.rows;
  getColumn = (column: Column): unknown[] => this.rows.map((row) => row.get(column));
  getArray = (): unknown[][] => this.rows.map((row) => row.arr);
  get = (row: number, column: Column): unknown => this.rows[row].get(column);
  getNum = (row: number, column: Column): number => this.rows[row].getNum(column);
  getString = (row: number, column: Column): string => this.rows[row].getString(column);
  set = (row: number, column: Column, value: unknown): void => this.rows[row].set(column, value);
  setNum = (row: number, column: Column, value: unknown): void =>
    this.rows[row].setNum(column, value);
  setString = (row: number, column: Column, value: unknown): void =>
    this.rows[row].setString(column, value);
  addColumn = (title: unknown = null): void => void this.columns.push(title);
  removeRow = (row: number): void => void this.rows.splice(row, 1);
  clearRows = (): void => void (this.rows = []);
  findRow = (value: unknown, column: Column): TableRow | null =>
    this.findRows(value, column)[0] ?? null;
  matchRow = (pattern: RegExp, column: Column): TableRow | null =>
    this.matchRows(pattern, column)[0] ?? null;

  addRow(row = new TableRow()): TableRow {
    this.rows.push(TableRow.join(row, this));
    return row;
  }

  findRows(value: unknown, column: Column): TableRow[] {
    return this.rows.filter((row) => row.get(column) === value);
  }

  matchRows(pattern: RegExp, column: Column): TableRow[] {
    return this.rows.filter((row) => row.getString(column).match(pattern));
  }

  removeColumn(column: Column): void {
    const index = indexOf(column, this);
    for (const cells of [this.columns, ...this.getArray()]) cells.splice(index, 1);
  }

  removeTokens(characters: string, column?: Column): void {
    const columns = column === undefined ? [...this.columns.keys()] : [column];
    for (const row of this.rows) {
      for (const each of columns) {
        row.set(each, [...row.getString(each)].filter((it) => !characters.includes(it)).join(''));
      }
    }
  }

  /** As in p5, this takes the spaces out of the middle too. */
  trim(column?: Column): void {
    this.removeTokens(' ', column);
  }

  getObject(keyColumn?: string): object {
    return Object.fromEntries(
      this.rows.map((row, i) => [keyColumn === undefined ? i : row.get(keyColumn), row.obj]),
    );
  }
}

/** p5 1 takes words such as `'csv'` and `'header'`. p5 2 takes a separator, and then a flag. */
export function parseTable(text: string, address: string, options: unknown[]): Table {
  const [first, second] = options.filter((option) => typeof option !== 'function');
  const format = [...options, address.split('.').pop()].find((word) => String(word) in SEPARATORS);
  const isOld = version.major === 1 || (!version.isCertain && String(first).length > 1);
  const given = typeof first === 'string' ? first : ',';
  const delimiter = isOld ? (SEPARATORS[String(format)] ?? ',') : given;
  const lines = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: true }).data;

  const table = new Table();
  const hasHeader = isOld ? options.includes('header') : Boolean(second);
  table.columns = (hasHeader ? lines.shift() : lines[0]?.map(() => null)) ?? [];
  for (const cells of lines) table.addRow(new TableRow(cells));
  return table;
}

export function tableText(table: Table, delimiter: string): string {
  const header = table.columns.some(Boolean) ? [table.columns] : [];
  return `${Papa.unparse([...header, ...table.getArray()], { delimiter, newline: '\n' })}\n`;
}
