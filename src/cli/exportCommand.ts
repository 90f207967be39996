import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import { mostPoints } from '../checks/totals';
import type { Summary } from '../course/reports/summary';
import { SITE_NAMES } from '../course/roster/account';
import { feedbackZip } from '../course/sites/feedbackZip';
import { type Filled, fillSheet } from '../course/sites/fillSheet';
import { findColumn, likelierColumn, readSheet, type Sheet } from '../course/sites/readSheet';
import { SheetError } from '../course/sites/sheet';
import { MEGABYTE } from '../runner/files/limits';
import { replaceFile, statOf } from './disk';
import { readGradebook } from './gradebook/gradebook';
import { counted, say } from './terminal';
import { reasonFor, UsageError } from './usageError';

export interface ExportOptions {
  sheet: string;
  column: string;
  out: string;
  scale?: boolean;
  replace?: boolean;
}

const FEEDBACK = 'feedback.zip';
const MAX_SHEET_BYTES = 20 * MEGABYTE;

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("fill in a course site's sheet of grades, and pack the reports to send back")
    .argument('<dir>', 'the folder that grade wrote')
    .requiredOption(
      '--sheet <file>',
      'as downloaded from Canvas, Moodle, Blackboard or Brightspace',
    )
    .requiredOption('--column <name>', "the assignment's column in the sheet")
    .requiredOption('--out <folder>', `where to write the filled sheet and ${FEEDBACK}`)
    .option('--scale', "convert the grades, if the column's maximum is not the rubric's")
    .option('--replace', "replace grades even in a column that seems to be another assignment's")
    .action(exportCommand);
}

export function exportCommand(dir: string, options: ExportOptions): void {
  const book = readGradebook(dir);
  const { sheet, filled, likelier } = withSheet(options.sheet, (sheet) => {
    const heading = sheet.headings[findColumn(sheet, options.column)];
    const likelier = likelierColumn(sheet, heading, book.rubric.name);
    // Grades that seem to be another assignment's stay, unless the teacher insists.
    const replace = options.replace || !likelier;
    const request = { ...options, replace, maximum: mostPoints(book.rubric) };
    return { sheet, likelier, filled: fillSheet(sheet, book.students, request) };
  });
  checkOut(dir, options);

  const reports = filled.outcomes.flatMap(({ student, addresses }) =>
    addresses.map((address) => ({ ...address, student })),
  );
  // Even an empty one is written, so that no earlier export's is uploaded with this sheet.
  const zip =
    sheet.site.feedbackFor && feedbackZip(reports, ({ student }) => book.reportOf(student));
  const [sheetFile, zipFile] = [basename(options.sheet), FEEDBACK].map((name) =>
    join(options.out, name),
  );
  if (zip) write(zipFile, Buffer.concat(zip));
  write(sheetFile, filled.text);

  tellOutcomes(filled);
  say(`The sheet:   ${sheetFile}`);
  if (zip) say(`The reports: ${zipFile} (${reports.length})`);
  else say(`The reports are in ${dir}. No zip of them is made for ${SITE_NAMES[sheet.site.site]}.`);
  say(sheet.site.howToUpload);
  if (zip && reports.length === 0) say(`${FEEDBACK} is empty, so leave it out.`);
  if (likelier) {
    say(
      `Check the column before you upload: these are ${book.rubric.name} grades, under "${filled.heading}", and the sheet also has "${likelier}".`,
    );
  }
}

function withSheet<Result>(file: string, work: (sheet: Sheet) => Result): Result {
  const stats = statOf(file);
  if (stats.isDirectory()) throw new UsageError(`Cannot read ${file}: it is a folder.`);
  if (stats.size > MAX_SHEET_BYTES) {
    throw new UsageError(
      `${file} is over ${MAX_SHEET_BYTES / MEGABYTE} MB, the limit for a sheet.`,
    );
  }
  try {
    return work(readSheet(readFileSync(file, 'utf8')));
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    throw new UsageError(`${file}: ${error.message}\nNothing was written.`);
  }
}

function checkOut(dir: string, { sheet, out }: ExportOptions): void {
  const isSame = (one: string, other: string): boolean =>
    existsSync(one) && realpathSync.native(one) === realpathSync.native(other);
  if (isSame(join(out, basename(sheet)), sheet)) {
    throw new UsageError(
      `The filled sheet would replace ${sheet}. Give --out a folder of its own.`,
    );
  }
  if (isSame(out, dir))
    throw new UsageError(`${out} holds the results. Give --out a folder of its own.`);
}

function write(file: string, content: string | Buffer): void {
  try {
    replaceFile(file, content);
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${reasonFor(error)}.`);
  }
}

function tellOutcomes({ heading, outcomes }: Filled<Summary>): void {
  const sent = outcomes.filter(({ heldBack }) => !heldBack);
  say(
    `Filled in ${counted(sent.length, 'grade')} under "${heading}". No one else is in the sheet, so no other grade will change.`,
  );
  const suggested = sent.filter(({ student }) => student.styleIsSuggested).length;
  if (suggested > 0) say(`Style marks that are still only suggestions: ${suggested}.`);
  const unsure = sent.filter(({ student }) => student.needsALook.length > 0).length;
  if (unsure > 0) say(`Filled in, though grades.csv says that they need a look: ${unsure}.`);

  function list(title: string, linesOf: (outcome: (typeof outcomes)[number]) => string[]): void {
    const lines = outcomes.flatMap((each) =>
      linesOf(each).map((text) => `  ${each.student.submission}: ${text}`),
    );
    if (lines.length > 0) say([`${title}: ${lines.length}.`, ...lines].join('\n'));
  }
  list('Held back', ({ heldBack }) => (heldBack ? [heldBack] : []));
  list('To know before you upload', ({ notes }) => notes);
}
