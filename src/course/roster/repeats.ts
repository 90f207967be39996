import { groupBy, sortBy } from 'es-toolkit';
import type { Account } from './account';
import { type HandIn, MORE_THAN_ONCE } from './handIn';
import { readSiteName } from './siteNames';

/** A student may be in several downloads. No two hand-ins that are left have the same account. */
export function withoutRepeats(handIns: HandIn[]): HandIn[] {
  const byAccount = groupBy(handIns, ({ account }, at) =>
    account ? `${account.site}/${account.id}` : `/${at}`,
  );
  return Object.values(byAccount).flatMap((same) => (same.length === 1 ? same : settle(same)));
}

function settle(handIns: HandIn[]): HandIn[] {
  if (!isOneStudent(handIns.map(({ account }) => account?.upload ?? ''))) {
    return handIns.map((each) => ({ ...each, account: undefined }));
  }
  const sequenceOf = ({ account }: HandIn): number => account?.sequence ?? 0;
  const [last, ...earlier] = sortBy(handIns, [(each) => -sequenceOf(each), ({ path }) => path]);
  if (handIns.every((each) => sequenceOf(each) > 0)) {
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
