// The ways in which a check can end early. Each is thrown, and the row's tally catches it.
import type { Point, Size } from '../games/core/geometry';
import type { SketchError } from '../runner/source/sketchError';
import type { Snapshot } from './looking/snapshot';

/** What to show the student. Without it, they see the frame that was played last. */
export interface Evidence {
  at?: Snapshot;
  /** Things to mark on the picture, each by its centre and size. */
  mark?: readonly (Point & Size)[];
  path?: readonly Point[];
}

/** The sketch did not do what was expected. */
export class Failure extends Error {
  constructor(
    readonly seen: string,
    /** Without it, the row's own sentence stands in. */
    readonly expected?: string,
    readonly evidence: Evidence = {},
  ) {
    super(expected ? `Expected: ${expected}\nSeen:     ${seen}` : seen);
    this.name = 'Failure';
  }
}

/** The rubric cannot tell, so a person must look. */
export class Doubt extends Error {
  constructor(
    reason: string,
    readonly evidence: Evidence = {},
  ) {
    super(reason);
    this.name = 'Doubt';
  }
}

/** This run did not bring up the case in question, and counts neither way. */
export class Skip extends Doubt {}

/** The sketch stopped running. A check may catch this, so as to charge it to one row alone. */
export class Crash extends Error {
  /** @internal */
  constructor(
    /** @internal */
    readonly fault: SketchError,
    readonly at?: Snapshot,
  ) {
    super(fault.message);
    this.name = 'Crash';
  }

  /** False if the cause is a gap in Classroom Arcade. */
  get isStudents(): boolean {
    return this.fault.kind !== 'unsupported';
  }
}

/** A mistake in the rubric. It is the teacher's, and costs no student a point. */
export class RubricError extends Error {
  override readonly name = 'RubricError';
}

/** `model()` was called, and the rubric has none. A page for students never has. */
export class NoModel extends Error {}

/** @internal */
export function isAsync(row: string): string {
  return `The row "${row}" is async. Take out \`async\` and \`await\`.`;
}

/** Fails the check. Say what was seen, in words for the student. */
export function fail(seen: string, evidence?: Evidence & { expected?: string }): never {
  throw new Failure(seen, evidence?.expected, evidence);
}

/** Leaves the row to a person, unless its other runs settle it. */
export function cannotTell(reason: string, evidence?: Evidence): never {
  throw new Doubt(reason, evidence);
}

/** Leaves this run out of the count. If every run is left out, the row goes to a person. */
export function skip(reason: string, evidence?: Evidence): never {
  throw new Skip(reason, evidence);
}
