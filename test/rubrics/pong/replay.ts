import { startWithKeyRepeat } from '../../../src/runner/drawing/keyRepeat';
import type { Playable } from '../../../src/runner/drawing/playable';
import { Screen } from '../../../src/runner/drawing/screen';
import type { Moment } from '../../../src/checks/grade';

/** Plays to a moment as its description says, with none of the judge's own code. */
export function replay(playable: Playable, { seed, inputs, frame }: Moment) {
  const run = startWithKeyRepeat(playable, seed);
  const screen = new Screen();
  for (let now = 0; now < frame; now++) {
    for (const logged of inputs) if (logged.frame === now) run.send(logged.input);
    screen.add(run.frame());
  }
  run.stop();
  return screen.picture;
}
