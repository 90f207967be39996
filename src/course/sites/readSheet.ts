// Finds the table in a downloaded sheet, even one that a spreadsheet has saved again, and its site.
import { maxBy, uniqBy } from 'es-toolkit';
import Papa from 'papaparse';
import { BLACKBOARD } from './blackboard';
import { BRIGHTSPACE } from './brightspace';
import { CANVAS } from './canvas';
import { MOODLE } from './moodle';
import { nameKey, type Row, SheetError, type SheetSite, type Table } from './sheet';

/** Moodle is last, since in another language only the shape of its rows tells it. */
const SITES = [CANVAS, BRIGHTSPACE, BLACKBOARD, MOODLE];
const DELIMITERS = [',', ';', '\t'];
const MOST_TITLE_ROWS = 10;
const BYTE_ORDER_MARK = '\ufeff';

export interface Sheet extends Table {
  site: SheetSite;
  delimiter: string;
  hasByteOrderMark: boolean;
}

export function readSheet(original: string): Sheet {
  if (/[\0\ufffd]/.test(original)) {
    throw new SheetError(
      'This is not UTF-8 text. Download it with commas between the cells, or save it as "CSV UTF-8".',
    );
  }
  const hasByteOrderMark = original.startsWith(BYTE_ORDER_MARK);
  // A line end inside a quoted comment is left as it is, or Moodle would take it for a new comment.
  const text = original.replace(/(?<![^,;\t\r\n\ufeff])(?:"[^"]*")+|\r\n?/g, (found) =>
    found.startsWith('"') ? found : '\n',
  );
  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<Row>(text, { delimiter, newline: '\n' });
    for (let top = 0; top < Math.min(data.length, MOST_TITLE_ROWS + 1); top++) {
      for (const site of SITES) {
        const table = tableAt(data, top, site);
        if (!site.isSheet(table)) continue;
        if (errors.length > 0)
          throw new SheetError(
            `Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed where it should be.`,
          );
        checkWidths(data, top, table.headings);
        return { ...table, site, delimiter, hasByteOrderMark };
      }
    }
  }
  throw new SheetError(
    'This is not a sheet of grades from Canvas, Moodle, Blackboard or Brightspace, or its columns have been moved. Download one there, and give it as it is.',
  );
}

function tableAt(data: Row[], top: number, site: SheetSite): Table {
  const squeezed = (heading: string): string => heading.toLowerCase().replace(/\s/g, '');
  const spelt = (heading: string): string =>
    site.headings.find((known) => squeezed(known) === squeezed(heading)) ?? heading;
  const headings = filled(data[top]).map((heading) => spelt(heading.trim()));
  const rows = data
    .slice(top + 1)
    .filter((row) => filled(row).length > 0)
    .map((row) => headings.map((_, at) => row[at]?.trim() ?? ''));
  return { headings, rows: headings.length === 0 ? [] : uniqBy(rows, (row) => row.join('\0')) };
}

/** Without the empty cells at its end. */
function filled(row: Row): Row {
  return row.slice(0, row.findLastIndex((cell) => cell.trim() !== '') + 1);
}

/** A cell too many moves the ones after it under the wrong headings. */
function checkWidths(data: Row[], top: number, headings: Row): void {
  const long = data.findIndex((row, at) => at > top && filled(row).length > headings.length);
  if (long >= 0) throw new SheetError(`Row ${long + 1} has more cells than there are headings.`);
}

/** As near to how the sheet came as its site allows. */
export function sheetText({ site, delimiter, hasByteOrderMark }: Sheet, rows: Row[]): string {
  const used = site.delimiters.includes(delimiter) ? delimiter : ',';
  const text = Papa.unparse(rows, {
    delimiter: used,
    quotes: Boolean(site.quotesAll) && used === ',',
  });
  return `${hasByteOrderMark ? BYTE_ORDER_MARK : ''}${text}\r\n`;
}

/** The heading of a column that is named more like the assignment than the chosen one is. */
export function likelierColumn(
  sheet: Sheet,
  chosen: string,
  assignment: string,
): string | undefined {
  const wanted = nameKey(assignment).split(' ');
  function fitOf(heading: string): number {
    const words = nameKey(sheet.site.titleOf(heading)).split(' ');
    if (!wanted.every((word) => words.includes(word))) return 0;
    return words.length === wanted.length ? 2 : 1;
  }
  const best = maxBy(
    sheet.site.gradeColumns(sheet).map((at) => sheet.headings[at]),
    fitOf,
  );
  return best !== undefined && fitOf(best) > fitOf(chosen) ? best : undefined;
}

/** By its whole heading, or by the assignment's name in it. */
export function findColumn(sheet: Sheet, typed: string): number {
  const { site, headings } = sheet;
  const loosely = (text: string): string =>
    text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
  const columns = site.gradeColumns(sheet);
  const readings = [
    (heading: string) => heading,
    (heading: string) => heading.replace(/\s*<.*>$/, ''),
    site.titleOf,
  ];
  const found =
    readings
      .map((read) => columns.filter((at) => loosely(read(headings[at])) === loosely(typed)))
      .find((each) => each.length > 0) ?? [];
  if (found.length === 1) return found[0];
  const list = (places: number[]): string => places.map((at) => `\n  ${headings[at]}`).join('');
  if (found.length > 1)
    throw new SheetError(`"${typed}" could be any of these. Give the whole heading.${list(found)}`);
  const others =
    columns.length > 0 ? `These can:${list(columns)}` : 'It has none that takes points.';
  throw new SheetError(`No column called "${typed}" can take a grade. ${others}`);
}
