import type { Input } from '../games/core/input';
import type { Reach, Value } from '../runner/drawing/playable';
import { SketchError } from '../runner/source/sketchError';
import { Keys, Mouse } from './controls';
import { countFrame } from './endlessLoops';
import { describeQuery, type Query, type Seen } from './looking/seen';
import type { Snapshot, Words } from './looking/snapshot';
import { largestMoved, Thing } from './looking/thing';
import { cannotTell, Crash, fail, Failure } from './outcomes';
import { RecordedRun, seedNumber } from './recording';
import type { Subject } from './subject';
import { describeWords, quoteText } from './wording';

/** A number of frames, or of seconds at the sketch's own frame rate. */
export type Duration = number | { frames: number } | { seconds: number };
/** Words that can be read on the canvas, or a test of your own. */
export type Condition = Words | (() => unknown);

const PATIENCE = { seconds: 10 };
/** How many frames a thing is given to begin to move. */
const SLOWEST_RESPONSE = 30;
const MOST_MARKED = 10;
const MOST_PRINTED_CHARACTERS = 1_000_000;

/** One run of a student's sketch, in the sandbox. It has played its first frame. */
export class Sketch {
  readonly keys = new Keys(this);
  readonly mouse = new Mouse(this);
  /** @internal */
  readonly things: Thing[] = [];
  private started?: RecordedRun;
  private output = '';

  /** @internal */
  constructor(
    private readonly subject: Subject,
    /** Runs with the same seed have the same random numbers. */
    readonly seed: number,
  ) {}

  get language(): 'processing' | 'p5' {
    return this.subject.playable.language;
  }

  /** How many frames have been played. */
  get frame(): number {
    return this.run.frame;
  }

  get frameRate(): number {
    return this.run.frameRate;
  }

  get width(): number {
    return this.run.picture.width;
  }

  get height(): number {
    return this.run.picture.height;
  }

  /** All that it has printed. */
  get printed(): string {
    return this.run && this.output;
  }

  /** What any of its runs has asked for and not got so far, such as a sound. */
  get notices(): readonly string[] {
    return this.subject.notices;
  }

  /** The canvas as it is now. */
  look(): Snapshot {
    return this.run.snapshot;
  }

  play(duration: Duration = 1): void {
    for (let left = this.framesIn(duration); left > 0; left--) {
      countFrame();
      this.act(() => this.run.step());
      for (const thing of this.things) thing.update(this.look());
    }
  }

  /** Plays until the condition holds, and says whether it did in time. */
  reaches(condition: Condition, within: Duration = PATIENCE): boolean {
    const holds = typeof condition === 'function' ? condition : () => this.look().says(condition);
    for (let left = this.framesIn(within); !holds(); left--) {
      if (left === 0) return false;
      this.play(1);
    }
    return true;
  }

  /** Plays until the condition holds, and fails the check if it does not in time. */
  playUntil(condition: Condition, within: Duration = PATIENCE): void {
    if (this.reaches(condition, within)) return;
    const wait = `${Number((this.framesIn(within) / this.frameRate).toFixed(1))} s`;
    if (typeof condition === 'function') fail(`That had not happened after ${wait}.`);
    const expected = `The canvas should say ${describeWords(condition)} within ${wait}.`;
    fail(quoteText(this.look().text), { expected });
  }

  /** Follows the visible shape that fits, or the nearest if `near` is given. It never guesses. */
  follow(query: Query): Thing {
    const found = this.look().shapes(query);
    const shape = query.near ? found[0] : found.at(-1);
    if (!shape) cannotTell(`The rubric found no ${describeQuery(query)} to follow.`);
    // Shapes that overlap, such as a ball and its shine, are one thing.
    const isApart = (other: Seen): boolean =>
      2 * Math.abs(other.x - shape.x) > other.width + shape.width ||
      2 * Math.abs(other.y - shape.y) > other.height + shape.height;
    if (!query.near && found.some(isApart)) {
      const reason = `The rubric found more than one ${describeQuery(query)} to follow.`;
      cannotTell(reason, { mark: found.slice(-MOST_MARKED) });
    }
    return this.adopt(new Thing(shape, this.look()));
  }

  /** Plays until a shape that fits moves by itself, and follows it. Still decoration is passed over. */
  whatMoves(query: Query = {}): Thing {
    for (let waited = 0; waited < SLOWEST_RESPONSE; waited++) {
      const before = this.look();
      this.play(1);
      const now = this.look();
      const shape = largestMoved(now, before, now.drawn(query));
      if (shape) return this.adopt(new Thing(shape, now));
    }
    cannotTell(`No ${describeQuery(query)} was seen to move.`);
  }

  /** Does the action, and follows what would be somewhere else without it. Decoration cancels out. */
  whatMovesWhen(action: () => void, query: Query = {}): Thing {
    const control = this.fork();
    action();
    let hasChanged = false;
    for (let waited = 0; waited < SLOWEST_RESPONSE; waited++) {
      control.play(this.frame + 1 - control.frame);
      this.play(1);
      const now = this.look();
      const shape = largestMoved(now, control.look(), now.drawn(query));
      if (shape) return this.adopt(new Thing(shape, now));
      hasChanged ||= now.without(control.look()).length + control.look().without(now).length > 0;
    }
    if (hasChanged)
      cannotTell(`The picture changed, but no ${describeQuery(query)} was seen to move.`);
    fail('Nothing moved: the picture was the same as without that input.');
  }

