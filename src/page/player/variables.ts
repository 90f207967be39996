// A sketch's variables, as the sandbox wrote them down.
import type { Held, Whole } from '../../runner/sandbox/inspection';

/** The names and indexes that lead from the globals to one value. */
export type Path = (string | number)[];

export function readVariables(json?: string): Whole | undefined {
  return json === undefined ? undefined : (JSON.parse(json) as Whole);
}

export function partOf(held: Held | undefined, step: string | number): Held | undefined {
  if (typeof held !== 'object') return undefined;
  return held.parts[typeof step === 'number' ? step : (held.names?.indexOf(step) ?? -1)];
}

export function valueAt(globals: Whole | undefined, path: Path): Held | undefined {
  return path.reduce<Held | undefined>(partOf, globals);
}

/** As in code: `balls[2].x`. */
export function nameOf([first, ...rest]: Path): string {
  return first + rest.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
}

/** Seven digits are all that a `float` has. Only an exact number is ever shown as a whole one. */
export function numberText(value: number): string {
  const rounded = Number(value.toPrecision(7));
  return String(Number.isInteger(rounded) ? value : rounded);
}
