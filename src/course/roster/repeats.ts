import { groupBy, sortBy } from 'es-toolkit';
import type { Account } from './account';
import { type Submission, MORE_THAN_ONCE } from './submission';
import { readSiteName } from './siteNames';

/** A student may be in several downloads. No two submissions that are left have the same account. */
export function withoutRepeats(submissions: Submission[]): Submission[] {
  const byAccount = groupBy(submissions, ({ account }, at) =>
    account ? `${account.site}/${account.id}` : `/${at}`,
  );
  return Object.values(byAccount).flatMap((same) => (same.length === 1 ? same : settle(same)));
}

function settle(submissions: Submission[]): Submission[] {
  if (!isOneStudent(submissions.map(({ account }) => account?.upload ?? ''))) {
    return submissions.map((each) => ({ ...each, account: undefined }));
  }
  const sequenceOf = ({ account }: Submission): number => account?.sequence ?? 0;
  const [last, ...earlier] = sortBy(submissions, [(each) => -sequenceOf(each), ({ path }) => path]);
  if (submissions.every((each) => sequenceOf(each) > 0)) {
    const isNews =
      !last.remarks.includes(MORE_THAN_ONCE) && sequenceOf(earlier[0]) < sequenceOf(last);
    return [{ ...last, remarks: [...last.remarks, ...(isNews ? [MORE_THAN_ONCE] : [])] }];
  }
  const doubt =
    'This student is in more than one download, and the names do not say which is later.';
  return [{ ...last, doubt }, ...earlier.map((each) => ({ ...each, doubt, account: undefined }))];
}

/** `ann_131_2_P3.zip` and `ben_131_2_P3.zip` only look like Canvas's: the number is no one's ID. */
function isOneStudent(uploads: string[]): boolean {
  return new Set(uploads.map((upload) => readSiteName(upload)?.student)).size === 1;
}

/** The account behind each NAME, for results that were kept with no more than their names. */
export function accountsOfNames(names: string[]): Map<string, Account> {
  const accounts = names.flatMap((name) => readSiteName(name)?.account ?? []);
  const believed = Object.values(groupBy(accounts, ({ site, id }) => `${site}/${id}`))
    .filter((same) => isOneStudent(same.map(({ upload }) => upload)))
    .flat();
  return new Map(believed.map((account) => [account.upload, account]));
}
