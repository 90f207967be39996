// The window, and which frames call `draw()`.
import { Call } from '../../sandbox/protocol';
import { calendar, clock } from '../../guest/clock';
import { SCREEN } from '../../guest/drawing';
import { nothing, skip } from '../../guest/host';
import { CONSTANTS } from '../library/constants';
import { raise } from '../java/errors';
import { JavaObject } from '../java/objects';
import { sendBare } from '../../guest/pen';
import { recallMouse } from './events';
import { checkRenderer, g } from './graphics';
import { handle, sketch, variables } from './state';

/** The first frame is drawn even after `noLoop()`. */
let mustRedraw = true;
/** Events that follow a frame still see its number, so it is counted when the next one begins. */
let isFrameUncounted = true;

let isInSettings = false;

function resize(width: number, height: number): void {
  Object.assign(variables, { width, height, pixelWidth: width, pixelHeight: height });
  g.setSize(width, height);
}

function size(width: number, height: number, renderer = sketch.renderer): void {
  checkRenderer(renderer);
  if (isInSettings) {
    sketch.renderer = renderer;
    resize(width, height);
  } else if (width !== variables.width || height !== variables.height) {
    raise(
      'IllegalStateException',
      'size() cannot be used here. Put it in setup() with numbers, not variables, or put it in settings()',
    );
  }
}

export function setUp(): void {
  handle('initialise');
  isInSettings = true;
  handle('size');
  handle('settings');
  isInSettings = false;
  // Processing's own `start()` calls `resume()`.
  handle(sketch.program.start ? 'start' : 'resume');
  handle('setup');
}

export function playFrame(): void {
  clock.tick();
  if (isFrameUncounted) variables.frameCount++;
  isFrameUncounted = variables.looping || mustRedraw;
  if (!isFrameUncounted) return;
  sendBare(Call.ResetMatrix);
  // Setting `frameCount` to -1 is a well-known way to start again.
  if (variables.frameCount === 0) return handle('setup');
  recallMouse();
  handle('draw');
  mustRedraw = false;
}

export class PSurface extends JavaObject {
  readonly setSize = resize;
  readonly setTitle = nothing;
  readonly setLocation = nothing;
  readonly setResizable = nothing;
  readonly setAlwaysOnTop = nothing;
  readonly setVisible = nothing;
}

variables.surface = new PSurface();

export const structureFunctions = {
  ...calendar,
  size,
  link: () => skip('Opening a link'),
  windowResize: resize,
  fullScreen: (renderer?: string | number) =>
    size(SCREEN.width, SCREEN.height, typeof renderer === 'string' ? renderer : undefined),
  getSurface: () => variables.surface,
  // The other hints are about 3D, or about speed.
  hint(which: number): void {
    if (Math.abs(which) === CONSTANTS.DISABLE_KEY_REPEAT)
      sketch.wantsKeyRepeat = which === CONSTANTS.ENABLE_KEY_REPEAT;
  },
  pixelDensity: nothing,
  displayDensity: () => 1,
  loop: () => void (variables.looping = true),
  noLoop: () => void (variables.looping = false),
  isLooping: () => variables.looping,
  redraw: () => void (mustRedraw ||= !variables.looping),
  exit: () => void (sketch.hasExited = true),
  millis: clock.millis,
  delay: clock.wait,
  frameRate(rate: number): void {
    clock.setRate(rate);
    variables.frameRate = clock.framesPerSecond;
  },
};
