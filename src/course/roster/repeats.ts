import { groupBy, sortBy } from 'es-toolkit';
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
  // `ann_131_2_P3.zip` and `ben_131_2_P3.zip` only look like Canvas's: the numbers are no one's ID.
  const students = handIns.map(({ account }) => readSiteName(account?.upload ?? '')?.student);
  if (new Set(students).size > 1) return handIns.map((each) => ({ ...each, account: undefined }));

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
