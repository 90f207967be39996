// The guest's only way out of the sandbox.
import { ITEMS_A_STEP, STEPS_PER_CHECK } from '../sandbox/limits';
import { HOST, type Guest, type Host, type Services } from '../sandbox/protocol';
import { describeGap } from '../source/sketchError';

export const globals = globalThis as unknown as Record<string, unknown>;
export const host = globals[HOST] as Host & { guest: Guest; calls: ArrayBufferLike };
delete globals[HOST];

const { parse, stringify } = JSON;
const RealBuffer = ArrayBuffer;
const noticed = new Set<string>();
let itemsHandled = 0;

export function print(text: string): void {
  host.print(stringify(text));
}

/** Tells whoever runs the sketch, once. It is no part of what the sketch prints. */
export function notice(message: string): void {
  if (noticed.has(message)) return;
  noticed.add(message);
  host.notice(stringify(message));
}

/** Tells of something that the sketch can do without. */
export function skip(what: string): void {
  notice(`${what} was skipped.`);
}

export function ask<Name extends keyof Services>(
  name: Name,
  ...args: Parameters<Services[Name]>
): ReturnType<Services[Name]> {
  const last: unknown = args[args.length - 1];
  const bytes = last instanceof RealBuffer ? (args.pop() as ArrayBuffer) : undefined;
  const answer = host.ask(stringify([name, ...args]), bytes);
  return answer && parse(answer);
}

export function unsupported(what: string): never {
  return host.unsupported(stringify(describeGap(what)));
}

/** Counts the work of a built-in function, which QuickJS takes for a single step. */
export function charge(items: number): void {
  if (!(items > 0) || (itemsHandled += items) < ITEMS_A_STEP * STEPS_PER_CHECK) return;
  const handled = itemsHandled;
  itemsHandled = 0;
  ask('worked', handled);
}

export function nothing(): void {}
