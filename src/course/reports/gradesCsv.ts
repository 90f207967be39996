import Papa from 'papaparse';
import type { RubricOutline } from '../../checks/grade';
import { isOpen } from './result';
import type { Summary } from './summary';
import { plainText, pointsText } from './wording';

/** Without it, Excel reads UTF-8 as the local code page and garbles names. */
const BYTE_ORDER_MARK = '\ufeff';
/** Papa Parse's own pattern lets through a formula that has a second line, or a space before it. */
const FORMULA = /^\s*[=+\-@]/;

type Column = [title: string, cell: (summary: Summary) => string];

const HEADER_COLUMNS: Column[] = [
  ['directory_id', ({ header }) => header.directoryId],
  ['university_id', ({ header }) => header.universityId],
  ['section', ({ header }) => header.section],
];
const GOOD_FAITH_COLUMN: Column = ['good_faith', ({ totals }) => totals.goodFaith];

function columnsFor({ rows, settings }: RubricOutline): Column[] {
  return [
    ['submission', ({ submission }) => submission],
    ['name', ({ header }) => header.name],
    ...(settings.header ? HEADER_COLUMNS : []),
    ...rows.map(({ number, name }, index): Column => [
      `${number} ${name}`,
      ({ rows }) => (isOpen(rows[index]) ? '' : pointsText(rows[index].points)),
    ]),
    ['measured', ({ totals, hasTotal }) => (hasTotal ? pointsText(totals.measured) : '')],
    ['total', ({ totals, hasTotal }) => (hasTotal ? pointsText(totals.total) : '')],
    ['provisional', ({ totals }) => (totals.provisional ? 'yes' : 'no')],
    ...(settings.goodFaith ? [GOOD_FAITH_COLUMN] : []),
    ['needs_a_look', ({ needsALook }) => needsALook.join(' ')],
    [
      'marked_by_a_person',
      ({ rows }) => rows.flatMap((row) => (row.byPerson ? `row ${row.number}` : [])).join(', '),
    ],
    ['remarks', ({ remarks }) => remarks.join(' ')],
    ['path', ({ path }) => path],
  ];
}

export function gradesCsv(rubric: RubricOutline, summaries: Summary[]): string {
  const columns = columnsFor(rubric);
  const titles = columns.map(([title]) => title);
  return spreadsheetText([
    titles,
    ...summaries.map((summary) => columns.map(([, cell]) => cell(summary))),
  ]);
}

export function spreadsheetText(rows: string[][]): string {
  const table = Papa.unparse(
    rows.map((cells) => cells.map(oneLine)),
    {
      escapeFormulae: FORMULA,
      // A spreadsheet that is set to split at semicolons must not find a new cell in a student's text.
      quotes: (cell: string) => cell.includes(';'),
    },
  );
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

function oneLine(text: string): string {
  return plainText(text).replace(/\s+/g, ' ');
}
