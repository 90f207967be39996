export const FRAMES_PER_SECOND = 60;
export const FRAME_MS = 1000 / FRAMES_PER_SECOND;

/** A longer gap than this means that the tab was hidden, and play resumes where it was. */
const LONGEST_GAP_MS = 250;
/** How many frames the game may run ahead of real time, or behind it, to keep an even pace. */
const SLACK = 0.75;

/** Turns a display's time, at any refresh rate, into frames of one sixtieth of a second. */
export class Clock {
  private framesOwed = 0;

  framesDue(elapsedMs: number, speed = 1): number {
    const elapsed = (speed * (elapsedMs > LONGEST_GAP_MS ? FRAME_MS : elapsedMs)) / FRAME_MS;
    this.framesOwed += elapsed;

    // A 60 Hz display's timing wobbles. Without slack it would get no frame, and then two.
    let frames = Math.round(elapsed);
    if (Math.abs(this.framesOwed - frames) > SLACK) {
      frames = Math.max(0, Math.round(this.framesOwed));
    }
    this.framesOwed -= frames;
    return frames;
  }
}
