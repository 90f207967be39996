import { isEqual } from 'es-toolkit';
import { FRAMES_PER_SECOND } from '../../games/core/clock';
import { constrain, type Point } from '../../games/core/geometry';
import type { LoggedInput } from '../../games/core/input';
import { describeFault } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import type { Start } from './follower';
import { describeLoneFault } from './loneTab';
import { isFault, SandboxThread } from './sandboxThread';
import type { SketchScreen } from './sketchScreen';
import type { Extras, Fault, FrameReply, FrameRequest, Picked } from './worker';

/** A sketch that keeps falling behind, this many times or so, sets the pace. */
const SLOW_AFTER_REPLIES = 3;
const MOST_FRAMES_BEHIND = 2;
/** A thread that has not answered for this long is replaced, so that a new sketch need not wait. */
const STUCK_MS = 300;

/** What a sketch follows, such as a `Match`. Another object is another run. */
export interface Timeline {
  readonly seed: number;
  readonly settings?: unknown;
  readonly calls?: Start['calls'];
  readonly log: readonly LoggedInput[];
  readonly frame: number;
}

export interface LoadOptions {
  /** The sketch is compared with this one. */
  port?: SketchSource;
  /** It came as a single file, and so may lack its other tabs. */
  isLone?: boolean;
}

/** Keeps a sandboxed sketch at the same frame as a timeline. */
export class SketchPlayer {
  /** The latest answer from the sandbox. */
  reply?: FrameReply;
  /** Why the sketch cannot be played at all. */
  failure?: Fault;
  /** Called when either of those has changed. */
  onChange?: () => void;

  private closing = new AbortController();
  private thread = new SandboxThread(this.closing.signal);
  /** Counts the sketches, so that an answer about an earlier one is ignored. */
  private loads = 0;
  private busySince?: number;
  private describe: (fault: Fault) => string = describeFault;
  /** True when the sketch is on screen at the frame last asked for, or never will be. */
  private caughtUp = false;
  private repliesBehind = 0;
  private timeline?: Timeline;
  private lastRequest?: FrameRequest;
  /** The log as the sandbox has it. */
  private readonly sent: LoggedInput[] = [];

  constructor(private readonly screen: SketchScreen) {}

  /** Takes the place of any sketch before it, on the same thread, which is warm by now. */
  async load(source: SketchSource, { port, isLone }: LoadOptions = {}): Promise<void> {
    const isStuck = performance.now() - (this.busySince ?? Infinity) > STUCK_MS;
    if (isStuck || this.failure?.kind === 'unsupported') {
      this.closing.abort();
      this.closing = new AbortController();
      this.thread = new SandboxThread(this.closing.signal);
    }
    const load = this.reset();
    this.describe = isLone ? describeLoneFault : describeFault;
    // A warm thread is ready so soon that this would only flicker.
    this.screen.say(load === 1 || isStuck ? 'Starting…' : '');
    const fault = await this.thread.ask((worker) => worker.load(source, port));
    if (load !== this.loads) return;
    this.busySince = undefined;
    if (fault) this.fail(fault);
  }

  /** Shows a fault in the place of any sketch. */
  refuse(fault: Fault): void {
    this.reset();
    this.busySince = undefined;
    this.fail(fault);
  }

  close(): void {
    this.loads++;
    this.closing.abort();
  }

  isAt(timeline: Timeline): boolean {
    return this.failure !== undefined || (this.timeline === timeline && this.caughtUp);
  }

  /** How fast the timeline should go, where 1 is 60 frames a second: as the sketch asks, and can. */
  paceFor(timeline: Timeline): number {
    const { reply } = this;
    if (!reply || reply.fault || this.failure || timeline !== this.timeline) return 1;
    const isHeldUp =
      this.repliesBehind >= SLOW_AFTER_REPLIES && timeline.frame - reply.frame > MOST_FRAMES_BEHIND;
    return isHeldUp
      ? 0
      : Math.min(reply.frameRate ?? FRAMES_PER_SECOND, 4 * FRAMES_PER_SECOND) / FRAMES_PER_SECOND;
  }

  /** Call at every frame. */
  async follow(timeline: Timeline, extras: Extras = {}): Promise<void> {
    if (this.busySince !== undefined || this.failure || this.loads === 0) return;
    const request = this.requestFor(timeline, extras);
    if (this.caughtUp && isEqual(request, this.lastRequest)) return;
    this.lastRequest = request;
    this.busySince = performance.now();
    const { loads } = this;
    const reply = await this.thread.ask((worker) => worker.frame(request));
    if (loads !== this.loads) return;
    this.busySince = undefined;
    if (isFault(reply)) return this.fail(reply);

    this.reply = reply;
    this.caughtUp = reply.frame === request.frame || reply.fault !== undefined;
    const isBehind = timeline.frame - reply.frame > MOST_FRAMES_BEHIND;
    this.repliesBehind = constrain(
      this.repliesBehind + (isBehind ? 1 : -0.1),
      0,
      2 * SLOW_AFTER_REPLIES,
    );
    if (reply.canvas) this.screen.show(reply.canvas.image, reply.canvas.size);
    const progress = this.caughtUp || reply.canvas ? '' : 'Catching up…';
    this.screen.say(reply.fault ? this.describe(reply.fault) : progress);
    this.onChange?.();
  }

  /** The shape at a point of the frame on screen, and the lines that drew it. */
  async pick(point: Point): Promise<Picked | undefined> {
    const { reply } = this;
    const picked = reply && (await this.thread.ask((worker) => worker.pick(reply.frame, point)));
    return isFault(picked) ? undefined : picked;
  }

  private reset(): number {
    this.reply = this.failure = this.timeline = undefined;
    this.repliesBehind = 0;
    this.busySince = performance.now();
    this.screen.clear();
    return ++this.loads;
  }

  private fail(fault: Fault): void {
    this.failure = fault;
    this.screen.say(this.describe(fault));
    this.onChange?.();
  }

  private requestFor(timeline: Timeline, extras: Extras): FrameRequest {
    const { sent } = this;
    const { seed, settings, calls, log, frame } = timeline;
    const isNew = timeline !== this.timeline;
    this.timeline = timeline;
    let keptInputs = isNew ? 0 : Math.min(sent.length, log.length);
    while (keptInputs > 0 && sent[keptInputs - 1] !== log[keptInputs - 1]) keptInputs--;
    if (isNew) this.caughtUp = false;

    const addedInputs = log.slice(keptInputs);
    sent.length = keptInputs;
    for (const entry of addedInputs) sent.push(entry);
    return {
      ...extras,
      start: isNew ? { seed, settings: settings as Start['settings'], calls } : undefined,
      keptInputs,
      addedInputs,
      // A sketch has drawn nothing before its first frame.
      frame: Math.max(1, frame),
      shownWidth: this.screen.shownWidth,
    };
  }
}
