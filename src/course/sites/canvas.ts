// Canvas: Grades, Export and Import; and "Re-upload submissions".
import { range } from 'es-toolkit';
import { fileName, isPage, isZip } from '../../runner/files/paths';
import { isAnonymous, readSiteName } from '../roster/siteNames';
import { nameKey, onlyRow, placesOf, type Row, type SheetSite } from './sheet';

/** Canvas works these out for itself, and passes over them in an import. */
const COMPUTED = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/i;

const isMaximumRow = (row: Row): boolean => /points possible/i.test(row[0]);
const lettersOf = (name: string): string => [...nameKey(name).replaceAll(' ', '')].sort().join('');

export const CANVAS: SheetSite = {
  site: 'canvas',
  headings: [
    'Student',
    'LastName',
    'FirstName',
    'ID',
    'SIS User ID',
    'SIS Login ID',
    'Integration ID',
    'Root Account',
    'Section',
  ],
  loginHeadings: ['SIS User ID', 'SIS Login ID'],
  delimiters: [',', ';'],
  howToUpload:
    'In Canvas, import the sheet under Grades. Send feedback.zip with "Re-upload submissions", on the assignment\'s page.',

  isSheet: ({ headings }) =>
    /^(Student|LastName)/.test(headings[0]) &&
    headings.includes('ID') &&
    headings.indexOf('Section') > headings.indexOf('ID'),

  gradeColumns({ headings, rows }) {
    const maximums = rows.find(isMaximumRow) ?? [];
    return placesOf(
      headings,
      (heading, at) =>
        at > headings.indexOf('Section') &&
        !COMPUTED.test(heading) &&
        !/read only/i.test(maximums[at] ?? ''),
    );
  },

  titleOf: (heading) => heading.replace(/ \(\d+\)$/, ''),

  formFor({ headings, rows }, column) {
    const idAt = headings.indexOf('ID');
    const maximums = rows.find(isMaximumRow);
    return {
      kept: [...range(headings.indexOf('Section') + 1), column],
      fixedRows: maximums && [maximums],
      maximum: maximums?.[column],
      match(account) {
        const { id, upload } = account;
        if (isAnonymous(account)) {
          return {
            why: 'The download is anonymous. Canvas imports no grade for it, so give it in SpeedGrader.',
          };
        }
        const found = onlyRow(
          rows.filter((row) => row[idAt] === id),
          `the ID ${id}`,
        );
        if ('why' in found) return found;
        const name = found.rows[0].slice(0, idAt).join(' ');
        if (lettersOf(name) === lettersOf(readSiteName(upload)?.student ?? '')) return found;
        return {
          ...found,
          note: `Its ID is that of ${name}. If it is a group's, only that member's row is filled in.`,
        };
      },
      whyLocked: (row) =>
        /^(ex|excused|n\/a)$/i.test(row[column])
          ? `The sheet has ${row[column]} for them.`
          : undefined,
    };
  },

  /** Canvas takes the first two numbers in the name for the student's ID and their file's. */
  feedbackFor({ account, path }) {
    const upload = account?.site === 'canvas' ? readSiteName(account.upload) : undefined;
    if (!upload || upload.entry) return { why: 'Canvas takes a file only in answer to a file.' };
    const { id, sequence: fileId } = upload.account;
    const name = upload.student.replaceAll('_', '').replace(/^(\d+|anon)$/, 'student');
    const start = isAnonymous(upload.account) ? `${id}_${fileId}` : `${name}_${id}_${fileId}`;
    // Canvas passes our file on under the name of the student's own.
    const own = [upload.fileName, fileName(path)];
    if (own.some(isZip)) return [{ path: `${start}_report.zip`, isZipped: true }];
    const note = `Canvas will call their report ${upload.fileName}. To read it, they rename it to report.html.`;
    return [{ path: `${start}_report.html`, ...(!own.some(isPage) && { note }) }];
  },
};