  /** A copy of this run, to give other input. Neither affects the other. */
  fork(): Sketch {
    const copy = new Sketch(this.subject, this.seed);
    copy.started = this.run.fork();
    copy.output = this.output;
    return copy;
  }

  /** A fresh run, with the same random numbers unless another seed is given. */
  restart(seed = this.seed): Sketch {
    return new Sketch(this.subject, seed);
  }

  /** Fresh runs, each with other random numbers: those that the `seeds` option would give. */
  restarts(count: number): Sketch[] {
    return Array.from({ length: count }, (_, index) => this.restart(seedNumber(index)));
  }

  /** The rubric's `model` answer, after the same input as this run has had. */
  model(): Sketch {
    const model = new Sketch(this.subject.model(), this.seed);
    model.act(() => model.run.follow(this.run.script));
    return model;
  }

  /** What `observe` gives for a fresh run on this seed. It is played once, for all rows to share. */
  shared<T>(observe: (sketch: Sketch) => T): T {
    return this.subject.remember(observe, this.seed, () => observe(this.restart()));
  }

  /** Calls the student's function. What it draws is on the canvas at once. */
  call(name: string, ...args: unknown[]): unknown {
    return this.reach({ type: 'call', name, args: args as Value[] });
  }

  /** Whether the sketch has a global variable of this name. */
  has(name: string): boolean {
    return 'value' in this.act(() => this.run.reach({ type: 'get', name }));
  }

  /** The value of one of the student's global variables. */
  get<T = unknown>(name: string): T {
    return this.reach({ type: 'get', name }) as T;
  }

  set(name: string, value: unknown): void {
    this.reach({ type: 'set', name, value: value as Value });
  }

  /** A remark that costs nothing. With `breaksHandout`, strict grading halves the row. */
  note(text: string, { breaksHandout = false } = {}): void {
    this.subject.tally?.note({ text, breaksHandout });
  }

  /**
   * Whether a check passes on a copy of this run: it does not fail, crash or give `false`. The
   * answer costs nothing, so a row can use it to leave a fault to the row that it belongs to.
   */
  passes(check: (copy: Sketch) => unknown): boolean {
    let copy: Sketch | undefined;
    try {
      return check((copy = this.fork())) !== false;
    } catch (error) {
      if (error instanceof Failure || (error instanceof Crash && error.isStudents)) return false;
      throw error;
    } finally {
      // The next copy can then use the same memory.
      copy?.run.stop();
    }
  }

  /** One of several tries at the same thing. They are counted as seeds are, and the check goes on. */
  trial(expected: string, check: () => void): void {
    if (this.subject.tally) this.subject.tally.trial(expected, check);
    else check();
  }

  /** @internal It is the same after each frame only if the sketch will not change without input. */
  state(): string | undefined {
    return this.run.state();
  }

  /** @internal No seed and keys lead to such a run again, so it is a hint and never evidence. */
  reseed(seed: number): void {
    this.act(() => this.run.reseed(seed));
  }

  /** @internal */
  send(input: Input): void {
    this.act(() => this.run.send(input));
  }

  /** @internal */
  hear(text: string): void {
    this.output += text;
    if (this.output.length > 2 * MOST_PRINTED_CHARACTERS) {
      this.output = this.output.slice(-MOST_PRINTED_CHARACTERS);
    }
  }

  /** It starts when it is first needed, since some checks only use `restart` or `shared`. */
  private get run(): RecordedRun {
    if (!this.started) {
      const run = this.act(() => RecordedRun.start(this.subject.playable, this.seed));
      this.act(() => run.step());
      this.started = run;
    }
    return this.started;
  }

  private adopt(thing: Thing): Thing {
    this.things.push(thing);
    return thing;
  }

  private reach(reach: Reach): Value {
    const reached = this.act(() => this.run.reach(reach));
    if ('value' in reached) return reached.value;
    if (this.subject.isModel) throw new Error(`In the model answer: ${reached.message}`);
    return reached.problem === 'hidden' ? cannotTell(reached.message) : fail(reached.message);
  }

  private act<T>(work: () => T): T {
    this.subject.latest = this;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SketchError)) throw error;
      if (this.subject.isModel)
        throw new Error(`The model answer stopped: ${error.message}`, { cause: error });
      // Nothing has been drawn if it was `setup()` that failed.
      this.subject.latest = this.started && this;
      this.subject.fault ??= error;
      throw new Crash(error, this.started?.snapshot);
    }
  }

  private framesIn(duration: Duration): number {
    const frames =
      typeof duration === 'number'
        ? duration
        : 'seconds' in duration
          ? duration.seconds * this.frameRate
          : duration.frames;
    if (frames >= 0) return Math.ceil(frames);
    throw new Error(
      `${JSON.stringify(duration)} is not a number of frames, { frames } or { seconds }.`,
    );
  }
}
