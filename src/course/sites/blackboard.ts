// Blackboard Learn: the Grade Center's "Work Offline".
import { range } from 'es-toolkit';
import { loginKey, onlyRow, placesOf, type SheetSite } from './sheet';

/** `Pong [Total Pts: 100 Score] |409586`. Without that number, Blackboard makes a new column. */
const COLUMN_ID = /\s*\|\d+$/;
const POINTS = /\s*\[[^\]]*?: *(\d[\d.,]*)[^\]]*\]$/;
const COMMENT_HEADINGS = [
  'Grading Notes',
  'Notes Format',
  'Feedback to Learner',
  'Feedback Format',
];
/** In a sheet of another language, the username follows the last and first names. */
const USERNAME_PLACE = 2;

export const BLACKBOARD: SheetSite = {
  site: 'blackboard',
  headings: ['Username', 'Student ID', ...COMMENT_HEADINGS],
  loginHeadings: ['Username', 'Student ID'],
  delimiters: [',', '\t'],
  quotesAll: true,
  howToUpload: 'In Blackboard, upload the sheet in the Grade Center, under Work Offline.',

  isSheet: ({ headings }) =>
    headings.findIndex((heading) => COLUMN_ID.test(heading)) >
    (headings.includes('Username') ? 0 : USERNAME_PLACE),

  // A calculated column has "up to" before its points.
  gradeColumns: ({ headings }) =>
    placesOf(headings, (heading) => COLUMN_ID.test(heading) && !/: up to \d/i.test(heading)),

  titleOf: (heading) => heading.replace(COLUMN_ID, '').replace(POINTS, ''),

  formFor({ headings, rows }, column) {
    const usernameAt = headings.includes('Username')
      ? headings.indexOf('Username')
      : USERNAME_PLACE;
    const comments = placesOf(
      headings,
      (heading, at) => heading === COMMENT_HEADINGS[at - column - 1],
    );
    return {
      kept: [
        ...range(headings.findIndex((heading) => COLUMN_ID.test(heading))),
        column,
        ...comments,
      ],
      maximum: POINTS.exec(headings[column].replace(COLUMN_ID, ''))?.[1],
      match({ id, logins: [username] = [] }) {
        const isTheirs = (cell: string): boolean =>
          username ? cell === loginKey(username) : id.toLowerCase().endsWith(`_${cell}`);
        return onlyRow(
          rows.filter((row) => isTheirs(loginKey(row[usernameAt]))),
          username ? `the username ${username}` : `the username that ${id} ends with`,
        );
      },
      addComment(row, html) {
        if (comments.length === COMMENT_HEADINGS.length)
          [row[comments[2]], row[comments[3]]] = [html, 'HTML'];
      },
    };
  },
};
