// The sketch's life: its callbacks, and when they are called.
import { clock } from '../../guest/clock';
import { notice } from '../../guest/host';
import { sendBare } from '../../guest/pen';
import { Call } from '../../sandbox/protocol';
import { mayBe, publish, publishFrame, variables } from './state';

export const sketch = {
  /** Where it keeps its `setup` and `draw`: the window, or its own p5. */
  owner: undefined as Record<string, unknown> | undefined,
  /** In `preload()`, the callbacks of what has been loaded, which come before `setup()`. */
  afterPreload: undefined as (() => void)[] | undefined,
  isSetUp: false,
};

let isLooping = true;
let isDrawing = false;
let isRemoved = false;
let rejection: { reason: unknown } | undefined;

/** An async function's failure comes later, and is thrown at the next frame. */
export function watch(result: unknown): void {
  if (result instanceof Promise) result.catch((reason: unknown) => (rejection ??= { reason }));
}

export const has = (name: string): boolean => typeof sketch.owner?.[name] === 'function';

export function handle(name: string, event?: object): unknown {
  const handler = sketch.owner?.[name];
  if (typeof handler !== 'function' || isRemoved) return undefined;
  const result: unknown = handler.call(sketch.owner, event);
  watch(result);
  return result;
}

export function setUp(): void {
  if (mayBe(1)) {
    const callbacks: (() => void)[] = (sketch.afterPreload = []);
    handle('preload');
    for (const callback of callbacks) callback();
    sketch.afterPreload = undefined;
  } else if (has('preload')) {
    notice('preload() was not called, because p5 2 has none.');
  }
  const result = handle('setup');
  const finish = (): void => void (sketch.isSetUp = true);
  if (result instanceof Promise && mayBe(2)) watch(result.then(finish));
  else finish();
}

export function playFrame(): void {
  if (rejection) throw rejection.reason;
  if (sketch.isSetUp && (isLooping || variables.frameCount === 0)) draw();
}

function draw(): void {
  sendBare(Call.ResetMatrix);
  publishFrame(Number(sketch.owner?.frameCount) + 1, 1000 / clock.framesPerSecond);
  isDrawing = true;
  handle('draw');
  isDrawing = false;
  if (variables.mouseX !== variables.pmouseX || variables.mouseY !== variables.pmouseY) {
    rememberMouse();
  }
}

export function rememberMouse(): void {
  const { mouseX: x, mouseY: y } = variables;
  publish({ pmouseX: x, pmouseY: y, pwinMouseX: x, pwinMouseY: y, movedX: 0, movedY: 0 });
}

function frameRate(rate?: number): number {
  clock.setRate(rate ?? 0);
  return clock.framesPerSecond;
}

export const sketchFunctions = {
  frameRate,
  setFrameRate: frameRate,
  getFrameRate: frameRate,
  getTargetFrameRate: frameRate,
  millis: clock.millis,
  noLoop: () => void (isLooping = false),
  loop: () => void (isLooping = true),
  isLooping: () => isLooping,
  remove: () => void (isRemoved = true),
  redraw(times = 1): void {
    for (let i = 0; i < times && !isDrawing && variables.frameCount > 0; i++) draw();
  },
};
