// Input as a line of text, `1:+w,3:-w,7:click120x80`: what `run --keys` reads and reports show.
import { invert } from 'es-toolkit';
import { click, keyDown, keyUp, type LoggedInput } from '../../games/core/input';

const NAMED_KEYS: Record<string, string> = {
  SPACE: ' ',
  UP: 'ArrowUp',
  DOWN: 'ArrowDown',
  LEFT: 'ArrowLeft',
  RIGHT: 'ArrowRight',
  ENTER: 'Enter',
  TAB: 'Tab',
  BACKSPACE: 'Backspace',
  DELETE: 'Delete',
  SHIFT: 'Shift',
  CONTROL: 'Control',
  ALT: 'Alt',
};
const KEY_NAMES = invert(NAMED_KEYS);
/** A comma ends an event, unless it is the key itself. */
const BETWEEN_EVENTS = /(?<!:[+-]),/;
const EVENT = /^(\d+):(?:([+-])(.+)|click(\d+)x(\d+))$/iu;

export function writeKeyScript(inputs: LoggedInput[]): string {
  return inputs
    .flatMap(({ frame, input }) => {
      if (input.type === 'command') return [];
      if (input.type === 'click') return `${frame}:click${input.x}x${input.y}`;
      return `${frame}:${input.type === 'keyDown' ? '+' : '-'}${KEY_NAMES[input.key] ?? input.key}`;
    })
    .join(',');
}

/** Throws a `SyntaxError` that names the event at fault. */
export function readKeyScript(script: string): LoggedInput[] {
  const events = script.split(BETWEEN_EVENTS).map((event) => event.trim());
  return events.filter((event) => event !== '').map(readEvent);
}

function readEvent(event: string): LoggedInput {
  const match = EVENT.exec(event);
  if (!match) throw new SyntaxError(`"${event}" should look like 1:+w, 3:-w or 7:click120x80.`);
  const [, frame, sign, name, x, y] = match;
  if (!sign) return { frame: Number(frame), input: click(Number(x), Number(y)) };

  const key = [...name].length === 1 ? name : NAMED_KEYS[name.toUpperCase()];
  if (key === undefined) {
    const names = Object.keys(NAMED_KEYS).join(', ');
    throw new SyntaxError(`In "${event}", the key should be one character, or one of ${names}.`);
  }
  return { frame: Number(frame), input: sign === '+' ? keyDown(key) : keyUp(key) };
}
