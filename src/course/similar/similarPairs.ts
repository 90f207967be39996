// Finds the pairs of submissions that a person should look at. It is evidence, and never a verdict.
// Dolos, the library for this, needs a C compiler for its parsers. Its core alone compares every
// pair, and cannot count a common phrase for less, which short answers to one handout need.
import { sortBy } from 'es-toolkit';
import type { SourceFile } from '../../runner/source/sketchSource';
import { type Fingerprint, fingerprintOf, PHRASE_LENGTH } from './fingerprint';
import { type OwnCode, ownCodeOf, type Passage, sharedPassages } from './passages';
import { sharedIds } from './sharedIds';
import { isMostOfClass, type SubmittedCode } from './submittedCode';

/** Independent solutions to one handout seldom share more than a third. */
const LEAST_PERCENT = 50;
/** About ten lines. Less than that can be alike by chance. */
const LEAST_TOKENS = 80;
/** Forty copies of one sketch make 780 pairs, and a few for each tell the same story. */
const MOST_PARTNERS = 10;
/** Two sketches with fewer of their phrases in common are not worth laying side by side. */
const LEAST_PHRASE_SHARE = 0.1;

/** Plain data. */
export interface Pair {
  first: string;
  second: string;
  /** The second is from an earlier term, where its name may be someone else's. */
  isEarlier: boolean;
  /** How much of one's own code is also in the other. Lines that many have count less. */
  percent: number;
  /** In a sentence or two. */
  why: string;
  passages: Passage[];
}

export interface Background {
  /** Code that the students were given. */
  starter?: { files: SourceFile[] }[];
  /** Compared with the class, but not with each other. */
  earlier?: SubmittedCode[];
}

/** The most alike first. */
export function similarPairs(
  students: SubmittedCode[],
  { starter = [], earlier = [] }: Background = {},
): Pair[] {
  const submissions = [...students, ...earlier];
  if (submissions.length < 2) return [];
  const starterFiles = starter.flatMap(({ files }) => files);
  const prints = submissions.map(({ files }) => fingerprintOf(files));
  const weightOf = weigher(prints.slice(0, students.length), fingerprintOf(starterFiles));
  const own = prints.map((print) => ownCodeOf(print, weightOf));

  const suspects = new Map<string, { first: number; second: number; notes: string[] }>();
  function suspect(one: number, other: number, note?: string): void {
    const [first, second] = [Math.min(one, other), Math.max(one, other)];
    const known = suspects.get(`${first} ${second}`) ?? { first, second, notes: [] };
    if (note && known.notes.length === 0) known.notes.push(note);
    if (first < students.length) suspects.set(`${first} ${second}`, known);
  }
  nearest(own, students.length).forEach((others, at) =>
    others.forEach((other) => suspect(at, other)),
  );
  for (const { first, second, id } of sharedIds(submissions, starterFiles, students.length)) {
    suspect(
      first,
      second,
      `A header of ${submissions[first].name} has the ID ${id}, which ${submissions[second].name} also has.`,
    );
  }

  const pairs = [...suspects.values()].flatMap(({ first, second, notes }) => {
    const { passages, tokens, percent } = sharedPassages(own[first], own[second]);
    const isAlike = percent >= LEAST_PERCENT && tokens >= LEAST_TOKENS;
    if (!isAlike && notes.length === 0) return [];
    const why = [...(isAlike ? [`${percent}% alike.`] : []), ...notes].join(' ');
    const isEarlier = second >= students.length;
    return {
      first: submissions[first].name,
      second: submissions[second].name,
      isEarlier,
      percent,
      why,
      passages,
    };
  });
  return sortBy(pairs, [({ percent }) => -percent, 'first', 'second']);
}

/** The more students have a phrase, the less it tells: everyone tests for a key in much the same way. */
function weigher(prints: Fingerprint[], starter: Fingerprint): (phrase: number) => number {
  const given = new Set(starter.phrases);
  const holders = holdersOf(prints);
  return (phrase) => {
    const count = holders.get(phrase)?.length ?? 0;
    if (given.has(phrase) || isMostOfClass(count, prints.length)) return 0;
    return count <= 2 ? 1 : 1 - Math.log(count - 1) / Math.log(prints.length);
  };
}

/** For each phrase, the places in the list of those that have it. */
function holdersOf(prints: Fingerprint[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  prints.forEach(({ phrases }, at) => {
    for (const phrase of phrases) {
      const known = holders.get(phrase);
      if (!known) holders.set(phrase, [at]);
      else if (known[known.length - 1] !== at) known.push(at);
    }
  });
  holders.delete(0);
  return holders;
}

/** For each student, the few that share the most phrases with them. Only those are compared. */
function nearest(all: OwnCode[], classSize: number): number[][] {
  const holders = holdersOf(all);
  const sizes = all.map(({ phrases }) => new Set(phrases).size);
  return all.slice(0, classSize).map(({ phrases }, student) => {
    const shared = new Int32Array(all.length);
    for (const phrase of new Set(phrases)) {
      for (const other of holders.get(phrase) ?? []) shared[other]++;
    }
    const shareOf = (other: number): number =>
      shared[other] / Math.min(sizes[student], sizes[other]);
    return [...all.keys()]
      .filter(
        (other) =>
          other !== student &&
          sizes[other] >= LEAST_TOKENS - PHRASE_LENGTH &&
          shareOf(other) >= LEAST_PHRASE_SHARE,
      )
      .sort((a, b) => shareOf(b) - shareOf(a))
      .slice(0, MOST_PARTNERS);
  });
}
