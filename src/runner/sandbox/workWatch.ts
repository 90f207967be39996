import type { SketchError } from '../source/sketchError';
import { type Ending, endingOfLoop } from './endings';
import { endlessLoop, type Excess, perhapsEndless, tooLong, tooManyShapes } from './faults';
import { DOUBTFUL_SECONDS, LONG_LOOP_STEPS, MOST_SECONDS, STEPS_PER_CHECK } from './limits';
import { PATTERN_BEGAN, WORK } from './loops';
import { placeOfSpot, type Script, spotsIn } from './script';

/** Short calls, which are nearly all of them, never pay for the watch. */
const FIRST_LOOK = 10 * STEPS_PER_CHECK;
const RAN_TOO_LONG = 'ran too long without finishing a frame';

/** The sandbox's global numbers. */
export interface Globals {
  getNumber(name: string): number;
  setNumber(name: string, value: number): void;
}

/** Follows the work of one call into the sandbox, and says when it has to be stopped. */
export class WorkWatch {
  /** What a fault is to say that the sketch was busy with. */
  excess: Excess = RAN_TOO_LONG;
  /** Set once shapes are being thrown away, after which the frame is lost. */
  hasTooManyShapes = false;
  private steps = 0;
  private looks: { steps: number; time: number }[] = [];
  private readonly endings = new Map<string, Ending>();

  constructor(
    private readonly scripts: readonly Script[],
    private readonly globals: Globals,
  ) {}

  copy(): WorkWatch {
    return new WorkWatch(this.scripts, this.globals);
  }

  /** Gets ready for the next call. */
  reset(): void {
    if (this.looks.length > 0) {
      this.globals.setNumber(WORK, 0);
      this.looks = [];
    }
    this.steps = 0;
    this.excess = RAN_TOO_LONG;
    this.hasTooManyShapes = false;
  }

  add(steps: number): SketchError | undefined {
    if (steps > 0) this.steps += steps;
    const last = this.looks.at(-1);
    if (this.steps < (last ? last.steps + STEPS_PER_CHECK : FIRST_LOOK)) return undefined;

    this.looks.push({ steps: this.steps, time: performance.now() });
    this.globals.setNumber(WORK, this.steps);
    const seconds = this.secondsSince(0);
    if (seconds > MOST_SECONDS) return tooLong();
    const pattern = seconds > DOUBTFUL_SECONDS ? this.globals.getNumber(PATTERN_BEGAN) : -1;
    return pattern >= 0 ? this.doubt(pattern) : undefined;
  }

  /** For work that began after this many steps, and that shows no sign of ending. */
  doubt(since: number): SketchError | undefined {
    const isOver = this.hasTooManyShapes || this.secondsSince(since) > DOUBTFUL_SECONDS;
    return isOver ? perhapsEndless(this.excess) : undefined;
  }

  /** Gives the fault, or else the steps at which the loop is to report again. */
  judgeLoop(since: number, stack: string): SketchError | number {
    const [spot] = spotsIn(stack, this.scripts);
    const key = spot && `${this.scripts.indexOf(spot.script)}:${spot.line}:${spot.column}`;
    const ending = this.endings.get(key) ?? (spot ? endingOfLoop(spot, this.scripts) : 'unknown');
    this.endings.set(key, ending);

    if (ending === 'never') return endlessLoop(this.excess, placeOfSpot(spot));
    if (ending === 'unknown') return this.doubt(since) ?? this.steps + 5 * STEPS_PER_CHECK;
    return this.hasTooManyShapes ? tooManyShapes() : this.steps + LONG_LOOP_STEPS;
  }

  private secondsSince(steps: number): number {
    const look = this.looks.findLast((each) => each.steps <= steps) ?? this.looks[0];
    return look ? (performance.now() - look.time) / 1000 : 0;
  }
}
