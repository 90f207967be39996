// Keys and the mouse, as Processing 4 reports them.
import type { Point } from '../../../games/core/geometry';
import type { MouseAction } from '../../guest/mouse';
import { CONSTANTS, KEY_CHARACTERS } from '../library/constants';
import { JavaObject } from '../java/objects';
import { keyCodeOf } from '../../guest/keyCodes';
import { handle, sketch, variables } from './state';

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
const BUTTONS = { left: CONSTANTS.LEFT, right: CONSTANTS.RIGHT };
const MOUSE_HANDLERS = {
  move: 'mouseMoved',
  drag: 'mouseDragged',
  press: 'mousePressed',
  release: 'mouseReleased',
  click: 'mouseClicked',
  wheel: 'mouseWheel',
} as const;
/** Where the mouse was at the end of the last `draw()`. Until it first moves, it was nowhere. */
let drawnAt: Point | undefined;
/** Where its last move took it. */
let movedTo: Point = { x: 0, y: 0 };

class InputEvent extends JavaObject {
  isShiftDown(): boolean {
    return held.has(CONSTANTS.SHIFT);
  }

  isControlDown(): boolean {
    return held.has(CONSTANTS.CONTROL);
  }

  isAltDown(): boolean {
    return held.has(CONSTANTS.ALT);
  }

  isMetaDown(): boolean {
    return held.has(keyCodeOf('Meta'));
  }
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
      // Only P2D tells a repeat from a new press.
      sketch.renderer === 'P2D' && held.has(keyCode),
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
  constructor(
    private readonly place: Point,
    private readonly button: number,
    private readonly count: number,
  ) {
    super();
  }

  getX(): number {
    return this.place.x;
  }

  getY(): number {
    return this.place.y;
  }

  getButton(): number {
    return this.button;
  }

  getCount(): number {
    return this.count;
  }
}

function report(handler: 'keyPressed' | 'keyTyped' | 'keyReleased', event: KeyEvent): void {
  variables.key = event.key;
  variables.keyCode = event.keyCode;
  handle(handler, event);
}

/** Typing is an event of its own, and has no key code. */
export function keyDown(name: string): void {
  const event = KeyEvent.of(name);
  if (event.isAutoRepeat() && !sketch.wantsKeyRepeat) return;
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

/** In a handler, `pmouseX` is where the mouse was before this event. */
export function mouse({ type, wasDragged, count, ...action }: MouseAction): void {
  if (type === 'click' && wasDragged) return;
  const place = { x: Math.floor(action.x), y: Math.floor(action.y) };
  const isMove = type === 'move' || type === 'drag';
  if (isMove || type === 'press')
    Object.assign(variables, {
      pmouseX: movedTo.x,
      pmouseY: movedTo.y,
      mouseX: place.x,
      mouseY: place.y,
    });
  if (!drawnAt) {
    drawnAt = place;
    Object.assign(variables, { pmouseX: place.x, pmouseY: place.y });
  }
  const button = action.button ?? action.held.at(-1);
  variables.mouseButton = button ? BUTTONS[button] : 0;
  if (type === 'press' || type === 'release') variables.mousePressed = type === 'press';
  const clicks = type === 'wheel' ? count : Number(!isMove);
  handle(MOUSE_HANDLERS[type], new MouseEvent(place, variables.mouseButton, clicks));
  if (isMove) movedTo = place;
}

/** In `draw()`, `pmouseX` is where the mouse was in the frame before. */
export function recallMouse(): void {
  if (!drawnAt) return;
  variables.pmouseX = drawnAt.x;
  variables.pmouseY = drawnAt.y;
  drawnAt = { x: variables.mouseX, y: variables.mouseY };
}
