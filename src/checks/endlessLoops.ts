// A rubric is trusted, but it may loop for ever by mistake. These limits turn that into an error.

/** Nearly half an hour of play, for each run of a row. */
const MOST_FRAMES = 100_000;
const MOST_IDLE_SECONDS = 5;

let frames = 0;
let lastLook = { frames: -1, at: 0 };

export function startCounting(): void {
  frames = 0;
  lastLook = { frames: -1, at: 0 };
}

export function countFrame(): void {
  if (++frames > MOST_FRAMES) {
    throw new Error(`This check played over ${MOST_FRAMES} frames. Is there an endless loop?`);
  }
}

/** A rubric's file has a call of this put into each of its loops. */
export function countTurn(): void {
  const now = performance.now();
  if (frames !== lastLook.frames) lastLook = { frames, at: now };
  if (now - lastLook.at > MOST_IDLE_SECONDS * 1000) {
    throw new Error(`This loop ran for ${MOST_IDLE_SECONDS} s and played no frame. Is it endless?`);
  }
}
