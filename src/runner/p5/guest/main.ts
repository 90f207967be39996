// Runs a p5.js sketch, in global or instance mode.
import { Random } from '../../../games/core/random';
import { Call } from '../../sandbox/protocol';
import { calendar, clock } from '../../guest/clock';
import { globals, unsupported } from '../../guest/host';
import { meterScripts } from '../../guest/meter';
import { send } from '../../guest/pen';
import { serve } from '../../guest/serve';
import { Color, colourFunctions } from './colour';
import { dataFunctions } from './data';
import { drawingFunctions } from './drawing';
import { click, keyDown, keyIsDown, keyUp } from './events';
import { mathsFunctions } from './maths';
import { mediaFunctions, Picture, silence, SOUND_CLASSES } from './media';
import { CONSTANTS, MISSING_FROM_P5, MISSING_FROM_PAGE } from './names';
import { dispatch, installPage, log, runTimers, storage } from './page';
import { audiences, publish, variables } from './state';
import { Vector } from './vector';

/** Where the sketch keeps its `setup` and `draw`: the window, or its own p5. */
let sketch: Record<string, unknown> | undefined;
let isLooping = true;
let isDrawing = false;
let isRemoved = false;
let rejection: { reason: unknown } | undefined;

function handle(name: string, event?: object): boolean {
  const handler = sketch?.[name];
  if (typeof handler !== 'function' || isRemoved) return false;
  const result: unknown = handler.call(sketch, event);
  // An async function's failure comes later, and is thrown at the next frame.
  if (result instanceof Promise) result.catch((reason: unknown) => (rejection = { reason }));
  return true;
}

function draw(): void {
  send(Call.ResetMatrix);
  publish({ frameCount: Number(sketch?.frameCount) + 1, deltaTime: 1000 / clock.framesPerSecond });
  isDrawing = true;
  handle('draw');
  isDrawing = false;
  const { mouseX, mouseY, pmouseX, pmouseY } = variables;
  if (mouseX !== pmouseX || mouseY !== pmouseY) {
    publish({ pmouseX: mouseX, pmouseY: mouseY, movedX: 0, movedY: 0 });
  }
}

function frameRate(rate?: number): number {
  clock.setRate(rate ?? 0);
  return clock.framesPerSecond;
}

const library = {
  ...CONSTANTS,
  ...drawingFunctions,
  ...colourFunctions,
  ...mathsFunctions,
  ...dataFunctions,
  ...mediaFunctions,
  ...calendar,
  ...storage,
  print: log,
  millis: clock.millis,
  keyIsDown,
  frameRate,
  setFrameRate: frameRate,
  getFrameRate: frameRate,
  getTargetFrameRate: frameRate,
  noLoop: () => void (isLooping = false),
  loop: () => void (isLooping = true),
  isLooping: () => isLooping,
  remove: () => void (isRemoved = true),
  redraw(times = 1): void {
    for (let i = 0; i < times && !isDrawing && variables.frameCount > 0; i++) draw();
  },
};

/** The sketch may use these names for things of its own. Only reading ours ends the run. */
function markMissing(owner: object, names: string[]): void {
  for (const name of names) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => unsupported(`\`${name}\``),
      set(value: unknown) {
        Object.defineProperty(this, name, {
          value,
          writable: true,
          configurable: true,
          enumerable: true,
        });
      },
    });
  }
}

class P5 {
  constructor(define?: (p: P5) => void) {
    if (sketch && (define || sketch !== globals)) unsupported('More than one p5 canvas on a page');
    audiences.push(Object.assign(this, variables));
    if (typeof define === 'function') {
      sketch = this as Record<string, unknown>;
      define(this);
    } else {
      // As in p5, this replaces any function or `var` of the sketch's that has one of these names.
      audiences.push((sketch = Object.assign(globals, library, variables)));
    }
  }
}

/** `new` needs a plain function. */
function Silent(): object {
  return silence();
}

Object.assign(P5.prototype, library);
Object.assign(
  P5,
  { Vector, Color, Image: Picture },
  Object.fromEntries(SOUND_CLASSES.map((name) => [name, Silent])),
);
Object.assign(globals, { p5: P5, Audio: Silent, AudioContext: Silent });
markMissing(P5.prototype, MISSING_FROM_P5);
markMissing(P5, ['Graphics', 'Table', 'Font', 'Amplitude', 'FFT', 'AudioIn', 'Element']);
markMissing(Vector, ['random3D', 'fromAngles', 'slerp', 'rem']);
markMissing(Vector.prototype, ['slerp', 'rem', 'clampToZero']);
// On the window's prototype, a sketch's own `var` or function hides them.
const missingGlobals = {};
markMissing(missingGlobals, [...MISSING_FROM_P5, ...MISSING_FROM_PAGE]);
Object.setPrototypeOf(globals, missingGlobals);
installPage();
meterScripts();

serve(
  {
    begin(seed) {
      const random = new Random(seed);
      Math.random = () => random.next();
    },
    setup() {
      dispatch({ type: 'DOMContentLoaded' });
      dispatch({ type: 'load' });
      if (!sketch && !globals.setup && !globals.draw) {
        throw new ReferenceError(
          'there is no `function setup()`, `function draw()` or `new p5(...)`.',
        );
      }
      if (!sketch) new P5();
      handle('preload');
      handle('setup');
    },
    frame() {
      if (rejection) throw rejection.reason;
      clock.tick();
      runTimers();
      if (isLooping || variables.frameCount === 0) draw();
    },
    keyDown: (key) => keyDown(key, handle),
    keyUp: (key) => keyUp(key, handle),
    click: (x, y) => click(x, y, handle),
  },
  (thrown) => thrown,
);
