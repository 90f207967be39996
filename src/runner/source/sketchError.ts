/**
 * - `submission`: the files hold no sketch that we can pick out, or break a limit.
 * - `syntax`, `type`: the code does not compile.
 * - `crash`, `runaway`: it failed while running, or had to be stopped.
 * - `unsupported`: a gap of ours, and no mistake of the student's.
 */
export type FaultKind = 'submission' | 'syntax' | 'type' | 'crash' | 'runaway' | 'unsupported';

export interface Place {
  file: string;
  line: number;
}

/** Why a sketch cannot run, in words for the person who wrote it. */
export class SketchError extends Error {
  constructor(
    readonly kind: FaultKind,
    readonly reason: string,
    readonly place?: Place,
  ) {
    super(place ? `${place.file}:${place.line}: ${reason}` : reason);
    this.name = 'SketchError';
  }
}

export function describeGap(what: string): string {
  return `${what} is not supported here. That is a gap in Classroom Arcade, not a mistake in the sketch.`;
}

/** For something that Processing or p5 can do, and we cannot. */
export function gap(what: string, place?: Place): SketchError {
  return new SketchError('unsupported', describeGap(what), place);
}

export const FAULT_TITLES: Record<FaultKind, string> = {
  submission: 'No sketch could be read',
  syntax: 'The sketch does not compile',
  type: 'The sketch does not compile',
  crash: 'The sketch crashed',
  runaway: 'The sketch had to be stopped',
  unsupported: 'We could not run this',
};

export function describeFault({ kind, message }: { kind: FaultKind; message: string }): string {
  // A runaway's message already says that it was stopped.
  return kind === 'runaway' ? message : `${FAULT_TITLES[kind]}. ${message}`;
}
