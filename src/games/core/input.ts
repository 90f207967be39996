export type MouseButton = 'left' | 'right';

/**
 * One thing that a player did. A key is the character typed (`w`, `W`, ` `) or a name such as
 * `ArrowUp`, a place is in canvas pixels, and a command is a control outside the canvas. A button
 * goes down or up wherever the mouse is. A click is a move, a left press and a release, all at once.
 */
export type Input =
  | { type: 'keyDown'; key: string }
  | { type: 'keyUp'; key: string }
  | { type: 'click'; x: number; y: number }
  | { type: 'mouseMove'; x: number; y: number }
  | { type: 'mouseDown'; button: MouseButton }
  | { type: 'mouseUp'; button: MouseButton }
  | { type: 'wheel'; count: number }
  | { type: 'command'; name: string; value?: number | string };

/** An input that came when `frame` frames had been played. The next frame shows its effect. */
export interface LoggedInput {
  frame: number;
  input: Input;
}

export function keyDown(key: string): Input {
  return { type: 'keyDown', key };
}

export function keyUp(key: string): Input {
  return { type: 'keyUp', key };
}

export function tap(key: string): Input[] {
  return [keyDown(key), keyUp(key)];
}

export function click(x: number, y: number): Input {
  return { type: 'click', x, y };
}

export function mouseMove(x: number, y: number): Input {
  return { type: 'mouseMove', x, y };
}

export function mouseDown(button: MouseButton = 'left'): Input {
  return { type: 'mouseDown', button };
}

export function mouseUp(button: MouseButton = 'left'): Input {
  return { type: 'mouseUp', button };
}

/** `count` is in notches, and is positive when the wheel turns toward the player. */
export function wheel(count: number): Input {
  return { type: 'wheel', count };
}

export function command(name: string, value?: number | string): Input {
  return value === undefined ? { type: 'command', name } : { type: 'command', name, value };
}

/** The presses and releases that leave, out of `keys`, just the `wanted` ones held. */
export function holdOnly(
  wanted: readonly string[],
  keys: readonly string[],
  held: ReadonlySet<string>,
): Input[] {
  return keys
    .filter((key) => wanted.includes(key) !== held.has(key))
    .map((key) => (held.has(key) ? keyUp(key) : keyDown(key)));
}

/** The key that closes a gap, or none once another step would overshoot by more. */
export function keysToward(gap: number, step: number, lessKey: string, moreKey: string): string[] {
  if (Math.abs(gap) <= step / 2) return [];
  return [gap < 0 ? lessKey : moreKey];
}
