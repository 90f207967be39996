// What a debugger can learn of a run. A sketch that is loaded without an `Inspection` pays nothing.
import type { Shape } from '../drawing/shapes';
import type { Place } from '../source/sketchError';

/** What a variable holds: a number, any other simple value as it is written in code, or a whole. */
export type Held = number | string | Whole;

/** An array or an object. It has fewer `parts` than its `size` if it was too large to read. */
export interface Whole {
  title: string;
  size: number;
  parts: Held[];
  /** Of the parts. Those of an array have none. */
  names?: string[];
}

/** Shared by all the runs of one sketch. */
export class Inspection {
  /** While this is true, drawing is slow, and each shape gets its `places`. */
  isTracing = false;
  /** The line that drew a shape, and then those of the calls that led to it. */
  readonly places = new WeakMap<Shape, Place[]>();
  /** The variables, as `Run.variables` gives them, at the instant of the latest fault. */
  variablesAtFault?: string;
}
