// Time follows the frames, so that every run is the same.
import { ask } from './host';

/** Every run starts at noon on 1 January 2024, in UTC. */
const START = Date.UTC(2024, 0, 1, 12);
/** A sketch that looks at the clock this often in one frame is waiting for it to move. */
const PATIENCE = 20_000;
const RealDate = Date;

export const clock = {
  framesPerSecond: 60,
  elapsed: 0,
  looks: 0,

  tick(): void {
    clock.elapsed += 1000 / clock.framesPerSecond;
    clock.looks = 0;
  },

  setRate(framesPerSecond: number): void {
    if (!(framesPerSecond > 0) || framesPerSecond === clock.framesPerSecond) return;
    clock.framesPerSecond = framesPerSecond;
    ask('setFrameRate', Math.min(framesPerSecond, Number.MAX_VALUE));
  },

  /** A pause takes no real time. */
  wait(milliseconds: number): void {
    clock.elapsed += Math.max(0, milliseconds);
  },

  millis(): number {
    if (++clock.looks > PATIENCE) clock.elapsed++;
    // Sixty sixtieths make a second, though their sum may fall just short.
    return Math.round(clock.elapsed * 1000) / 1000;
  },

  now: (): number => START + Math.floor(clock.millis()),
};

const today = (): Date => new RealDate(clock.now());

export const calendar = {
  year: () => today().getUTCFullYear(),
  month: () => today().getUTCMonth() + 1,
  day: () => today().getUTCDate(),
  hour: () => today().getUTCHours(),
  minute: () => today().getUTCMinutes(),
  second: () => today().getUTCSeconds(),
};
