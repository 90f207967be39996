// Keys, as each version of p5 reports them.
import { notice } from '../../guest/host';
import { keyCap, keyCodeOf } from '../../guest/keyCodes';
import { KEY_CONSTANTS } from '../names';
import { dispatch, newEvent, type PageEvent } from './browser';
import { handle } from './sketch';
import { mayBe, publish, version } from './state';

interface KeyEvent extends PageEvent {
  key: string;
  code: string;
  keyCode: number;
  repeat: boolean;
}

const PUNCTUATION: Record<string, [keyCode: number, code: string]> = {
  ';': [186, 'Semicolon'],
  '=': [187, 'Equal'],
  ',': [188, 'Comma'],
  '-': [189, 'Minus'],
  '.': [190, 'Period'],
  '/': [191, 'Slash'],
  '`': [192, 'Backquote'],
  '[': [219, 'BracketLeft'],
  '\\': [220, 'Backslash'],
  ']': [221, 'BracketRight'],
  "'": [222, 'Quote'],
  ' ': [32, 'Space'],
};

/** The presses of the keys that are down, the latest last. */
let held: KeyEvent[] = [];

function codeOf(key: string): string {
  if (key.length > 1) return /^(Shift|Control|Alt|Meta)$/.test(key) ? `${key}Left` : key;
  return /\d/.test(keyCap(key)) ? `Digit${keyCap(key)}` : `Key${keyCap(key)}`;
}

const knownKeys = new Map<string, { keyCode: number; code: string }>();

function describeKey(key: string): { keyCode: number; code: string } {
  const [keyCode, code] = PUNCTUATION[keyCap(key)] ?? [keyCodeOf(key), codeOf(key)];
  knownKeys.set(key, { keyCode, code });
  return { keyCode, code };
}

function keyEvent(type: string, key: string): KeyEvent {
  const { keyCode, code } = knownKeys.get(key) ?? describeKey(key);
  const modifiers = { shiftKey: false, ctrlKey: false, altKey: false, metaKey: false };
  const event = newEvent(type, { key, code, keyCode, which: keyCode, repeat: false, ...modifiers });
  for (const press of held) {
    event.repeat ||= type === 'keydown' && press.code === code;
    event.shiftKey ||= press.key === 'Shift';
    event.ctrlKey ||= press.key === 'Control';
    event.altKey ||= press.key === 'Alt';
    event.metaKey ||= press.key === 'Meta';
  }
  return event;
}

export function keyConstants(): Record<string, number | string> {
  if (version.major === 2) return KEY_CONSTANTS;
  return Object.fromEntries(
    Object.entries(KEY_CONSTANTS).map(([name, key]) => [name, keyCodeOf(key)]),
  );
}

/** Whether the sketch has asked for a held key only by its small letter. */
const missedCapitals = new Map<string, boolean>();

/** p5 1 takes a key's number, and p5 2 its name. */
export function keyIsDown(wanted: number | string): boolean {
  const isName = typeof wanted === 'string';
  if (version.isCertain && (version.major === 1 ? isName && !Number(wanted) : !isName)) {
    notice(`keyIsDown(${JSON.stringify(wanted)}) is never true in p5 ${version.major}.`);
  }
  for (let i = 0; i < held.length; i++) {
    const { key, code, keyCode } = held[i];
    if (
      (mayBe(1) && keyCode === Number(wanted)) ||
      (mayBe(2) && (key === wanted || code === wanted))
    ) {
      missedCapitals.set(key, false);
      return true;
    }
    if (mayBe(2) && key.toLowerCase() === wanted && !missedCapitals.has(key))
      missedCapitals.set(key, true);
  }
  return false;
}

function publishPressed(keyIsPressed: boolean): void {
  publish(mayBe(1) ? { keyIsPressed, isKeyPressed: keyIsPressed } : { keyIsPressed });
}

export function keyDown(key: string): void {
  const event = keyEvent('keydown', key);
  dispatch(event);
  if (event.repeat) return;
  held.push(event);
  publish({ key, keyCode: event.keyCode });
  if (version.major === 2) publish({ code: event.code });
  publishPressed(true);
  // A handler that gives false stops the browser from typing the key.
  if (handle('keyPressed', event) === false || event.defaultPrevented) return;
  if (key.length === 1 || key === 'Enter') {
    const keyCode = key === 'Enter' ? event.keyCode : key.charCodeAt(0);
    const typed = { ...event, type: 'keypress', keyCode, which: keyCode, charCode: keyCode };
    dispatch(typed);
    handle('keyTyped', typed);
  }
}

export function keyUp(key: string): void {
  const event = keyEvent('keyup', key);
  if (missedCapitals.get(key)) {
    notice(
      `keyIsDown('${key.toLowerCase()}') is false while capital ${key} is held. keyIsDown('${event.code}') takes both cases.`,
    );
  }
  dispatch(event);
  // p5 2 tells the sketch first, while all its variables still say that the key is down.
  if (version.major === 2) handle('keyReleased', event);
  held = held.filter(({ code }) => code !== event.code);
  if (version.major === 2) {
    publishPressed(held.length > 0);
    return publish({ key: held.at(-1)?.key ?? '', code: held.at(-1)?.code ?? '' });
  }
  if (version.tellsReleasedKey) publish({ key, keyCode: event.keyCode });
  publishPressed(version.tellsReleasedKey && held.length > 0);
  handle('keyReleased', event);
}
