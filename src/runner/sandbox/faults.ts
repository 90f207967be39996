// Why a run was stopped, in words. A fault blames the sketch only where that is certain.
import { type Place, SketchError } from '../source/sketchError';
import { MEMORY_MEGABYTES, MOST_SECONDS, MOST_SHAPES } from './limits';

const LONGEST_MESSAGE = 400;
const STOPPED = 'The sketch was stopped';
const NO_MISTAKE = 'which is no mistake in the sketch';

export function shortened(message: string): string {
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
}

/** What the sketch did too much of. */
export type Excess =
  | 'ran too long without finishing a frame'
  | 'printed too much in one frame'
  | 'drew too much in one frame';

export function endlessLoop(excess: Excess, place?: Place): SketchError {
  return new SketchError(
    'runaway',
    `${STOPPED} because it ${excess}. This is an endless loop: nothing in it can end it.`,
    place,
  );
}

export function perhapsEndless(excess: Excess, place?: Place): SketchError {
  return new SketchError(
    'unsupported',
    `${STOPPED} because it ${excess}. This may be an endless loop, or only more work than Classroom Arcade has room for, ${NO_MISTAKE}.`,
    place,
  );
}

export function tooLong(): SketchError {
  return new SketchError(
    'unsupported',
    `${STOPPED} because one frame took over ${MOST_SECONDS} seconds. Sketches run more slowly here, so this may be only more work than Classroom Arcade has time for, ${NO_MISTAKE}.`,
  );
}

export function tooManyShapes(): SketchError {
  return new SketchError(
    'unsupported',
    `${STOPPED} because it drew too much in one frame. Classroom Arcade has room for ${MOST_SHAPES.toLocaleString('en-US')} shapes, ${NO_MISTAKE}.`,
  );
}

export function tooDeep(isEndless: boolean, place?: Place): SketchError {
  const reason = `${STOPPED} because its calls went too deep (StackOverflowError).`;
  return isEndless
    ? new SketchError('runaway', `${reason} This call leads back to itself without end.`, place)
    : new SketchError(
        'unsupported',
        `${reason} A function may call itself without end, or only need more calls within calls than Classroom Arcade has room for, ${NO_MISTAKE}.`,
        place,
      );
}

export function tooBig(place?: Place): SketchError {
  return new SketchError(
    'unsupported',
    `${STOPPED} because it needed more than ${MEMORY_MEGABYTES} MB of memory. It may make things without end, or only need more than Classroom Arcade has room for, ${NO_MISTAKE}.`,
    place,
  );
}
