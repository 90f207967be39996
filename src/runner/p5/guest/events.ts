// Keys and the mouse, as p5 1.11 reports them.
import { nothing } from '../../guest/host';
import { keyCap, keyCodeOf } from '../../guest/keyCodes';
import { dispatch } from './page';
import { publish, variables } from './state';

const PUNCTUATION: Record<string, number> = {
  ';': 186,
  '=': 187,
  ',': 188,
  '-': 189,
  '.': 190,
  '/': 191,
  '`': 192,
  '[': 219,
  '\\': 220,
  ']': 221,
  "'": 222,
};
const SHIFT = 16;
const held = new Set<number>();

/** Calls the sketch's function of that name, and says whether it has one. */
type Handle = (name: string, event: object) => boolean;

function codeName(key: string): string {
  if (key === ' ') return 'Space';
  if (key.length > 1) return key;
  return /\d/.test(keyCap(key)) ? `Digit${keyCap(key)}` : `Key${keyCap(key)}`;
}

function keyEvent(type: string, key: string): { type: string; keyCode: number; repeat: boolean } {
  const keyCode = PUNCTUATION[keyCap(key)] ?? keyCodeOf(key);
  const details = {
    key,
    code: codeName(key),
    which: keyCode,
    shiftKey: held.has(SHIFT),
    preventDefault: nothing,
    stopPropagation: nothing,
  };
  return { ...details, type, keyCode, repeat: type === 'keydown' && held.has(keyCode) };
}

export function keyIsDown(code: number): boolean {
  return held.has(Number(code));
}

export function keyDown(key: string, handle: Handle): void {
  const event = keyEvent('keydown', key);
  dispatch(event);
  if (event.repeat) return;
  held.add(event.keyCode);
  publish({ key, keyCode: event.keyCode, keyIsPressed: true, isKeyPressed: true });
  handle('keyPressed', event);
  if (key.length === 1 || key === 'Enter') {
    const typed = { ...event, type: 'keypress' };
    dispatch(typed);
    handle('keyTyped', typed);
  }
}

/** `key` and `keyCode` still tell of the key pressed last, whichever one was let go. */
export function keyUp(key: string, handle: Handle): void {
  const event = keyEvent('keyup', key);
  dispatch(event);
  held.delete(event.keyCode);
  publish({ keyIsPressed: false, isKeyPressed: false });
  handle('keyReleased', event);
}

export function click(x: number, y: number, handle: Handle): void {
  const fire = (type: string, ...handlers: string[]): void => {
    const event = {
      type,
      x,
      y,
      clientX: x,
      clientY: y,
      offsetX: x,
      offsetY: y,
      button: 0,
      preventDefault: nothing,
    };
    dispatch(event);
    handlers.some((name) => handle(name, event));
  };
  const moved = { movedX: x - variables.mouseX, movedY: y - variables.mouseY };
  publish({ mouseX: x, mouseY: y, winMouseX: x, winMouseY: y, ...moved });
  fire('mousemove', 'mouseMoved');
  publish({ mouseIsPressed: true, mouseButton: 'left' });
  fire('mousedown', 'mousePressed', 'touchStarted');
  publish({ mouseIsPressed: false });
  fire('mouseup', 'mouseReleased', 'touchEnded');
  fire('click', 'mouseClicked');
}
