// Gathers drawing calls as numbers, to be handed over all at once.
import { type Font, widthOf } from '../drawing/fonts';
import { Call, LONGEST_TEXT, TEXT_SLOTS } from '../sandbox/protocol';
import { ask, charge, host } from './host';

const CAPACITY = 4096;
const LONGEST_CALL = 8;
const NEARLY_FULL = CAPACITY - LONGEST_CALL;
/** A text of this length is too little work to count. */
const SHORT_TEXT = 64;
const calls = new Float64Array(CAPACITY);
const textSlots = new Map<string, number>();
const RealError = Error;
/** While tracing, this is below 0, so that every call is handed over by itself. */
let flushAt = NEARLY_FULL;
let used = 0;
let handedOver = 0;

host.calls = calls.buffer;

/** Gives how many numbers the host is to read. */
export function takeCalls(): number {
  const count = used;
  handedOver += count;
  used = 0;
  return count;
}

/** Comes before any question whose answer depends on what has been drawn. */
export function flush(): void {
  if (used > 0) host.draw(takeCalls());
  if (flushAt < 0) ask('drawingFrom', String(new RealError().stack));
}

export function trace(isOn: boolean): void {
  flushAt = isOn ? -1 : NEARLY_FULL;
}

/** Stays the same for as long as nothing is drawn. */
export const numbersSent = (): number => handedOver + used;

export function send(call: Call, ...numbers: number[]): void {
  if (used + numbers.length > flushAt) flush();
  calls[used++] = call;
  for (let i = 0; i < numbers.length; i++) calls[used++] = numbers[i];
}

// The calls that a game makes most are written out, which is several times as fast as `send()`.

export function sendBare(call: Call): void {
  if (used > flushAt) flush();
  calls[used++] = call;
}

export function sendTwo(call: Call, a: number, b: number): void {
  if (used > flushAt) flush();
  const at = used;
  calls[at] = call;
  calls[at + 1] = a;
  calls[at + 2] = b;
  used = at + 3;
}

export function sendOne(call: Call, value: number): void {
  if (used > flushAt) flush();
  calls[used] = call;
  calls[used + 1] = value;
  used += 2;
}

function fourNumberCall(call: Call): (a: number, b: number, c: number, d: number) => void {
  return (a, b, c, d) => {
    if (used > flushAt) flush();
    const at = used;
    calls[at] = call;
    calls[at + 1] = a;
    calls[at + 2] = b;
    calls[at + 3] = c;
    calls[at + 4] = d;
    used = at + 5;
  };
}

export function circle(x: number, y: number, diameter: number): void {
  if (used > flushAt) flush();
  const at = used;
  calls[at] = Call.Circle;
  calls[at + 1] = x;
  calls[at + 2] = y;
  calls[at + 3] = diameter;
  used = at + 4;
}

export const ellipse = fourNumberCall(Call.Ellipse);
export const line = fourNumberCall(Call.Line);

export function rect(a: number, b: number, c: number, d: number, radius = 0): void {
  if (used > flushAt) flush();
  const at = used;
  calls[at] = Call.Rect;
  calls[at + 1] = a;
  calls[at + 2] = b;
  calls[at + 3] = c;
  calls[at + 4] = d;
  calls[at + 5] = radius;
  used = at + 6;
}

function keepText(text: string): number {
  if (textSlots.size === TEXT_SLOTS) textSlots.clear();
  const slot = textSlots.size;
  textSlots.set(text, slot);
  const codes: number[] = [];
  for (let i = 0; i < text.length && i < LONGEST_TEXT; i++) codes[i] = text.charCodeAt(i);
  send(Call.KeepText, slot, codes.length, ...codes);
  return slot;
}

const textPlace = fourNumberCall(Call.Text);

export function text(text: string, x: number, y: number, width = NaN, height = NaN): void {
  if (text.length > SHORT_TEXT) charge(text.length);
  textPlace(textSlots.get(text) ?? keepText(text), x, y, width);
  calls[used++] = height;
}

export function textWidth(text: string, font: Font, size: number): number {
  return Math.max(...text.split('\n').map((part) => widthOf(part, font, size)));
}
