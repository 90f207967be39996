// Input as a line of text, `1:+w,3:-w,7:click120x80`: what `run --keys` reads and reports show.
import { invert, sortBy } from 'es-toolkit';
import type { Point } from '../../games/core/geometry';
import {
  click,
  type Input,
  keyDown,
  keyUp,
  type LoggedInput,
  mouseDown,
  mouseMove,
  mouseUp,
  wheel,
} from '../../games/core/input';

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
/** A comma ends an event, unless it is the key itself. PowerShell turns commas into spaces. */
const BETWEEN_EVENTS = /(?<!:[+-]),|\s+/;
const EVENT = /^(\d+):(.+)$/u;
const KEY = /^([+-])(.+)$/u;
const AT_A_PLACE = /^(?:move|(right)?(press|release|click))(-?[\d.]*\d)x(-?[\d.]*\d)$/i;
const WHEEL = /^wheel([+-]?\d+)$/i;

export function writeKeyScript(inputs: LoggedInput[]): string {
  let place = '0x0';
  return inputs
    .flatMap(({ frame, input }) => {
      if (input.type === 'command') return [];
      if (input.type === 'wheel') return `${frame}:wheel${input.count}`;
      if ('key' in input) {
        return `${frame}:${input.type === 'keyDown' ? '+' : '-'}${KEY_NAMES[input.key] ?? input.key}`;
      }
      if ('button' in input) {
        const side = input.button === 'right' ? 'right' : '';
        return `${frame}:${side}${input.type === 'mouseDown' ? 'press' : 'release'}${place}`;
      }
      place = `${input.x}x${input.y}`;
      return `${frame}:${input.type === 'click' ? 'click' : 'move'}${place}`;
    })
    .join(',');
}

/** Gives the inputs in the order of their frames. Throws a `SyntaxError` that names a bad event. */
export function readKeyScript(script: string): LoggedInput[] {
  const events = script.split(BETWEEN_EVENTS).filter((event) => event !== '');
  const log: LoggedInput[] = [];
  let mouse: Point = { x: 0, y: 0 };
  for (const { event, frame, action } of sortBy(events.map(splitEvent), ['frame'])) {
    for (const input of readAction(action, event, mouse)) {
      if ('x' in input) mouse = input;
      log.push({ frame, input });
    }
  }
  return log;
}

function splitEvent(event: string): { event: string; frame: number; action: string } {
  const [, frame, action] = EVENT.exec(event) ?? refuse(event);
  return { event, frame: Number(frame), action };
}

function readAction(action: string, event: string, mouse: Point): Input[] {
  const [, sign, name] = KEY.exec(action) ?? [];
  if (sign) return [(sign === '+' ? keyDown : keyUp)(keyNamed(name, event))];
  const [, count] = WHEEL.exec(action) ?? [];
  if (count) return [wheel(Number(count))];

  const [, right, verb, ...place] = AT_A_PLACE.exec(action.toLowerCase()) ?? refuse(event);
  const [x, y] = place.map(Number);
  if (!Number.isFinite(x + y)) refuse(event);
  const button = right ? 'right' : 'left';
  if (!verb) return [mouseMove(x, y)];
  if (verb === 'click') {
    return right ? [mouseMove(x, y), mouseDown(button), mouseUp(button)] : [click(x, y)];
  }
  const moves = x === mouse.x && y === mouse.y ? [] : [mouseMove(x, y)];
  return [...moves, verb === 'press' ? mouseDown(button) : mouseUp(button)];
}

function keyNamed(name: string, event: string): string {
  const key = [...name].length === 1 ? name : NAMED_KEYS[name.toUpperCase()];
  if (key !== undefined) return key;
  const names = Object.keys(NAMED_KEYS).join(', ');
  throw new SyntaxError(`In "${event}", the key should be one character, or one of ${names}.`);
}

function refuse(event: string): never {
  throw new SyntaxError(
    `"${event}" should look like 1:+w, 3:-w or 7:click120x80. The mouse also has move, press, release, rightpress, rightrelease and rightclick, each with a place, and wheel with a count.`,
  );
}
