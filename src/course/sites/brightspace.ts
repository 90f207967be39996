// Brightspace: Grades, Export and Import.
import { readSiteName } from '../roster/siteNames';
import { loginKey, nameKey, onlyRow, placesOf, type SheetSite } from './sheet';

const KEYS = ['OrgDefinedId', 'Username'];
const NAMES = ['First Name', 'Last Name'];
const END = 'End-of-Line Indicator';
/** `Pong Points Grade <Numeric MaxPoints:100 Weight:10>`. */
const POINTS_GRADE = / Points Grade\s*(<.*>)?$/i;

export const BRIGHTSPACE: SheetSite = {
  site: 'brightspace',
  headings: [...KEYS, ...NAMES, 'Email', END],
  loginHeadings: [...KEYS, 'Email'],
  delimiters: [',', '\t'],
  howToUpload: 'In Brightspace, import the sheet under Grades.',

  isSheet: ({ headings }) =>
    KEYS.some((key) => headings.includes(key)) &&
    headings.some((heading) => heading === END || POINTS_GRADE.test(heading)),

  gradeColumns: ({ headings }) => placesOf(headings, (heading) => POINTS_GRADE.test(heading)),

  titleOf: (heading) => heading.replace(POINTS_GRADE, ''),

  formFor({ headings, rows }, column) {
    const under = (wanted: string[]): number[] =>
      placesOf(headings, (heading) => wanted.includes(heading));
    return {
      kept: [...under(KEYS), column, ...under([END])],
      maximum: /Max ?Points: *([\d.,]+)/i.exec(headings[column])?.[1],
      // The numbers in the download are in no sheet, so it takes a student number or else the name.
      match({ upload, logins = [] }) {
        const numbers = logins.map(loginKey);
        const numbered = rows.filter((row) =>
          under(KEYS).some((at) => numbers.includes(loginKey(row[at]))),
        );
        if (numbered.length === 1) return { rows: numbered };
        if (under(NAMES).length < NAMES.length) {
          return {
            why: 'The sheet has no names to find them by. Export it with Last Name and First Name.',
          };
        }
        const name = readSiteName(upload)?.student ?? '';
        const named = rows.filter(
          (row) =>
            nameKey(
              under(NAMES)
                .map((at) => row[at])
                .join(' '),
            ) === nameKey(name),
        );
        return onlyRow(named, `the name ${name}`);
      },
    };
  },
};
