// What a gradebook keeps, as it is stored in `.classroom-arcade.json`. See docs/grading.md.
import * as v from 'valibot';
import type { Grade, RubricOutline } from '../../checks/grade';
import { FAULT_TITLES, type FaultKind } from '../../runner/source/sketchError';
import { Account } from '../roster/account';

export const VERSION = 2;

const Hash = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));
const Points = v.pipe(v.number(), v.finite(), v.minValue(0));
const Names = v.array(v.string());
/** A name becomes a folder, and a gradebook may come from someone else's machine. */
export const FolderName = v.pipe(v.string(), v.regex(/^[^./\\:\0][^/\\:\0]*$/));

/** What a mark or comment is about. A row goes by its name, so that it can move in the rubric. */
export const MarkSubject = v.variant('kind', [
  v.object({ kind: v.literal('row'), row: v.string() }),
  v.object({ kind: v.literal('line'), file: v.string(), line: v.pipe(v.number(), v.integer()) }),
  v.object({ kind: v.literal('whole') }),
  v.object({ kind: v.literal('lateness') }),
]);
export type MarkSubject = v.InferOutput<typeof MarkSubject>;

const Mark = v.object({
  /** For lateness, the points that are taken off. */
  points: v.optional(Points),
  /** What the row was worth when it was marked. */
  outOf: v.optional(Points),
  comment: v.string(),
  /** A hash of the code that it was given to. */
  code: v.optional(v.string()),
  /** Its points are only what the grader gave that code, so they lapse with the code. */
  agreed: v.optional(v.boolean()),
  /** It was given in the marking page, so a marks file that leaves it out does not clear it. */
  inPage: v.optional(v.boolean()),
});
export type Mark = v.InferOutput<typeof Mark>;

export const Change = v.object({
  /** An entry's `key`. */
  student: v.string(),
  subject: MarkSubject,
  /** `null` takes the mark away. */
  mark: v.nullable(Mark),
  /** Whose mark it is, where an undo has put back someone else's. */
  by: v.optional(v.string()),
  /** The edits whose word on this subject the marker had seen, and so overrules. */
  replaces: Names,
});
export type Change = v.InferOutput<typeof Change>;

/** A grade without its evidence: enough for totals and tables. */
const Brief = v.object({
  rows: v.array(
    v.object({
      points: Points,
      status: v.picklist(['full', 'half', 'zero', 'notReached']),
      breaksHandout: v.optional(v.boolean()),
      /** Why the row could not be judged. */
      cause: v.optional(v.string()),
    }),
  ),
  fault: v.optional(
    v.object({ kind: v.picklist(Object.keys(FAULT_TITLES) as FaultKind[]), message: v.string() }),
  ),
});
export type Brief = v.InferOutput<typeof Brief>;

const Entry = v.object({
  /** Never changes, so marks stay with a student whose submission gets a new name. */
  key: v.string(),
  submission: FolderName,
  aliases: Names,
  account: v.optional(Account),
  fullName: v.optional(v.string()),
  late: v.boolean(),
  /** Where the work was found: as it was typed, and from the gradebook's own folder. */
  path: v.string(),
  location: v.string(),
  header: v.object({
    name: v.string(),
    directoryId: v.string(),
    universityId: v.string(),
    section: v.string(),
  }),
  remarks: Names,
  doubt: v.optional(v.string()),
  /** A hash of the code, or empty if there is none. `exactCode` is the same in version 1's way. */
  code: v.string(),
  exactCode: v.string(),
  /** The work that this replaced. */
  earlier: v.array(v.object({ location: v.string(), code: v.string() })),
  strict: v.boolean(),
  /** The names of the files that hold the sketch and its whole grade. */
  sketch: v.optional(Hash),
  grade: Hash,
  brief: Brief,
});
export type Entry = v.InferOutput<typeof Entry>;

/** Work that other work took the place of. Each total is as it was at the time, if there was one. */
const Replacement = v.object({
  old: Entry,
  total: v.optional(v.number()),
  /** Of the rubric that graded the old work. */
  fingerprint: v.string(),
  successor: v.object({ path: v.string(), code: v.string(), total: v.optional(v.number()) }),
});
export type Replacement = v.InferOutput<typeof Replacement>;

/** One act: a key in the page, a marks file, or a run that replaced work. Edits are only ever added. */
const Edit = v.object({
  id: v.string(),
  time: v.pipe(v.string(), v.isoTimestamp()),
  by: v.string(),
  undoes: v.optional(v.string()),
  changes: v.array(Change),
  replacements: v.optional(v.array(Replacement)),
});
export type Edit = v.InferOutput<typeof Edit>;

const Outline: v.GenericSchema<RubricOutline> = v.object({
  name: v.string(),
  rows: v.array(
    v.object({
      number: v.number(),
      name: v.string(),
      maxPoints: Points,
      asks: v.string(),
      kind: v.picklist(['played', 'byHand', 'style']),
    }),
  ),
  settings: v.looseObject({ goodFaith: v.optional(v.object({ points: v.number(), rows: Names })) }),
});

export const Book = v.pipe(
  v.object({
    version: v.literal(VERSION),
    rubric: Outline,
    /** Differs whenever the rubric's code does. */
    fingerprint: v.string(),
    /** The rows' names, each time before they were changed. */
    earlierRows: v.array(Names),
    students: v.array(Entry),
    edits: v.array(Edit),
    /** Of the last run: who was still waiting when it was stopped, and files that were no one's. */
    unfinished: Names,
    leftOut: Names,
  }),
  v.check(({ rubric, students }) =>
    students.every(({ brief }) => brief.rows.length === rubric.rows.length),
  ),
);
export type Book = v.InferOutput<typeof Book>;

/** What was asked of a gradebook cannot be done. The message is all that the user needs to see. */
export class GradebookError extends Error {}

export function emptyBook(rubric: RubricOutline, fingerprint: string): Book {
  const lists = { earlierRows: [], students: [], edits: [], unfinished: [], leftOut: [] };
  return { version: VERSION, rubric, fingerprint, ...lists };
}

export function briefOf({ rows, fault }: Grade): Brief {
  return {
    rows: rows.map(({ points, status, notes, findings }) => ({
      points,
      status,
      ...(notes.some((note) => note.breaksHandout) && { breaksHandout: true }),
      ...(status === 'notReached' && !fault && { cause: findings[0]?.seen }),
    })),
    fault,
  };
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

export function inOrder(students: Entry[]): Entry[] {
  return students.toSorted((a, b) => byName(a.submission, b.submission));
}
