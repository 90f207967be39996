import { startWithKeyRepeat } from '../../src/drawing/keyRepeat';
import type { Playable } from '../../src/drawing/playable';
import { Screen } from '../../src/drawing/screen';
import type { Moment } from '../../src/grading/grade';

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
