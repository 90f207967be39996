// The order of the mouse's events, which is the same in Processing and p5.
import type { Input, MouseButton } from '../../games/core/input';

export interface MouseAction {
  /** A `drag` is a move with a button held. A `click` follows every `release`. */
  type: 'move' | 'drag' | 'press' | 'release' | 'click' | 'wheel';
  x: number;
  y: number;
  /** The button that went down or up or, in a drag, the one pressed last. */
  button?: MouseButton;
  /** The buttons that are down once this has happened. */
  held: readonly MouseButton[];
  /** Whether the mouse has moved since the last press. Processing then reports no click. */
  wasDragged: boolean;
  /** The wheel's notches, or 0. */
  count: number;
}

type MouseInput = Exclude<Input, { type: 'keyDown' | 'keyUp' | 'command' }>;

let x = 0;
let y = 0;
let held: MouseButton[] = [];
let wasDragged = false;

export function moveMouse(input: MouseInput, report: (action: MouseAction) => void): void {
  const tell = (type: MouseAction['type'], button?: MouseButton, count = 0): void =>
    report({ type, x, y, button, held, wasDragged, count });

  switch (input.type) {
    case 'click':
      moveMouse({ ...input, type: 'mouseMove' }, report);
      moveMouse({ type: 'mouseDown', button: 'left' }, report);
      return moveMouse({ type: 'mouseUp', button: 'left' }, report);
    case 'mouseMove':
      wasDragged ||= input.x !== x || input.y !== y;
      ({ x, y } = input);
      return tell(held.length > 0 ? 'drag' : 'move', held.at(-1));
    case 'mouseDown':
      held = [...held.filter((button) => button !== input.button), input.button];
      wasDragged = false;
      return tell('press', input.button);
    case 'mouseUp': {
      const wasHeld = held.includes(input.button);
      held = held.filter((button) => button !== input.button);
      tell('release', input.button);
      return wasHeld ? tell('click', input.button) : undefined;
    }
    case 'wheel':
      return tell('wheel', undefined, input.count);
  }
}
