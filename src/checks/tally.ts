import { uniqBy } from 'es-toolkit';
import { withThumbnails } from '../runner/drawing/images';
import type { Finding, Note, RowResult, RowStatus } from './grade';
import { boxOf } from './looking/seen';
import { Crash, Doubt, Failure, isAsync, Skip, type Evidence } from './outcomes';
import type { Row } from './rubric';
import type { Sketch } from './sketch';

const MOST_FINDINGS = 3;
const LONGEST_PATH = 120;

/** The tries at one thing that is expected. */
interface Tries {
  passes: number;
  failures: Failure[];
  doubts: Doubt[];
  skips: Skip[];
}

/** Counts one row's runs and trials, and turns them into its mark. */
export class Tally {
  private readonly tries = new Map<string | undefined, Tries>();
  private readonly notes: Note[] = [];

  constructor(
    private readonly row: Row,
    private readonly latestSketch: () => Sketch | undefined,
  ) {}

  note(note: Note): void {
    this.notes.push(note);
  }

  /**
   * Counts one trial or, with nothing `expected`, one whole run. Anything thrown that is not an
   * outcome is a mistake in the rubric, and is thrown on.
   */
  trial(expected: string | undefined, check: () => unknown): void {
    const tries = this.tries.get(expected) ?? { passes: 0, failures: [], doubts: [], skips: [] };
    this.tries.set(expected, tries);
    try {
      const returned = check();
      if ((returned as Promise<void> | undefined)?.then) {
        (returned as Promise<void>).catch(() => {});
        throw new Error(isAsync(this.row.name));
      }
      tries.passes++;
    } catch (thrown) {
      const outcome = thrown instanceof Crash ? this.meaningOf(thrown) : thrown;
      this.keepEvidence(outcome);
      if (outcome instanceof Skip) tries.skips.push(outcome);
      else if (outcome instanceof Doubt) tries.doubts.push(outcome);
      else if (outcome instanceof Failure) tries.failures.push(outcome);
      else throw thrown;
    }
  }

  /** An outcome that names no frame is about the one that was played last. */
  keepEvidence(outcome: unknown): void {
    const sketch = this.latestSketch();
    if (!(outcome instanceof Failure || outcome instanceof Doubt)) return;
    if (outcome.evidence.at || !sketch) return;
    outcome.evidence.at = sketch.look();
    outcome.evidence.mark ??= sketch.things
      .filter((thing) => thing.isVisible)
      .map((thing) => ({ ...thing }));
    outcome.evidence.path ??= sketch.things.at(-1)?.path.slice(-LONGEST_PATH);
  }

  /** The first thing that kept the row from full marks. */
  get firstError(): Error | undefined {
    const all = [...this.tries.values()];
    const errors = (['failures', 'doubts', 'skips'] as const).flatMap((kind) =>
      all.flatMap((tries): Error[] => tries[kind]),
    );
    return errors[0];
  }

  /** A doubt may have been a pass or a failure. The mark stands only if it is the same either way. */
  result(): RowResult {
    const atBest = this.statusIf('passes');
    const status = atBest === this.statusIf('failures') ? atBest : 'notReached';
    const { number, name, maxPoints } = this.row;
    const points = { full: maxPoints, half: maxPoints / 2, zero: 0, notReached: 0 }[status];
    const findings = [...(status === 'notReached' ? this.doubts() : []), ...this.failures()];
    return {
      ...{ number, name, maxPoints, points, status },
      findings: findings.slice(0, MOST_FINDINGS),
      notes: uniqBy(this.notes, ({ text }) => text),
    };
  }

  /** Half marks are for something that fails in some tries, but works in at least as many. */
  private statusIf(doubtsAre: 'passes' | 'failures'): RowStatus {
    let status: RowStatus = 'full';
    for (const tries of this.tries.values()) {
      const count = { passes: tries.passes, failures: tries.failures.length };
      count[doubtsAre] += doubtsIn(tries).length;
      if (count.failures > count.passes) return 'zero';
      if (count.failures > 0) status = 'half';
    }
    return status;
  }

  private failures(): Finding[] {
    return [...this.tries].flatMap(([expected, { passes, failures }]) =>
      uniqBy(failures, (failure) => failure.expected).map((failure) => {
        const total = passes + failures.length;
        const count = total > 1 ? ` (${failures.length} of ${total} trials failed.)` : '';
        const seen = failure.seen + count;
        return {
          expected: sentences(expected, failure.expected) || this.row.asks,
          seen,
          ...momentOf(failure.evidence),
        };
      }),
    );
  }

  private doubts(): Finding[] {
    const [doubt] = [...this.tries.values()].flatMap(doubtsIn);
    const seen = `${doubt.message} A person needs to look.`;
    return [{ expected: this.row.asks, seen, ...momentOf(doubt.evidence) }];
  }

  private meaningOf(crash: Crash): Failure | Doubt {
    const seen = `The sketch stopped running: ${crash.message}`;
    const isCharged = crash.isStudents && this.row.ifCrashed !== 'ask';
    const evidence = { at: crash.at };
    const outcome = isCharged ? new Failure(seen, undefined, evidence) : new Doubt(seen, evidence);
    return Object.assign(outcome, { stack: crash.stack });
  }
}

function sentences(first?: string, second?: string): string {
  return first && second ? `${first.replace(/[.:]?$/, '.')} ${second}` : (first ?? second ?? '');
}

/** A thing that was skipped every time was never seen to work. */
function doubtsIn({ passes, failures, doubts, skips }: Tries): Doubt[] {
  return passes + failures.length + doubts.length === 0 ? skips : doubts;
}

function momentOf({ at, mark = [], path = [] }: Evidence): Pick<Finding, 'moment'> {
  if (!at) return {};
  const marked = { boxes: mark.map(boxOf), path: path.map(({ x, y }) => ({ x, y })) };
  return {
    moment: {
      ...at.moment(),
      picture: withThumbnails(at.picture),
      ...(mark.length + path.length > 0 && { marked }),
    },
  };
}
