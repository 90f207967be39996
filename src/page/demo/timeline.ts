import { FRAMES_PER_SECOND } from '../../games/core/clock';

/** After an input, this long may still be worth watching. So may a moment before the next one. */
const KEPT_AFTER = 8 * FRAMES_PER_SECOND;
const KEPT_BEFORE = FRAMES_PER_SECOND;
/** The room that the rest of a long wait takes, counted in frames. */
const WAIT_WIDTH = FRAMES_PER_SECOND;

/** Places frames along the timeline. A long wait with no input is squeezed, to leave room for play. */
export class TimelineScale {
  private readonly waits: { start: number; length: number }[] = [];

  constructor(log: readonly { frame: number }[], length: number) {
    if (log.length === 0) return;
    let quietSince = -KEPT_AFTER;
    for (const { frame } of log) {
      this.noteWait(quietSince, frame);
      quietSince = frame;
    }
    this.noteWait(quietSince, length);
  }

  placeOf(frame: number): number {
    let place = frame;
    for (const { start, length } of this.waits) {
      const share = Math.min(1, (frame - start) / length);
      if (share > 0) place -= share * (length - WAIT_WIDTH);
    }
    return Math.round(place);
  }

  frameAt(place: number): number {
    let frame = place;
    for (const { start, length } of this.waits) {
      const share = Math.min(1, (frame - start) / WAIT_WIDTH);
      if (share > 0) frame += share * (length - WAIT_WIDTH);
    }
    return Math.round(frame);
  }

  private noteWait(from: number, to: number): void {
    const start = from + KEPT_AFTER;
    const length = to - KEPT_BEFORE - start;
    if (length > 2 * WAIT_WIDTH) this.waits.push({ start, length });
  }
}
