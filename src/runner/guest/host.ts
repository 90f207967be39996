// The guest's only way out of the sandbox.
import { MOST_ITEMS_HANDLED } from '../sandbox/limits';
import { HOST, type Guest, type Host } from '../sandbox/protocol';
import { describeGap } from '../source/sketchError';

export const globals = globalThis as unknown as Record<string, unknown>;
export const host = globals[HOST] as Host & { guest: Guest };
delete globals[HOST];

const { stringify } = JSON;
const noticed = new Set<string>();
let itemsHandled = 0;

export function print(text: string): void {
  host.print(stringify(text));
}

/** Tells of something that the sketch can do without. */
export function skip(what: string): void {
  if (noticed.has(what)) return;
  noticed.add(what);
  host.notice(stringify(`${what} was skipped.`));
}

export function unsupported(what: string): never {
  return host.unsupported(stringify(describeGap(what)));
}

/** Counts the work of a built-in function, which QuickJS takes for a single step. */
export function charge(items: number): void {
  if (items > 0 && (itemsHandled += items) > MOST_ITEMS_HANDLED) host.overworked();
}

export function clearCharges(): void {
  itemsHandled = 0;
}

export function nothing(): void {}
