import { describeGap, type FaultKind } from '../../../source/sketchError';

/** Lines are counted through all the tabs. */
export interface Located {
  readonly line: number;
}

/** A reason to refuse a sketch, before its line is traced back to a tab. */
export class Mistake extends Error {
  constructor(
    readonly kind: FaultKind,
    reason: string,
    readonly line: number,
  ) {
    super(reason);
  }
}

export function failSyntax({ line }: Located, reason: string): never {
  throw new Mistake('syntax', `Syntax error: ${reason}`, line);
}

export function fail({ line }: Located, reason: string): never {
  throw new Mistake('type', reason, line);
}

/** For code that Processing would run, and we cannot. */
export function lack({ line }: Located, what: string): never {
  throw new Mistake('unsupported', describeGap(what), line);
}
