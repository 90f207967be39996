import { keyDown } from '../../games/core/input';
import type { Playable, Run } from './playable';

const FRAMES_PER_REPEAT = 2;

/** Starts a run with a real keyboard's habit: in Processing, the key pressed last repeats. */
export function startWithKeyRepeat(playable: Playable, seed: number): Run {
  const run = playable.start(seed);
  if (playable.language !== 'processing') return run;

  let repeating: string | undefined;
  let framesHeld = 0;
  return {
    send(input) {
      if (input.type === 'keyDown') [repeating, framesHeld] = [input.key, 0];
      if (input.type === 'keyUp' && input.key === repeating) repeating = undefined;
      run.send(input);
    },
    frame() {
      if (repeating !== undefined && framesHeld > 0 && framesHeld % FRAMES_PER_REPEAT === 0) {
        run.send(keyDown(repeating));
      }
      framesHeld++;
      return run.frame();
    },
    stop: () => run.stop(),
  };
}
