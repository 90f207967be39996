// Runs a translated Processing sketch.
import { PROGRAM, type Translated } from '../library/program';
import { globals } from '../../guest/host';
import { explain } from '../java/errors';
import { chance, Random } from '../java/random';
import { serve } from '../../guest/serve';
import { keyDown, keyUp, mouse } from './events';
import { classes, helpers } from './library';
import { generator } from './maths';
import { reach } from './reach';
import { sketch } from './state';
import { playFrame, setUp } from './structure';
import { variables } from './variables';

globals[PROGRAM] = (define: (library: typeof classes, given: typeof helpers) => Translated) => {
  sketch.program = define(classes, helpers);
};

function begin(seed: number): void {
  generator.setSeed(BigInt(seed));
  // `Math.random()` and `noise()` do not use up the numbers of `random()`, or repeat them.
  chance.setSeed(new Random().init(BigInt(seed)).nextLong());
}

serve(
  { begin, setup: setUp, frame: playFrame, keyDown, keyUp, mouse, reach, variables },
  (thrown) => explain(thrown, sketch.missingFile),
);
