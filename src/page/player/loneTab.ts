import { describeFault } from '../../runner/source/sketchError';
import type { Fault } from './worker';

const UNKNOWN_NAME =
  /There is no (class or type|function|variable) called `[^`]+`\.(?! Did you mean)|is not defined|there is no `function setup/;

/** For a file that was opened by itself, when the rest of its sketch may be beside it on disk. */
export function describeLoneFault(fault: Fault): string {
  return UNKNOWN_NAME.test(fault.message)
    ? `This may be only one tab of the sketch. If there are others, open the whole folder. ${fault.message}`
    : describeFault(fault);
}
