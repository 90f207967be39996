import type { LoggedInput } from '../../games/core/input';
import type { Match } from '../../games/core/match';
import type { PongSettings } from '../../games/pong/settings';
import type { SketchSource } from '../../runner/source/sketchSource';
import { describeFault } from '../../runner/source/sketchError';
import { isFault, SandboxThread } from './sandboxThread';
import type { SketchScreen } from './sketchScreen';
import type { FrameReply, FrameRequest } from './worker';

/** Keeps a sandboxed sketch at the same frame as the port's match. */
export class SketchPlayer {
  /** The latest answer from the sandbox. */
  reply?: FrameReply;
  /** True when the sketch is on screen at the frame last asked for, or never will be. */
  caughtUp = false;
  failed = false;

  private readonly closing = new AbortController();
  private readonly thread = new SandboxThread(this.closing.signal);
  private busy = true;
  private match?: Match;
  /** The log as the sandbox has it. */
  private readonly sent: LoggedInput[] = [];
  private shownFrame?: number;

  constructor(
    source: SketchSource,
    private readonly screen: SketchScreen,
  ) {
    screen.clear();
    screen.say('Starting…');
    void this.load(source);
  }

  close(): void {
    this.closing.abort();
  }

  isAt(match: Match): boolean {
    return this.failed || (this.match === match && this.caughtUp);
  }

  /** Call at every frame. A sketch that is slower than the port skips the frames between. */
  async follow(match: Match): Promise<void> {
    if (this.busy || this.failed) return;
    this.busy = true;
    const request = this.requestFor(match);
    const reply = await this.thread.ask((worker) => worker.frame(request));
    if (this.closing.signal.aborted) return;
    if (isFault(reply)) return this.fail(describeFault(reply));

    this.reply = reply;
    this.caughtUp = reply.frame === request.frame || reply.fault !== undefined;
    if (this.caughtUp && reply.picture) this.screen.show(reply.picture, reply.added);
    this.shownFrame = this.caughtUp ? reply.frame : undefined;
    const progress = this.caughtUp ? '' : 'Catching up…';
    this.screen.say(reply.fault ? describeFault(reply.fault) : progress);
    this.busy = false;
  }

  private async load(source: SketchSource): Promise<void> {
    const fault = await this.thread.ask((worker) => worker.load(source));
    if (this.closing.signal.aborted) return;
    if (fault) this.fail(describeFault(fault));
    this.busy = false;
  }

  private fail(message: string): void {
    this.failed = true;
    this.screen.say(message);
    this.close();
  }

  private requestFor(match: Match): FrameRequest {
    const { sent } = this;
    const isNew = match !== this.match;
    this.match = match;
    let keptInputs = isNew ? 0 : Math.min(sent.length, match.log.length);
    while (keptInputs > 0 && sent[keptInputs - 1] !== match.log[keptInputs - 1]) keptInputs--;
    if (isNew || keptInputs < sent.length) this.shownFrame = undefined;
    if (isNew) this.caughtUp = false;

    const addedInputs = match.log.slice(keptInputs);
    sent.length = keptInputs;
    for (const entry of addedInputs) sent.push(entry);
    return {
      match: isNew ? { seed: match.seed, settings: match.settings as PongSettings } : undefined,
      keptInputs,
      addedInputs,
      // A sketch has drawn nothing before its first frame.
      frame: Math.max(1, match.frame),
      shownFrame: this.shownFrame,
    };
  }
}
