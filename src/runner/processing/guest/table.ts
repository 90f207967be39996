// Table. Every cell is kept as text, and a column's type decides how it sorts and what a new cell holds.
import { print } from '../../guest/host';
import { arrayFrom, type JavaArray } from '../java/arrays';
import { readDecimal, readWhole } from '../java/boxes';
import { raise } from '../java/errors';
import { FixedList } from '../java/lists';
import { doubleText, floatText } from '../java/numberText';
import { compareIgnoringCase, JavaObject } from '../java/objects';
import { regex } from '../java/regex';
import { trim } from '../java/strings';
import { TableRow } from './tableRow';
import { writeTable } from './tableText';

/** A column's number, or its title. */
export type Column = number | string;
export type Cell = string | null;

/** In the order of `Table.STRING` and its kin. */
const TYPES = ['string', 'int', 'long', 'float', 'double'];
const BLANKS = [null, '0', '0', '0.0', '0.0'];

function check(title: string, index: number, count: number): number {
  return index >>> 0 < count
    ? index
    : raise('ArrayIndexOutOfBoundsException', `${title} ${index} does not exist.`);
}

export class Table extends JavaObject {
  titles: Cell[] | null = null;
  cells: Cell[][] = [];
  private readonly types: number[] = [];

  init(): this {
    return this;
  }

  getRowCount(): number {
    return this.cells.length;
  }

  lastRowIndex(): number {
    return this.cells.length - 1;
  }

  setRowCount(count: number): void {
    while (this.cells.length < count) this.cells.push(this.types.map((type) => BLANKS[type]));
    this.cells.length = count;
  }

  clearRows(): void {
    this.setRowCount(0);
  }

  addRow(source?: TableRow): TableRow {
    const cells = source?.getTable().getStringRow(source.row) ?? [];
    const row = this.cells.length;
    this.setRowCount(row + 1);
    cells.forEach((cell, column) => this.setString(row, column, cell));
    return this.getRow(row);
  }

  removeRow(row: number): void {
    this.cells.splice(check('Row', row, this.cells.length), 1);
  }

  getRow(row: number): TableRow {
    return new TableRow(this, row);
  }

  getStringRow(row: number): Cell[] {
    return this.cells[check('Row', row, this.cells.length)].slice();
  }

  rows(): FixedList {
    return new FixedList(this.cells.map((_, row) => this.getRow(row)));
  }

  getColumnCount(): number {
    return this.types.length;
  }

  setColumnCount(count: number): void {
    while (this.types.length < count) this.addColumn();
    while (this.types.length > count) this.removeColumn(count);
  }

  addColumn(title: Cell = null, type = 0): void {
    if (title !== null) this.titles ??= this.types.map(() => null);
    this.titles?.push(title);
    this.types.push(type);
    for (const row of this.cells) row.push(BLANKS[type]);
  }

  removeColumn(column: Column): void {
    const index = this.indexOf(column);
    for (const list of [this.types, this.titles ?? [], ...this.cells]) list.splice(index, 1);
  }

  setColumnType(column: Column, type: number | string): void {
    const index = typeof column === 'string' ? this.checkColumnIndex(column) : this.indexOf(column);
    this.types[index] =
      typeof type === 'number' ? type : Math.max(0, TYPES.indexOf(type.toLowerCase()));
  }

  getColumnTitle(column: number): Cell {
    return this.titles?.[this.indexOf(column)] ?? null;
  }

  getColumnTitles(): Cell[] | null {
    return this.titles;
  }

  setColumnTitle(column: number, title: Cell): void {
    this.setColumnCount(Math.max(column + 1, this.types.length));
    (this.titles ??= this.types.map(() => null))[column] = title;
  }

  setColumnTitles(titles: Cell[]): void {
    titles.forEach((title, column) => this.setColumnTitle(column, title));
  }

  getColumnIndex(title: string): number {
    const index = this.titles?.lastIndexOf(title);
    if (index === undefined)
      raise('IllegalArgumentException', 'This table has no header, so no column titles are set.');
    return index < 0
      ? raise('IllegalArgumentException', `This table has no column named '${title}'`)
      : index;
  }

