// A copy often keeps its first author's header, in at least one file.
import { uniq } from 'es-toolkit';
import type { SourceFile } from '../../runner/source/sketchSource';
import { readHeader } from '../reports/header';
import { isMostOfClass, type SubmittedCode } from './submittedCode';

/** An ID in more headers than this is a placeholder, such as the example in the handout. */
const MOST_HOLDERS = 5;
/** `none` and `n/a` are written where there is no ID to give. */
const NO_ID = /^(.{0,2}|none|n\/a|unknown|tbd|x+|0+)$/;

export interface SharedId {
  /** Places in the list of submissions. The ID is in the header of the first. */
  first: number;
  second: number;
  id: string;
}

/** Each ID in a header that is also in another's, or is another student's login or NAME. */
export function sharedIds(
  submissions: SubmittedCode[],
  starter: SourceFile[],
  classSize: number,
): SharedId[] {
  const given = idsIn(starter);
  const written = submissions.map(({ files }) => idsIn(files).filter((id) => !given.includes(id)));
  const holders = new Map<string, number[]>();
  submissions.forEach((submission, at) => {
    for (const id of uniq([...written[at], ...loginsOf(submission)])) {
      holders.set(id, [...(holders.get(id) ?? []), at]);
    }
  });
  return written.flatMap((ids, first) =>
    ids.flatMap((id) => {
      const all = holders.get(id) ?? [];
      if (all.length > MOST_HOLDERS || isMostOfClass(all.length, classSize)) return [];
      return all.filter((second) => second !== first).map((second) => ({ first, second, id }));
    }),
  );
}

function idsIn(files: SourceFile[]): string[] {
  const headers = files.map((file) => readHeader({ name: '', language: 'p5', files: [file] }));
  const ids = headers.flatMap(({ directoryId, universityId }) => [directoryId, universityId]);
  return uniq(ids.map((id) => id.toLowerCase())).filter((id) => !NO_ID.test(id));
}

function loginsOf({ name, account }: SubmittedCode): string[] {
  const logins = (account?.logins ?? []).map((login) => login.replace(/@.*/, ''));
  return [name, ...logins].map((login) => login.toLowerCase());
}
