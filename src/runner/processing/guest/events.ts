// Keys and the mouse, as Processing 4 reports them.
import { CONSTANTS, KEY_CHARACTERS } from '../library/constants';
import { JavaObject } from '../java/objects';
import { keyCodeOf } from '../../guest/keyCodes';
import { handle, variables } from './state';

const { BACKSPACE, TAB, ENTER, ESC, DELETE } = KEY_CHARACTERS;
/** The keys with names that type a character, which is their key code too. */
const TYPING_KEYS = new Map([
  ['Backspace', BACKSPACE],
  ['Tab', TAB],
  ['Enter', ENTER],
  ['Escape', ESC],
  ['Delete', DELETE],
]);
const held = new Set<number>();
/** Where the mouse was at the end of the last `draw()`. Until it first moves, it was nowhere. */
let drawnAt: { x: number; y: number } | undefined;

class InputEvent extends JavaObject {
  readonly isShiftDown = (): boolean => held.has(CONSTANTS.SHIFT);
  readonly isControlDown = (): boolean => held.has(CONSTANTS.CONTROL);
  readonly isAltDown = (): boolean => held.has(CONSTANTS.ALT);
  readonly isMetaDown = (): boolean => held.has(keyCodeOf('Meta'));
}

export class KeyEvent extends InputEvent {
  constructor(
    readonly key: number,
    readonly keyCode: number,
    private readonly isRepeat = false,
  ) {
    super();
  }

  static of(name: string): KeyEvent {
    const typed = TYPING_KEYS.get(name);
    const keyCode = typed ?? keyCodeOf(name);
    return new KeyEvent(
      typed ?? (name.length === 1 ? name.charCodeAt(0) : CONSTANTS.CODED),
      keyCode,
      held.has(keyCode),
    );
  }

  getKey(): number {
    return this.key;
  }

  getKeyCode(): number {
    return this.keyCode;
  }

  isAutoRepeat(): boolean {
    return this.isRepeat;
  }
}

export class MouseEvent extends InputEvent {
  readonly getX = (): number => variables.mouseX;
  readonly getY = (): number => variables.mouseY;
  readonly getButton = (): number => variables.mouseButton;
  readonly getCount = (): number => 1;
}

function report(handler: 'keyPressed' | 'keyTyped' | 'keyReleased', event: KeyEvent): void {
  variables.key = event.key;
  variables.keyCode = event.keyCode;
  handle(handler, event);
}

/** Typing is an event of its own, and has no key code. */
export function keyDown(name: string): void {
  const event = KeyEvent.of(name);
  held.add(event.keyCode);
  variables.keyPressed = true;
  report('keyPressed', event);
  if (event.key !== CONSTANTS.CODED) report('keyTyped', new KeyEvent(event.key, 0));
}

export function keyUp(name: string): void {
  const event = KeyEvent.of(name);
  held.delete(event.keyCode);
  variables.keyPressed = held.size > 0;
  report('keyReleased', event);
}

export function click(x: number, y: number): void {
  const event = new MouseEvent();
  const [mouseX, mouseY] = [Math.floor(x), Math.floor(y)];
  const [pmouseX, pmouseY] = drawnAt ? [variables.mouseX, variables.mouseY] : [mouseX, mouseY];
  drawnAt ??= { x: mouseX, y: mouseY };
  Object.assign(variables, { mouseX, mouseY, pmouseX, pmouseY });
  handle('mouseMoved', event);
  Object.assign(variables, {
    pmouseX: mouseX,
    pmouseY: mouseY,
    mouseButton: CONSTANTS.LEFT,
    mousePressed: true,
  });
  handle('mousePressed', event);
  variables.mousePressed = false;
  handle('mouseReleased', event);
  handle('mouseClicked', event);
}

/** In `draw()`, `pmouseX` is where the mouse was in the frame before. */
export function recallMouse(): void {
  if (!drawnAt) return;
  variables.pmouseX = drawnAt.x;
  variables.pmouseY = drawnAt.y;
  drawnAt = { x: variables.mouseX, y: variables.mouseY };
}
