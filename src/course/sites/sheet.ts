// The sheet that a teacher downloads from a course site, and what each site must say about it.
import type { Account, Site } from '../roster/account';

export type Row = string[];

export interface Table {
  headings: Row;
  /** Each as long as the headings. */
  rows: Row[];
}

/** The sheet, or the column, is not one that can be filled in. The message says why. */
export class SheetError extends Error {}

/** All that is needed to find a student's row. */
export interface Who {
  submission: string;
  account?: Account;
  path: string;
}

/** A student's rows, which are several for a group, or else why none can be told to be theirs. */
export type RowMatch = { rows: Row[]; note?: string } | { why: string };

/** What one site makes of a sheet, for one column of grades. */
export interface Form {
  /** The columns to send back. Any other might put an old grade in the place of a newer one. */
  kept: number[];
  /** Rows under the headings that are no student's. */
  fixedRows?: Row[];
  /** The column's maximum, as the sheet spells it. */
  maximum?: string;
  /** For a submission that came from this site. */
  match(account: Account): RowMatch;
  /** Why the grade in this row must stay as it is. */
  whyLocked?(row: Row): string | undefined;
  /** Puts a comment in the row, if the sheet has a place for it. */
  addComment?(row: Row, html: string): void;
}

/** A report's place in `feedback.zip`. */
export interface Address {
  path: string;
  /** The report goes in a zip of its own, which has this path. */
  isZipped?: boolean;
  note?: string;
}

export interface SheetSite {
  site: Site;
  isSheet(table: Table): boolean;
  /** The columns that can take a grade. */
  gradeColumns(table: Table): number[];
  /** The assignment's name in a heading, without what the site adds to it. */
  titleOf(heading: string): string;
  formFor(table: Table, column: number): Form;
  /** Headings of the columns that have a username, a student number or an e-mail address. */
  loginHeadings: string[];
  /** The headings that the site knows, spelt as it insists. */
  headings: string[];
  /** Those that it reads. */
  delimiters: string[];
  quotesAll?: boolean;
  /** Where a report goes, or why it cannot be sent. Missing if the site takes no zip of them. */
  feedbackFor?(who: Who, rows: Row[], table: Table): Address[] | { why: string };
  howToUpload: string;
}

/** `Lee, Zoë` and `zoe lee` give the same. */
export function nameKey(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();
  return (plain.match(/[\p{L}\d]+/gu) ?? []).sort().join(' ');
}

/** Brightspace puts `#` before each. */
export function loginKey(login: string): string {
  return login.trim().replace(/^#/, '').toLowerCase();
}

export function onlyRow(rows: Row[], what: string): RowMatch {
  if (rows.length === 1) return { rows };
  return { why: `${rows.length === 0 ? 'No row' : 'More than one row'} of the sheet has ${what}.` };
}

export function placesOf(
  headings: Row,
  isWanted: (heading: string, at: number) => boolean,
): number[] {
  return headings.flatMap((heading, at) => (isWanted(heading, at) ? at : []));
}
