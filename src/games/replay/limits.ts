import { FRAMES_PER_SECOND } from '../core/clock';
import type { LoggedInput } from '../core/input';

const MOST_MEGABYTES = 10;
const MOST_HOURS = 4;
const FRAMES_PER_MINUTE = FRAMES_PER_SECOND * 60;
/** Far beyond any player. It keeps a jump quick, however the inputs are bunched. */
const MOST_INPUTS_PER_MINUTE = 20_000;

/** Why a replay cannot be opened or saved, in words for the person who tried. */
export class ReplayError extends Error {}

export function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1024 * 1024) {
    throw new ReplayError(`It is larger than the limit of ${MOST_MEGABYTES} MB.`);
  }
}

export function checkLength(frames: number, log: readonly LoggedInput[]): void {
  if (frames > MOST_HOURS * 60 * FRAMES_PER_MINUTE) {
    throw new ReplayError(`It is longer than the limit of ${MOST_HOURS} hours of play.`);
  }
  for (let i = MOST_INPUTS_PER_MINUTE; i < log.length; i++) {
    if (log[i].frame - log[i - MOST_INPUTS_PER_MINUTE].frame < FRAMES_PER_MINUTE) {
      throw new ReplayError(
        `It has more than the limit of ${MOST_INPUTS_PER_MINUTE} inputs in a minute.`,
      );
    }
  }
}
