// Whose row is whose. An ID in a student's own header is never used: it may be someone else's.
import { uniq } from 'es-toolkit';
import { SITE_NAMES } from '../roster/account';
import type { Sheet } from './readSheet';
import { type Form, loginKey, type RowMatch, onlyRow, placesOf, type Row, type Who } from './sheet';

/** One for each student. No row is given to two. */
export function matchAll(sheet: Sheet, form: Form, students: Who[]): RowMatch[] {
  const matches = students.map((who) =>
    who.account?.site === sheet.site.site ? form.match(who.account) : matchByLogin(sheet, who),
  );
  const claims = new Map<Row, string[]>();
  matches.forEach((match, at) => {
    for (const row of rowsOf(match))
      claims.set(row, [...(claims.get(row) ?? []), students[at].submission]);
  });
  return matches.map((match) => {
    const rivals = rowsOf(match)
      .map((row) => claims.get(row) ?? [])
      .find((names) => names.length > 1);
    return rivals ? { why: `${rivals.join(' and ')} lead to the same row.` } : match;
  });
}

export function rowsOf(match: RowMatch): Row[] {
  return 'rows' in match ? match.rows : [];
}

/** For work from Gradescope, or in folders that are named by username. */
function matchByLogin({ site, headings, rows }: Sheet, { account, submission }: Who): RowMatch {
  const columns = placesOf(headings, (heading) => site.loginHeadings.includes(heading));
  const logins = account ? (account.logins ?? []) : [submission];
  if (account && logins.length === 0) {
    return {
      why: `It came from ${SITE_NAMES[account.site]}, and the sheet from ${SITE_NAMES[site.site]}.`,
    };
  }
  const found = logins.map((login) =>
    rows.filter((row) => columns.some((at) => loginKey(row[at]) === loginKey(login))),
  );
  const all = uniq(found.flat());
  // The members of a group each have their own.
  if (all.length > 0 && found.every((each) => each.length <= 1)) return { rows: all };
  return onlyRow(all, `${logins.join(' or ')} as a username, student number or e-mail address`);
}
