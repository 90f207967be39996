// The mouse, as each version of p5 reports it. A finger counts as the mouse.
import { clock } from '../../guest/clock';
import type { MouseAction } from '../../guest/mouse';
import { dispatch, newEvent, type PageEvent } from './browser';
import { canvasElement } from './elements';
import { handle, has, rememberMouse } from './sketch';
import { mayBe, publish, variables, version } from './state';

const PIXELS_A_NOTCH = 100;
const DOUBLE_CLICK_MILLISECONDS = 500;

/** The browser's event, the sketch's handler, and the one that p5 1 calls if there is none. */
const EVENTS = {
  move: ['mousemove', 'mouseMoved', ''],
  drag: ['mousemove', 'mouseDragged', 'touchMoved'],
  press: ['mousedown', 'mousePressed', 'touchStarted'],
  release: ['mouseup', 'mouseReleased', 'touchEnded'],
  click: ['click', 'mouseClicked', ''],
  doubleClick: ['dblclick', 'doubleClicked', ''],
  wheel: ['wheel', 'mouseWheel', ''],
};

let hasMoved = false;
let isOverCanvas = false;
let lastClick: { x: number; y: number; time: number } | undefined;

export function mouse(action: MouseAction): void {
  const { type, x, y, button, held } = action;
  if (type === 'click' && button === 'right') return;
  const movement = { movementX: x - variables.mouseX, movementY: y - variables.mouseY };
  if (type === 'move' || type === 'drag') moveTo(x, y);
  if (type === 'press' || type === 'release') {
    const buttons = { left: held.includes('left'), right: held.includes('right'), center: false };
    publish({ mouseIsPressed: type === 'press' });
    if (version.major === 2) publish({ mouseButton: buttons });
    else if (type === 'press') publish({ mouseButton: button });
  }
  fire(type, action, movement);
  if (type === 'click' && isSecondClick(x, y)) fire('doubleClick', action, movement);
}

function moveTo(x: number, y: number): void {
  const { mouseX, mouseY, pmouseX, pmouseY } = variables;
  const [fromX, fromY] = version.major === 2 ? [mouseX, mouseY] : [pmouseX, pmouseY];
  publish({ mouseX: x, mouseY: y, winMouseX: x, winMouseY: y });
  if (!hasMoved) rememberMouse();
  if (hasMoved || version.major === 1) publish({ movedX: x - fromX, movedY: y - fromY });
  hasMoved = true;

  const wasOverCanvas = isOverCanvas;
  isOverCanvas = x >= 0 && y >= 0 && x < variables.width && y < variables.height;
  if (isOverCanvas !== wasOverCanvas) {
    canvasElement.dispatch(newEvent(isOverCanvas ? 'mouseover' : 'mouseout', {}));
  }
}

function isSecondClick(x: number, y: number): boolean {
  const first = lastClick;
  const isSecond =
    first?.x === x && first.y === y && clock.elapsed - first.time < DOUBLE_CLICK_MILLISECONDS;
  lastClick = isSecond ? undefined : { x, y, time: clock.elapsed };
  return isSecond;
}

function fire(what: keyof typeof EVENTS, action: MouseAction, movement: object): void {
  const { x, y, button, held, count } = action;
  const [type, handler, touchHandler] = EVENTS[what];
  const delta = count * PIXELS_A_NOTCH;
  const event: PageEvent = newEvent(type, {
    ...{ x, y, clientX: x, clientY: y, offsetX: x, offsetY: y, pageX: x, pageY: y },
    ...movement,
    ...(what === 'wheel' && { delta, deltaX: 0, deltaY: delta }),
    button: button === 'right' && what !== 'drag' ? 2 : 0,
    buttons: (held.includes('left') ? 1 : 0) + (held.includes('right') ? 2 : 0),
  });
  const pointerEvents = type.startsWith('mouse')
    ? [{ ...event, type: `pointer${type.slice(5)}` }]
    : [];
  for (const each of [...pointerEvents, event]) {
    if (isOverCanvas) canvasElement.dispatch(each);
    dispatch(each);
  }
  handle(has(handler) || !mayBe(1) ? handler : touchHandler, event);
}
