import { keyDown } from '../../games/core/input';
import type { Playable, Run } from './playable';

const FRAMES_PER_REPEAT = 2;

/** Starts a run with a real keyboard's habit: where keys repeat, the one pressed last does. */
export function startWithKeyRepeat(playable: Playable, seed: number): Run {
  const run = playable.start(seed);
  return playable.keysRepeat ? withKeyRepeat(run, undefined, 0) : run;
}

function withKeyRepeat(run: Run, repeating: string | undefined, framesHeld: number): Run {
  return {
    get frameRate() {
      return run.frameRate;
    },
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
    canvas: () => run.canvas(),
    fork: () => withKeyRepeat(run.fork(), repeating, framesHeld),
    reach: (request) => run.reach(request),
    variables: () => run.variables?.(),
    state: () => run.state?.(),
    reseed: (seed) => run.reseed?.(seed),
    stop: () => run.stop(),
  };
}
