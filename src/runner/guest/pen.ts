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
/** The same list from further on. Each sum saved is felt, since QuickJS only interprets. */
const [first, second, third, fourth, fifth] = [1, 2, 3, 4, 5].map((skip) => calls.subarray(skip));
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
// They use `??`, since in QuickJS a parameter with a default costs as much as a second call.

export function sendBare(call: Call): void {
  if (used > flushAt) flush();
  calls[used++] = call;
}

export function sendOne(call: Call, value: number): void {
  if (used > flushAt) flush();
  calls[used] = call;
  first[used] = value;
  used += 2;
}

export function twoNumberCall(call: Call): (a: number, b: number) => void {
  return (a, b) => {
    if (used > flushAt) flush();
    calls[used] = call;
    first[used] = a;
    second[used] = b;
    used += 3;
  };
}

function fourNumberCall(call: Call): (a: number, b: number, c: number, d: number) => void {
  return (a, b, c, d) => {
    if (used > flushAt) flush();
    calls[used] = call;
    first[used] = a;
    second[used] = b;
    third[used] = c;
    fourth[used] = d;
    used += 5;
  };
}

export function circle(x: number, y: number, diameter: number): void {
  if (used > flushAt) flush();
  calls[used] = Call.Circle;
  first[used] = x;
  second[used] = y;
  third[used] = diameter;
  used += 4;
}

/** With no height, it is a circle. */
export function ellipse(a: number, b: number, c: number, d?: number): void {
  if (used > flushAt) flush();
  calls[used] = Call.Ellipse;
  first[used] = a;
  second[used] = b;
  third[used] = c;
  fourth[used] = d ?? c;
  used += 5;
}

export const textAlign = twoNumberCall(Call.TextAlign);
export const line = fourNumberCall(Call.Line);

export function rect(a: number, b: number, c: number, d: number, radius?: number): void {
  if (used > flushAt) flush();
  calls[used] = Call.Rect;
  first[used] = a;
  second[used] = b;
  third[used] = c;
  fourth[used] = d;
  fifth[used] = radius ?? 0;
  used += 6;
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

export function text(text: string, x: number, y: number, width?: number, height?: number): void {
  if (text.length > SHORT_TEXT) charge(text.length);
  textPlace(textSlots.get(text) ?? keepText(text), x, y, width ?? NaN);
  calls[used++] = height ?? NaN;
}

export function textWidth(text: string, font: Font, size: number): number {
  return Math.max(...text.split('\n').map((part) => widthOf(part, font, size)));
}
