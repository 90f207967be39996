// Moodle: the offline grading worksheet, and "Upload multiple feedback files in a zip".
// Its headings are in the teacher's language. Where they are not English, their order tells them.
import { readSiteName } from '../roster/siteNames';
import {
  nameKey,
  onlyRow,
  placesOf,
  type Row,
  SheetError,
  type SheetSite,
  type Table,
} from './sheet';

/** `Participant 11`, `Teilnehmer/in11`. */
const IDENTIFIER = /^(\D+)(\d+)$/;
const NUMBER = /^\d+([.,]\d+)?$/;
const FEWEST_COLUMNS = 6;
const MODIFIED = 'Last modified (grade)';

const isEnglish = ({ headings }: Table): boolean => headings.includes('Identifier');

function participantIn(row: Row, { headings }: Table): { word: string; id: string } {
  const cell = row[Math.max(0, headings.indexOf('Identifier'))] ?? '';
  const [, word = '', id = ''] = IDENTIFIER.exec(cell) ?? [];
  return { word, id };
}

export const MOODLE: SheetSite = {
  site: 'moodle',
  headings: [
    'Identifier',
    'Full name',
    'Email address',
    'ID number',
    'Group',
    'Grade',
    'Scale',
    'Maximum Grade',
    'Grade can be changed',
    MODIFIED,
    'Feedback comments',
  ],
  loginHeadings: ['Email address', 'Username', 'ID number'],
  delimiters: [','],
  howToUpload:
    'In Moodle, use "Upload grading worksheet" first, and then "Upload multiple feedback files in a zip". In the other order, Moodle skips the grades.',

  isSheet(table) {
    if (isEnglish(table)) return table.headings.includes('Grade');
    const words = new Set(table.rows.map((row) => participantIn(row, table).word));
    const isHeading =
      participantIn(table.headings, table).id === '' &&
      table.headings.filter(Boolean).length >= FEWEST_COLUMNS;
    return isHeading && words.size === 1 && [...words][0].length > 1;
  },

  gradeColumns(table) {
    const { headings, rows } = table;
    if (headings.includes('Scale')) {
      throw new SheetError(
        'This assignment is graded on a scale. Set it to points in Moodle, and download the sheet again.',
      );
    }
    if (isEnglish(table)) return [headings.indexOf('Grade')];
    // The grade comes just before its maximum, which is the same number in every row.
    const isMaximum = (at: number): boolean =>
      rows.every((row) => NUMBER.test(row[at] ?? '') && row[at] === rows[0][at]);
    return placesOf(headings, (_, at) => isMaximum(at + 1)).slice(-1);
  },

  titleOf: (heading) => heading,

  formFor(table, column) {
    const { headings, rows } = table;
    if (isEnglish(table) && !headings.includes(MODIFIED)) {
      throw new SheetError(`Moodle needs the column "${MODIFIED}". Download the sheet again.`);
    }
    const place = (heading: string, otherwise = -1): number =>
      isEnglish(table) ? headings.indexOf(heading) : otherwise;
    const [nameAt, groupAt] = [place('Full name', 1), place('Group', column - 1)];

    /** A group's folder has the group's number, which may also be some other student's. */
    function isOwnRow(row: Row, student: string): boolean {
      if (nameKey(student.replace(/\d/g, '')) === nameKey(participantIn(row, table).word))
        return true;
      if (nameAt < 0) return groupAt < 0;
      // An older download has `Team A-Ann Lee`.
      return student
        .split('-')
        .some((_, at, pieces) => nameKey(pieces.slice(at).join(' ')) === nameKey(row[nameAt]));
    }

    return {
      kept: [...headings.keys()],
      maximum: rows.map((row) => row[place('Maximum Grade', column + 1)]).find(Boolean),
      match({ id, upload }) {
        if (!/^\d+$/.test(id))
          return { why: 'It is from those who are in no group, and does not say from whom.' };
        const student = readSiteName(upload)?.student ?? '';
        const own = rows.filter(
          (row) => participantIn(row, table).id === id && isOwnRow(row, student),
        );
        const members = rows.filter((row) => groupAt >= 0 && isSameGroup(row[groupAt], student));
        if (own.length === 0 && members.length > 0) return { rows: members };
        return onlyRow(own, `both the number ${id} and the name ${student}`);
      },
      whyLocked: (row) =>
        /^no$/i.test(row[place('Grade can be changed')] ?? '')
          ? 'Their grade is locked in Moodle.'
          : undefined,
      addComment(row, html) {
        if (place('Feedback comments') >= 0) row[place('Feedback comments')] = html;
      },
    };
  },

  /** Always by the number in the sheet, so that a group's report reaches each member and no one else. */
  feedbackFor(_, rows, table) {
    return rows.map((row) => {
      const { word, id } = participantIn(row, table);
      const name = (row[table.headings.indexOf('Full name')] ?? word)
        .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
        .trim();
      // Moodle before 4.1 needs the last `_`, and later ones allow it.
      return { path: `${name}_${id}_assignsubmission_file_/report.html` };
    });
  },
};

/** A folder's name has lost the underscores, and what a file system forbids. */
function isSameGroup(cell: string, folder: string): boolean {
  const squeezed = (name: string): string => name.normalize().replace(/[^\p{L}\d]/gu, '');
  return squeezed(cell) !== '' && squeezed(cell) === squeezed(folder);
}
