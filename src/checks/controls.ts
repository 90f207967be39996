import type { Point } from '../games/core/geometry';
import {
  keyDown,
  keyUp,
  mouseDown,
  mouseMove,
  mouseUp,
  wheel,
  type Input,
} from '../games/core/input';

/** A character, or a name as browsers give it: `ArrowUp`, `Enter`. `UP` and `Space` do too. */
export type Key = string;
export type Button = 'left' | 'right';

interface Driven {
  send(input: Input): void;
  play(frames: number): void;
}

const ARROWS = ['Up', 'Down', 'Left', 'Right'];
const NAMED_KEYS = 'Enter Backspace Tab Escape Delete Shift Control Alt'.split(' ');
const KEY_NAMES = new Map([
  ['space', ' '],
  ['\n', 'Enter'],
  ...ARROWS.map((way) => [way.toLowerCase(), `Arrow${way}`] as const),
  ...[...NAMED_KEYS, ...ARROWS.map((way) => `Arrow${way}`)].map(
    (name) => [name.toLowerCase(), name] as const,
  ),
]);
const DRAG_FRAMES = 10;

/** The name that a browser gives a key. It throws if there is no such key. */
export function keyNamed(key: Key): string {
  const name = KEY_NAMES.get(String(key).toLowerCase()) ?? key;
  if (name?.length === 1 || KEY_NAMES.has(String(name).toLowerCase())) return name;
  throw new Error(
    `"${key}" is not a key. Give one character, Space, an arrow such as ArrowUp, or one of ${NAMED_KEYS.join(', ')}.`,
  );
}

export class Keys {
  /** @internal */
  constructor(private readonly sketch: Driven) {}

  /** Presses a key, and keeps it down until `release`. It plays no frame. */
  hold(key: Key): void {
    this.sketch.send(keyDown(keyNamed(key)));
  }

  release(key: Key): void {
    this.sketch.send(keyUp(keyNamed(key)));
  }

  /** Holds a key for some frames, lets go, and plays one more frame to show the effect. */
  tap(key: Key, frames = 1): void {
    this.hold(key);
    this.sketch.play(frames);
    this.release(key);
    this.sketch.play(1);
  }

  type(text: string): void {
    for (const character of text) this.tap(character);
  }
}

export class Mouse {
  /** @internal */
  constructor(private readonly sketch: Driven) {}

  /** Moves to the nearest pixel. Like `press`, `release` and `wheel`, it plays no frame. */
  move(x: number, y: number): void {
    if (!Number.isFinite(x + y)) throw new Error(`The mouse cannot move to ${x}, ${y}.`);
    this.sketch.send(mouseMove(Math.round(x), Math.round(y)));
  }

  press(button: Button = 'left'): void {
    this.sketch.send(mouseDown(button));
  }

  release(button: Button = 'left'): void {
    this.sketch.send(mouseUp(button));
  }

  /** A positive count scrolls down. */
  wheel(count: number): void {
    this.sketch.send(wheel(count));
  }

  /** Holds the button for a frame, lets go, and plays one more frame to show the effect. */
  click(x: number, y: number, button: Button = 'left'): void {
    this.move(x, y);
    this.press(button);
    this.sketch.play(1);
    this.release(button);
    this.sketch.play(1);
  }

  /** Presses at one point, moves in even steps to the other, and lets go. */
  drag(from: Point, to: Point, frames = DRAG_FRAMES): void {
    this.move(from.x, from.y);
    // A hand rests before it presses, so `pmouseX` does not point back at where it was.
    this.sketch.play(1);
    this.press();
    this.sketch.play(1);
    for (let step = 1; step <= frames; step++) {
      const share = step / frames;
      this.move(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
      this.sketch.play(1);
    }
    this.release();
    this.sketch.play(1);
  }
}
