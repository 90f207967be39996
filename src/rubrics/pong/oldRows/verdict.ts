import { sortBy, uniqBy } from 'es-toolkit';
import type { Finding, Note, RowResult, RowStatus } from '../../../checks/grade';
import type { Observations } from '../oldPlaying/observe';
import { RUBRIC } from '../rubric';
import type { Instant } from '../oldSeeing/sight';

const MOST_FINDINGS = 3;

/** What went wrong in one trial, in a student's words. */
export interface Failure {
  seen: string;
  at?: Instant;
}

/** Gathers one row's trials and notes, and turns them into its mark. */
export class Verdict {
  private readonly trials = new Map<string, { passes: number; failures: Failure[] }>();
  private readonly doubts: Finding[] = [];
  private readonly notes: Note[] = [];

  constructor(
    private readonly row: number,
    private readonly observed?: Observations,
  ) {}

  get hasFailed(): boolean {
    return [...this.trials.values()].some(({ failures }) => failures.length > 0);
  }

  /** Records one trial of something that is `expected`. It passes unless there is a failure. */
  check(expected: string, failure: Failure | undefined): void {
    const trials = this.trials.get(expected) ?? { passes: 0, failures: [] };
    this.trials.set(expected, trials);
    if (failure) trials.failures.push(failure);
    else trials.passes++;
  }

  /** Leaves the row to a person, unless it has failed anyway. */
  cannotTell(reason: string, at?: Instant): void {
    const { mishap, wasCutShort } = this.observed ?? {};
    const cause = mishap ? ` The sketch stopped running: ${mishap.error.message}` : '';
    const budget = wasCutShort && !mishap ? ' The judge ran out of frames.' : '';
    const seen = `${reason}${cause}${budget} A person needs to look.`;
    if (this.doubts.length > 0) return;
    const instant = at ?? mishap?.at;
    this.doubts.push({ expected: RUBRIC[this.row - 1].asks, seen, ...momentOf(instant) });
  }

  /**
   * One case of the row could not be set up. Where another row's fault is to blame, the cases
   * that were seen decide. Where the sketch crashed, the missing case may be the very cause.
   */
  couldNotTry(what: string): void {
    if (this.observed?.mishap || this.observed?.wasCutShort)
      this.cannotTell(`The judge could not try ${what}.`);
    else this.note(`Another fault kept the judge from trying ${what}.`, false);
  }

  note(text: string, breaksHandout: boolean): void {
    this.notes.push({ text, breaksHandout });
  }

  /** Half marks are for something that fails in some trials, but works in at least as many. */
  result(): RowResult {
    const failed = [...this.trials].filter(([, { failures }]) => failures.length > 0);
    const mostlyWorks = failed.every(([, { passes, failures }]) => passes >= failures.length);
    const unfailed: RowStatus = this.doubts.length > 0 ? 'notReached' : 'full';
    const status = failed.length === 0 ? unfailed : mostlyWorks ? 'half' : 'zero';

    const findings = failed.slice(0, MOST_FINDINGS).map(([expected, { passes, failures }]) => {
      const [{ seen, at }] = sortBy(failures, [(failure) => failure.at?.frame ?? 0]);
      const total = passes + failures.length;
      const tally = total > 1 ? ` (${failures.length} of ${total} trials failed.)` : '';
      return { expected, seen: seen + tally, ...momentOf(at) };
    });
    const { number, name, maxPoints } = RUBRIC[this.row - 1];
    const points = { full: maxPoints, half: maxPoints / 2, zero: 0, notReached: 0 }[status];
    return {
      number,
      name,
      maxPoints,
      points,
      status,
      findings: failed.length > 0 ? findings : this.doubts,
      notes: uniqBy(this.notes, ({ text }) => text),
    };
  }
}

/** A number as a person would say it: 4, 7.3. */
export function about(value: number): string {
  return String(Number(value.toFixed(1)));
}

/** A bare W reads as the key's name, and the student would try it without Shift. */
export function keyName(key: string): string {
  return key === key.toLowerCase() ? key : `capital ${key}`;
}

function momentOf(at: Instant | undefined): Pick<Finding, 'moment'> {
  return at ? { moment: at.film.momentAt(at.frame) } : {};
}
