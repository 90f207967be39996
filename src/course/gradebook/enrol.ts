// Adds a run's submissions to the students whom a gradebook has already.
import { groupBy, uniq, uniqWith, isEqual } from 'es-toolkit';
import type { Entry } from './book';
import { type Arrival, folded, hasSameAccount, isOlder, mayBeSame } from './identity';

/** A student, whether or not their work has been graded yet. */
export type Enrolled = Omit<Entry, 'grade' | 'brief'>;

export interface Enrolment {
  /** Those who handed in the work of this run, each with the submission. */
  arrived: Map<Arrival, Enrolled>;
  /** Everyone else. One who has gained a namesake has a longer name. */
  others: Entry[];
  /** Submissions that the gradebook has later work in place of. */
  older: Map<Arrival, Entry>;
  /** New students who might be the student of the same name. */
  unsure: { newcomer: Enrolled; namesake: Entry }[];
}

export function enrol(
  arrivals: Arrival[],
  students: Entry[],
  known: Map<Arrival, Entry>,
  { evenIfOlder = false } = {},
): Enrolment {
  const older = new Map([...known].filter((pair) => !evenIfOlder && isOlder(...pair)));
  const keys = new Set(students.map(({ key }) => key));
  const arrived = new Map(
    arrivals
      .filter((arrival) => !older.has(arrival))
      .map((arrival): [Arrival, Enrolled] => {
        const entry = known.get(arrival);
        if (entry) return [arrival, updated(entry, arrival)];
        return [arrival, { ...arrival, key: firstFree(keyFor(arrival), keys), earlier: [] }];
      }),
  );
  const arrivedKeys = new Set([...arrived.values()].map(({ key }) => key));
  const others = students.filter(({ key }) => !arrivedKeys.has(key)).map((entry) => ({ ...entry }));

  const unsure = [...arrived].flatMap(([arrival, newcomer]) => {
    if (known.has(arrival)) return [];
    const name = folded(arrival.submission);
    const namesake = others.find(
      (entry) => folded(entry.submission) === name && mayBeSame(arrival, entry),
    );
    return namesake ? [{ newcomer, namesake }] : [];
  });
  const oldKeys = new Set(students.map(({ key }) => key));
  tellApart([...arrived.values(), ...others], ({ key }) => !oldKeys.has(key));
  return { arrived, others, older, unsure };
}

/** The same in every copy of a gradebook that is given this submission. */
export function keyFor({
  account,
  path,
  submission,
}: Pick<Arrival, 'account' | 'path' | 'submission'>): string {
  return account ? `${account.site}:${account.id}` : path || submission;
}

function updated(entry: Entry, handedIn: Arrival): Enrolled {
  // A file that is named for someone else, and given with --as, must not change who the student is.
  const isMisnamed = handedIn.account && entry.account && !hasSameAccount(handedIn, entry);
  const arrival = isMisnamed
    ? {
        ...handedIn,
        submission: entry.submission,
        aliases: [],
        account: undefined,
        fullName: undefined,
      }
    : handedIn;
  // A site names each upload anew. Otherwise a name stays, with whatever was added to tell it apart.
  const isNewUpload = arrival.account && arrival.account.upload !== entry.account?.upload;
  const isToldApart = arrival.submission.startsWith(`${entry.submission}-`);
  const submission = isNewUpload || isToldApart ? arrival.submission : entry.submission;
  const replaced =
    arrival.code === entry.code ? [] : [{ location: entry.location, code: entry.code }];
  return {
    ...arrival,
    key: entry.key,
    submission,
    aliases: uniq([...arrival.aliases, entry.submission, ...entry.aliases]),
    account: arrival.account ?? entry.account,
    fullName: arrival.fullName ?? entry.fullName,
    earlier: uniqWith([...entry.earlier, ...replaced], isEqual),
  };
}

/** Gives namesakes their folder's name too, as when they are graded together, or else a number. */
export function tellApart(students: Enrolled[], isNew: (student: Enrolled) => boolean): void {
  const groups = Object.values(groupBy(students, ({ submission }) => `/${folded(submission)}`));
  const names = new Set(students.map(({ submission }) => folded(submission)));
  // A third Ann must not take the name that the first two gave up.
  const givenUp = new Set(
    students.flatMap(({ submission, aliases }) =>
      aliases.filter((alias) => submission.startsWith(`${alias}-`)).map(folded),
    ),
  );
  for (const namesakes of groups) {
    const name = folded(namesakes[0].submission);
    if (namesakes.length === 1 && !(givenUp.has(name) && isNew(namesakes[0]))) continue;
    const folders = namesakes.map(folderOf);
    const differ = !folders.includes('') && uniq(folders).length === folders.length;
    if (!differ) names.delete(name);
    namesakes.forEach((student, index) => {
      const wanted = differ ? `${student.submission}-${folders[index]}` : student.submission;
      student.aliases = uniq([...student.aliases, student.submission]);
      student.submission = firstFree(wanted, names, folded);
    });
  }
}

function folderOf({ path }: Enrolled): string {
  const folder = path.split('/').at(-2) ?? '';
  return folder
    .replace(/\.zip$/i, '')
    .replace(/[^\p{L}\d _-]/gu, '')
    .slice(0, 20)
    .trim();
}

export function firstFree(
  wanted: string,
  taken: Set<string>,
  fold = (name: string) => name,
): string {
  let name = wanted;
  for (let count = 2; taken.has(fold(name)); count++) name = `${wanted}-${count}`;
  taken.add(fold(name));
  return name;
}
