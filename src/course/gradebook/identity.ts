// Which student in a gradebook a submission is from. When that cannot be told, they are taken to be
// two students: one row too many is easily seen, and a lost one is not.
import { deburr, groupBy, uniq } from 'es-toolkit';
import type { Header } from '../reports/header';
import { readSiteName } from '../roster/siteNames';
import { type Entry, GradebookError } from './book';

/** A submission that has been read, and is yet to be graded. */
export type Arrival = Omit<Entry, 'key' | 'earlier' | 'grade' | 'brief'>;

type Test = (arrival: Arrival, entry: Entry) => boolean;

/** Windows and macOS do not tell letter cases apart. */
export function folded(name: string): string {
  return name.toUpperCase().toLowerCase();
}

/** A name as it is typed on a keyboard that has no accents. */
export function plainly(name: string): string {
  return deburr(folded(name));
}

/** The student whom each submission is from, for those who are in the gradebook already. */
export function recognise<A extends Arrival>(
  arrivals: A[],
  students: Entry[],
  isGone: (location: string) => boolean,
): Map<A, Entry> {
  const found = new Map<A, Entry>();
  const index = indexOf(students);
  const near = new Map(arrivals.map((each) => [each, uniq(cluesOf(each).flatMap(index))]));
  const namesakes = arrivals.flatMap((arrival) => {
    const named = (near.get(arrival) ?? []).filter((entry) => hasSameName(arrival, entry));
    return named.length > 0 ? [named.some((entry) => hasSameCode(arrival, entry))] : [];
  });
  const unchanged = namesakes.filter(Boolean).length;
  const isSameClass = unchanged > 1 && unchanged > namesakes.length / 2;

  const byName =
    (test: Test): Test =>
    (arrival, entry) =>
      mayBeSame(arrival, entry) && hasSameName(arrival, entry) && test(arrival, entry);
  // The surest evidence comes first.
  const tests: Test[] = [
    hasSameAccount,
    // With --as, the work of several students can come from one place.
    (arrival, entry) => isInSamePlace(arrival, entry) && arrival.code === entry.code,
    (arrival, entry) =>
      isInSamePlace(arrival, entry) && arrival.code === entry.code && arrival.path === entry.key,
    isInSamePlace,
    (arrival, entry) =>
      mayBeSame(arrival, entry) && entry.earlier.some((old) => old.location === arrival.location),
    byName((arrival, entry) => compareIds(arrival.header, entry.header) === 'same'),
    byName((arrival, entry) => arrival.path === entry.path && isGone(entry.location)),
    byName(
      (arrival, entry) => hasSameCode(arrival, entry) && (isSameClass || isGone(entry.location)),
    ),
    // Version 1 kept some marks with no more than a name, and a site's names are not shared.
    byName(
      (arrival, entry) =>
        entry.path === '' ||
        (arrival.account !== undefined && arrival.submission === entry.submission),
    ),
    byName(() => isSameClass),
  ];
  const taken = new Set<Entry>();
  for (const test of tests) {
    for (const arrival of arrivals.filter((each) => !found.has(each))) {
      const fits = (near.get(arrival) ?? []).filter(
        (each) => !taken.has(each) && test(arrival, each),
      );
      if (fits.length !== 1) continue;
      found.set(arrival, fits[0]);
      taken.add(fits[0]);
    }
  }
  return found;
}

/** Whether nothing says that these are two people. */
export function mayBeSame(arrival: Arrival, entry: Entry): boolean {
  if (arrival.account && entry.account) return false;
  return compareIds(arrival.header, entry.header) !== 'different';
}

function isInSamePlace(arrival: Arrival, entry: Entry): boolean {
  return mayBeSame(arrival, entry) && arrival.location === entry.location;
}

function hasSameName(arrival: Arrival, entry: Entry): boolean {
  return [entry.submission, ...entry.aliases].map(folded).includes(folded(arrival.submission));
}

/** Whether the gradebook has later work by this student, which an old download must not replace. */
export function isOlder(arrival: Arrival, entry: Entry): boolean {
  const [sequence, kept] = [arrival.account?.sequence, entry.account?.sequence];
  if (sequence && kept && sequence !== kept) return sequence < kept;
  return (
    arrival.location !== entry.location &&
    arrival.code !== entry.code &&
    entry.earlier.some(({ code }) => code === arrival.code)
  );
}

/** The one student whom a person means by a name. */
export function studentCalled(typed: string, students: Entry[]): Entry {
  const exact = students.filter(({ submission }) => submission === typed);
  const loose = students.filter(({ submission, aliases }) =>
    [submission, ...aliases].map(plainly).includes(plainly(typed)),
  );
  const matches = exact.length > 0 ? exact : loose;
  if (matches.length === 1) return matches[0];
  throw new GradebookError(
    matches.length === 0
      ? `There is no submission called "${typed}".`
      : `"${typed}" could be ${matches.map(({ submission }) => submission).join(' or ')}.`,
  );
}

export function hasSameAccount(arrival: Arrival, entry: Entry): boolean {
  const [one, other] = [arrival.account, entry.account];
  if (!one || !other || one.site !== other.site) return false;
  // Once Canvas reveals the names, only the file's number is as it was.
  const isRevealed = one.id.startsWith('anon_') !== other.id.startsWith('anon_');
  if (isRevealed) return one.sequence > 0 && one.sequence === other.sequence;
  if (one.id !== other.id) return false;
  // `ann_131_2_P3` and `ben_131_2_P3` only look like Canvas's, which numbers each file anew.
  const isLookAlike =
    one.site === 'canvas' &&
    one.sequence === other.sequence &&
    readSiteName(one.upload)?.student !== readSiteName(other.upload)?.student;
  return !isLookAlike;
}

function hasSameCode({ code }: Arrival, entry: Entry): boolean {
  return code !== '' && [entry, ...entry.earlier].some((work) => work.code === code);
}

function compareIds(one: Header, other: Header): 'same' | 'different' | 'unknown' {
  const agree = (['universityId', 'directoryId'] as const)
    .filter((id) => one[id] !== '' && other[id] !== '')
    .map((id) => folded(one[id]) === folded(other[id]));
  if (agree.length === 0) return 'unknown';
  return agree.includes(true) ? 'same' : 'different';
}

/** A submission is compared only with the students who share a name, a place or an ID with it. */
function cluesOf({ submission, location, account }: Arrival): string[] {
  return [
    folded(submission),
    location,
    ...(account ? [account.id, `#${account.sequence || account.id}`] : []),
  ];
}

function indexOf(students: Entry[]): (clue: string) => Entry[] {
  const pairs = students.flatMap((entry) =>
    [
      ...cluesOf(entry),
      ...entry.aliases.map(folded),
      ...entry.earlier.map((old) => old.location),
    ].map((clue) => ({ clue, entry })),
  );
  const groups = groupBy(pairs, ({ clue }) => `/${clue}`);
  return (clue) => groups[`/${clue}`]?.map(({ entry }) => entry) ?? [];
}
