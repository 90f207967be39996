// Writes down a sketch's variables for the workbench, without changing any.
import type { Held, Whole } from '../sandbox/inspection';

/** They are read after every frame, so there are limits. */
export const MOST_PARTS = 200;
const MOST_VALUES = 2500;
const LONGEST_TEXT = 200;

const { stringify } = JSON;

/** A value with parts, as its language sees it. `types` matter where a number may be a `char`. */
export interface Opened {
  title: string;
  values: ArrayLike<unknown>;
  names?: string[];
  types?: string | (string | undefined)[];
}

export type Opener = (value: unknown, type?: string) => number | string | Opened;

interface Waiting {
  value?: unknown;
  opened: Opened;
  whole: Whole;
  around?: Waiting;
}

export function quote(text: string): string {
  return stringify(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);
}

function isWithin(value: unknown, around?: Waiting): boolean {
  while (around && around.value !== value) around = around.around;
  return around !== undefined;
}

/** Level by level, so that one large array cannot crowd out the other variables. */
export function writeVariables(globals: Opened, open: Opener): string {
  const wholeOf = ({ title, values }: Opened): Whole => ({
    title,
    size: values.length,
    parts: [],
  });
  const waiting: Waiting[] = [{ opened: globals, whole: wholeOf(globals) }];
  let room = MOST_VALUES;
  for (let next = 0; next < waiting.length && room > 0; next++) {
    const around = waiting[next];
    const { values, names, types } = around.opened;
    const count = Math.min(values.length, next === 0 ? MOST_VALUES : MOST_PARTS);
    const parts: Held[] = around.whole.parts;
    around.whole.names = names?.slice(0, count);
    room -= count;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      const opened = open(value, typeof types === 'string' ? types : types?.[i]);
      if (typeof opened !== 'object') {
        // JSON has no NaN or Infinity.
        parts[i] = typeof opened === 'number' && opened - opened !== 0 ? `${opened}` : opened;
        continue;
      }
      const whole = (parts[i] = wholeOf(opened));
      if (!isWithin(value, around)) waiting.push({ value, opened, whole, around });
    }
  }
  return stringify(waiting[0].whole);
}
