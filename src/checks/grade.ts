import type { Box, Point } from '../games/core/geometry';
import type { LoggedInput } from '../games/core/input';
import type { Reach } from '../runner/drawing/playable';
import type { Drawing } from '../runner/drawing/shapes';
import type { FaultKind, Place } from '../runner/source/sketchError';

/** `notReached` is for a person to decide: another fault hid the row, or it could not be read. */
export type RowStatus = 'full' | 'half' | 'zero' | 'notReached';

/** A call of the student's function, or a global that was set, after so many frames and inputs. */
export interface LoggedReach {
  frame: number;
  afterInputs: number;
  reach: Reach;
}

/** Enough to see something again: start with key repeat on this seed, send these, play to `frame`. */
export interface Moment {
  seed: number;
  inputs: LoggedInput[];
  calls?: LoggedReach[];
  frame: number;
  /** All that is on the canvas at that frame. */
  picture: Drawing;
  /** The things in question, and the path that led there, to be marked on the picture. */
  marked?: { boxes: Box[]; path: Point[] };
}

/** Why points were lost, or why a row could not be judged, in a student's words. */
export interface Finding {
  expected: string;
  seen: string;
  moment?: Moment;
}

/** A departure that costs nothing, unless grading is strict and it breaks the handout's letter. */
export interface Note {
  text: string;
  breaksHandout: boolean;
}

export interface RowResult {
  number: number;
  name: string;
  maxPoints: number;
  points: number;
  status: RowStatus;
  findings: Finding[];
  notes: Note[];
}

/** One measure of the source, behind the suggested mark for style. */
export interface StyleMeasure {
  name: string;
  good: boolean;
  summary: string;
  /** What earns the measure's points. */
  expected?: string;
  examples: (Place & { text: string })[];
}

/** The rubric's result for one sketch. Plain data, so that it can pass between threads and processes. */
export interface Grade {
  /** In the rubric's order. A style row is only a suggestion. */
  rows: RowResult[];
  style: StyleMeasure[];
  /** About the sketch as a whole: sizes that differ from the handout's, a sound that was skipped. */
  notes: Note[];
  /** What it was run as, such as "Processing 4". */
  runsOn?: string;
  /** Why the sketch could not be run, or stopped running. */
  fault?: { kind: FaultKind; message: string };
}

/** A row as reports and marks know it, with none of its code. */
export interface RowOutline {
  /** From 1, in the rubric's order. */
  number: number;
  name: string;
  maxPoints: number;
  /** What earns full marks, in one sentence. */
  asks: string;
  /** A `played` row is measured, a `byHand` row waits for a person, and `style` is a suggestion. */
  kind: 'played' | 'byHand' | 'style';
}

/** A course's rules, beside its rows. All are off unless they are given. */
export interface CourseSettings {
  /** A Good Faith Attempt has this many points, and full marks on the rows that are named. */
  goodFaith?: { points: number; rows: string[] };
  /** Each file should begin with its author's name, IDs and section, which become columns. */
  header?: boolean;
  /** Each file should hold the honor pledge. */
  pledge?: boolean;
  /** The file that students were told to hand in. It is preferred to others in a submission. */
  handIn?: string;
  /** When Gradescope shows students their results. The default is `after_published`. */
  visibility?: 'hidden' | 'after_due_date' | 'after_published' | 'visible';
}

/** A rubric as plain data: all that totals, reports, marks and the page need of it. */
export interface RubricOutline {
  name: string;
  rows: RowOutline[];
  settings: CourseSettings;
}
