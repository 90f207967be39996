// Runs a p5.js sketch, in global or instance mode.
import { Random } from '../../../games/core/random';
import { clock } from '../../guest/clock';
import { draws } from '../../guest/draws';
import { globals } from '../../guest/host';
import { meterScripts } from '../../guest/meter';
import { serve } from '../../guest/serve';
import { HOOKS, type Hooks } from '../hooks';
import { dispatch, installBrowser, newEvent, runTimers } from './browser';
import { installDocument } from './elements';
import { keyDown, keyUp } from './keyboard';
import { followVersion, installLibrary, P5 } from './library';
import { define, exportedSketch, run } from './modules';
import { mouse } from './mouse';
import { knowDeclared, offer, reach } from './reach';
import { playFrame, setUp, sketch } from './sketch';
import { variables } from './variables';

const hooks: Hooks = {
  begin(version, declared) {
    followVersion(version);
    knowDeclared(declared);
  },
  define,
  run,
  offer,
};

function start(): void {
  dispatch(newEvent('DOMContentLoaded', {}));
  dispatch(newEvent('load', {}));
  if (!sketch.owner) {
    const exported = exportedSketch();
    if (!exported && !globals.setup && !globals.draw) {
      throw new ReferenceError(
        'there is no `function setup()`, `function draw()` or `new p5(...)`.',
      );
    }
    new P5(globals.setup || globals.draw ? undefined : exported);
  }
  setUp();
}

Object.defineProperty(globals, HOOKS, { value: hooks });
installLibrary();
installBrowser();
installDocument();
meterScripts();

serve(
  {
    begin(seed) {
      const random = new Random(seed);
      Math.random = () => {
        draws.count++;
        return random.next();
      };
    },
    setup: start,
    frame() {
      clock.tick();
      runTimers();
      playFrame();
    },
    keyDown,
    keyUp,
    mouse,
    reach,
    variables,
  },
  (thrown) => thrown,
);