  checkColumnIndex(title: string): number {
    if (!this.titles?.includes(title)) this.addColumn(title);
    return this.getColumnIndex(title);
  }

  getString(row: number, column: Column): Cell {
    return this.cells[check('Row', row, this.cells.length)][this.indexOf(column)];
  }

  getInt(row: number, column: Column): number {
    return Number(readWhole(this.getString(row, column)?.split('.')[0] ?? null, 32) ?? 0);
  }

  getLong(row: number, column: Column): bigint {
    return readWhole(this.getString(row, column), 64) ?? 0n;
  }

  getDouble(row: number, column: Column): number {
    return readDecimal(this.getString(row, column) ?? '') ?? NaN;
  }

  getFloat(row: number, column: Column): number {
    return this.getDouble(row, column);
  }

  /** Setting a cell outside the table makes the table larger. */
  setString(row: number, column: Column, value: Cell): void {
    if (typeof column === 'number' && column >= this.types.length) this.setColumnCount(column + 1);
    if (row >= this.cells.length) this.setRowCount(row + 1);
    this.cells[check('Row', row, this.cells.length)][this.indexOf(column)] = value;
  }

  setInt(row: number, column: Column, value: number): void {
    this.setString(row, column, String(value));
  }

  setLong(row: number, column: Column, value: bigint): void {
    this.setString(row, column, String(value));
  }

  setFloat(row: number, column: Column, value: number): void {
    this.setString(row, column, floatText(value));
  }

  setDouble(row: number, column: Column, value: number): void {
    this.setString(row, column, doubleText(value));
  }

  getStringColumn(column: Column): Cell[] {
    const index = this.indexOf(column);
    return this.cells.map((row) => row[index]);
  }

  getIntColumn(column: Column): JavaArray {
    return arrayFrom(
      'int',
      this.cells.map((_, row) => this.getInt(row, column)),
    );
  }

  getFloatColumn(column: Column): JavaArray {
    return arrayFrom(
      'float',
      this.cells.map((_, row) => this.getFloat(row, column)),
    );
  }

  findRowIndex(value: Cell, column: Column): number {
    return this.getStringColumn(column).indexOf(value);
  }

  findRows(value: Cell, column: Column): FixedList {
    return this.rowsWhere(column, (cell) => cell === value);
  }

  matchRows(pattern: string, column: Column): FixedList {
    const wanted = regex(pattern, 'ms');
    return this.rowsWhere(column, (cell) => cell !== null && wanted.test(cell));
  }

  findRow(value: Cell, column: Column): unknown {
    return this.findRows(value, column).items[0] ?? null;
  }

  matchRow(pattern: string, column: Column): unknown {
    return this.matchRows(pattern, column).items[0] ?? null;
  }

  sort(column: Column, sign = 1): void {
    const index = this.indexOf(column);
    const compare =
      this.types[index] === 0 ? compareIgnoringCase : (a: string, b: string) => +a - +b;
    this.cells.sort((a, b) => sign * compare(a[index] ?? '', b[index] ?? ''));
  }

  sortReverse(column: Column): void {
    this.sort(column, -1);
  }

  trim(): void {
    const trimAll = (row: Cell[]): Cell[] => row.map((cell) => cell && trim(cell));
    this.titles &&= trimAll(this.titles);
    const rows = this.cells.map(trimAll);
    const isFilled = (row: Cell[]): boolean => row.some(Boolean);
    this.cells = rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1);
  }

  print(): void {
    print(writeTable(this, '', 'tsv'));
  }

  private indexOf(column: Column): number {
    return typeof column === 'number'
      ? check('Column', column, this.types.length)
      : this.getColumnIndex(column);
  }

  private rowsWhere(column: Column, isWanted: (cell: Cell) => boolean): FixedList {
    const cells = this.getStringColumn(column);
    return new FixedList(cells.flatMap((cell, row) => (isWanted(cell) ? [this.getRow(row)] : [])));
  }
}
