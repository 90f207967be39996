import type { LoggedInput } from '../core/input';
import type { Drawing } from '../drawing/shapes';
import type { FaultKind, Place } from '../processing/sketchError';

/** `notReached` is for a person to decide: another fault hid the row, or it could not be read. */
export type RowStatus = 'full' | 'half' | 'zero' | 'notReached';

/** Enough to see something again: start with key repeat on this seed, send these, play to `frame`. */
export interface Moment {
  seed: number;
  inputs: LoggedInput[];
  frame: number;
  /** All that is on the canvas at that frame. */
  picture: Drawing;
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

/** One measure of the source, behind the suggested mark for row 10. */
export interface StyleMeasure {
  name: string;
  good: boolean;
  summary: string;
  /** What earns the measure's points. */
  expected?: string;
  examples: (Place & { text: string })[];
}

/** The rubric's result for one sketch. Plain data, so that it can pass between threads. */
export interface Grade {
  /** Rows 1 to 10. Row 10 is only a suggestion. */
  rows: RowResult[];
  style: StyleMeasure[];
  /** About the sketch as a whole: sizes that differ from the handout's, a sound that was skipped. */
  notes: Note[];
  /** Why the sketch could not be run, or stopped running. */
  fault?: { kind: FaultKind; message: string };
}
