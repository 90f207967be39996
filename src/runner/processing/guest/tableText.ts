// A table as a CSV or TSV file.
import { unsupported } from '../../guest/host';
import { raise } from '../java/errors';
import { linesOf } from '../java/files';
import { type Cell, Table } from './table';

/** A cell, in quotes or not, and what ends it. */
const CSV_CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^,\r\n]*))(,|\r\n?|\n|$)/y;

/** The options outrank the file's name. */
function formatOf(path: string, options: string | null = ''): string {
  const words = [path.split('.').at(-1) ?? '', ...(options ?? '').split(',')];
  const format = words
    .map((word) => word.trim().toLowerCase())
    .findLast((word) => /^(csv|tsv|ods|bin|html)$/.test(word));
  if (!format) raise('IllegalArgumentException', 'No extension specified for this Table');
  return format.endsWith('sv') ? format : unsupported(`A table in the format ${format}`);
}

function csvRows(text: string): string[][] {
  if (!text.includes('"')) return linesOf(text).map((line) => line.split(','));
  const rows: string[][] = [];
  let ending = '';
  for (CSV_CELL.lastIndex = 0; CSV_CELL.lastIndex < text.length || ending === ',';) {
    if (ending !== ',') rows.push([]);
    const [, quoted, plain, after] = CSV_CELL.exec(text) as RegExpExecArray;
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? plain);
    ending = after;
  }
  return rows;
}

export function readTable(text: string, path: string, options?: string | null): Table {
  const isCsv = formatOf(path, options) === 'csv';
  const rows: Cell[][] = isCsv ? csvRows(text) : linesOf(text).map((line) => line.split('\t'));
  const table = new Table();
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 0);
  table.setColumnCount(columns);
  for (const row of rows) while (row.length < columns) row.push(null);
  if (options?.includes('header')) table.titles = rows.shift() ?? null;
  table.cells = rows;
  return table;
}

function csvCell(cell: Cell): Cell {
  return cell && /[",\r\n]|^ | $/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

export function writeTable({ titles, cells }: Table, path: string, options?: string): string {
  const isCsv = formatOf(path, options) === 'csv';
  const rows = titles ? [titles, ...cells] : cells;
  return rows.map((row) => `${isCsv ? row.map(csvCell).join(',') : row.join('\t')}\n`).join('');
}
