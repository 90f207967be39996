import { FRAMES_PER_SECOND } from '../../games/core/clock';
import { constrain } from '../../games/core/geometry';
import type { LoggedInput } from '../../games/core/input';
import { describeFault } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import type { Start } from '../player/follower';
import { isFault, SandboxThread } from '../player/sandboxThread';
import type { SketchScreen } from './sketchScreen';
import type { FrameReply, FrameRequest } from './worker';

/** A sketch that keeps falling behind, this many times or so, sets the pace. */
const SLOW_AFTER_REPLIES = 3;
const MOST_FRAMES_BEHIND = 2;

/** What a sketch follows, such as a `Match`. Another object is another run. */
export interface Timeline {
  readonly seed: number;
  readonly settings?: unknown;
  readonly calls?: Start['calls'];
  readonly log: readonly LoggedInput[];
  readonly frame: number;
}

/** Keeps a sandboxed sketch at the same frame as a timeline. */
export class SketchPlayer {
  /** The latest answer from the sandbox. */
  reply?: FrameReply;
  /** True when the sketch is on screen at the frame last asked for, or never will be. */
  caughtUp = false;
  failed = false;

  private readonly closing = new AbortController();
  private readonly thread = new SandboxThread(this.closing.signal);
  private busy = true;
  private repliesBehind = 0;
  private timeline?: Timeline;
  /** The log as the sandbox has it. */
  private readonly sent: LoggedInput[] = [];

  /** With a `port`, the sketch is compared with it. */
  constructor(
    source: SketchSource,
    private readonly screen: SketchScreen,
    port?: SketchSource,
  ) {
    screen.clear();
    screen.say('Starting…');
    void this.load(source, port);
  }

  close(): void {
    this.closing.abort();
  }

  isAt(timeline: Timeline): boolean {
    return this.failed || (this.timeline === timeline && this.caughtUp);
  }

  /** How fast the timeline should go, where 1 is 60 frames a second: as the sketch asks, and can. */
  paceFor(timeline: Timeline): number {
    const { reply } = this;
    if (!reply || reply.fault || this.failed || timeline !== this.timeline) return 1;
    const isHeldUp =
      this.repliesBehind >= SLOW_AFTER_REPLIES && timeline.frame - reply.frame > MOST_FRAMES_BEHIND;
    return isHeldUp
      ? 0
      : Math.min(reply.frameRate ?? FRAMES_PER_SECOND, 4 * FRAMES_PER_SECOND) / FRAMES_PER_SECOND;
  }

  /** Call at every frame. */
  async follow(timeline: Timeline): Promise<void> {
    if (this.busy || this.failed) return;
    this.busy = true;
    const request = this.requestFor(timeline);
    const reply = await this.thread.ask((worker) => worker.frame(request));
    if (this.closing.signal.aborted) return;
    if (isFault(reply)) return this.fail(describeFault(reply));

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
    this.screen.say(reply.fault ? describeFault(reply.fault) : progress);
    this.busy = false;
  }

  private async load(source: SketchSource, port?: SketchSource): Promise<void> {
    const fault = await this.thread.ask((worker) => worker.load(source, port));
    if (this.closing.signal.aborted) return;
    if (fault) this.fail(describeFault(fault));
    this.busy = false;
  }

  private fail(message: string): void {
    this.failed = true;
    this.screen.say(message);
    this.close();
  }

  private requestFor(timeline: Timeline): FrameRequest {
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
      start: isNew ? { seed, settings: settings as Start['settings'], calls } : undefined,
      keptInputs,
      addedInputs,
      // A sketch has drawn nothing before its first frame.
      frame: Math.max(1, frame),
      shownWidth: this.screen.shownWidth,
    };
  }
}
