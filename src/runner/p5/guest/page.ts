// What a sketch finds of a browser: a console, timers, a clock and listeners, but no real page.
import { clock } from '../../guest/clock';
import { globals, nothing, print, skip, unsupported } from '../../guest/host';
import { SCREEN } from '../../guest/drawing';

type Callback = (...args: unknown[]) => unknown;

const timers = new Map<number, { due: number; every?: number; call: () => void }>();
const listeners = new Map<string, Set<Callback>>();
let lastTimer = 0;

/** An element that is on no page. Any method of it can be called, and does nothing. */
export function standIn(known: object = {}): object {
  const self: object = new Proxy(
    Object.assign(() => self, known),
    {
      get(target, name) {
        if (name === Symbol.toPrimitive) return () => '';
        // Anything with a `then` would be taken for a promise.
        if (name === 'then') return undefined;
        return Reflect.get(target, name) ?? standIn();
      },
    },
  );
  return self;
}

function show(value: unknown): string {
  const isPlain =
    Array.isArray(value) || (value as object | undefined)?.toString === Object.prototype.toString;
  try {
    return isPlain ? JSON.stringify(value) : String(value);
  } catch {
    return '[an object that holds itself]';
  }
}

export function log(...values: unknown[]): void {
  print(`${values.map(show).join(' ')}\n`);
}

function addTimer(
  repeats: boolean,
): (callback: Callback, delay?: number, ...args: unknown[]) => number {
  return (callback, delay = 0, ...args) => {
    const wait = Math.max(1, Number(delay) || 0);
    // A browser does nothing with `setTimeout(f(), 100)`, a common slip.
    const call = typeof callback === 'function' ? () => callback(...args) : nothing;
    timers.set(++lastTimer, { due: clock.elapsed + wait, every: repeats ? wait : undefined, call });
    return lastTimer;
  };
}

export function runTimers(): void {
  if (timers.size === 0) return;
  const now = clock.millis() + 0.001;
  const ready = [...timers].filter(([, timer]) => timer.due <= now);
  for (const [id, timer] of ready.sort((a, b) => a[1].due - b[1].due)) {
    while (timers.has(id) && timer.due <= now) {
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      timer.call();
    }
  }
}

export function dispatch(event: { type: string }): void {
  for (const listener of [...(listeners.get(event.type) ?? [])]) listener(event);
  for (const target of [globals, pageDocument] as Record<string, unknown>[]) {
    const handler = target[`on${event.type}`];
    if (typeof handler === 'function') handler(event);
  }
}

const listening = {
  addEventListener(type: string, listener: Callback): void {
    listeners.set(type, (listeners.get(type) ?? new Set<Callback>()).add(listener));
  },
  removeEventListener: (type: string, listener: Callback) => listeners.get(type)?.delete(listener),
};

export function pageElement(): object {
  skip('A part of the web page outside the canvas');
  return standIn(listening);
}

const pageDocument = {
  ...listening,
  body: standIn(listening),
  documentElement: standIn(),
  getElementById: pageElement,
  querySelector: pageElement,
  createElement: pageElement,
};

/** Lasts for one run, and is no part of the real page's storage. */
const stored = new Map<string, unknown>();
export const storage = {
  getItem: (key: string) => stored.get(key) ?? null,
  storeItem: (key: string, value: unknown) => void stored.set(key, value),
  removeItem: (key: string) => void stored.delete(key),
  clearStorage: () => stored.clear(),
};

/** `Date`, at the sketch's time and in UTC. */
function repeatableDate(): DateConstructor {
  const parts = 'FullYear Month Date Day Hours Minutes Seconds'.split(' ');
  for (const name of parts.flatMap((part) => [`get${part}`, `set${part}`])) {
    Reflect.set(Date.prototype, name, Reflect.get(Date.prototype, name.replace('et', 'etUTC')));
  }
  Date.now = clock.now;
  Date.prototype.getTimezoneOffset = () => 0;
  Date.prototype.toString = Date.prototype.toUTCString;
  return (Date.prototype.constructor = new Proxy(Date, {
    construct: (real, args, target) =>
      Reflect.construct(real, args.length > 0 ? args : [clock.now()], target),
    apply: (real) => new real(clock.now()).toString(),
  }));
}

export function installPage(): void {
  const clearTimer = (id: number): void => void timers.delete(id);
  const setTimeout = addTimer(false);
  Object.assign(globals, listening, {
    window: globals,
    self: globals,
    document: pageDocument,
    innerWidth: SCREEN.width,
    innerHeight: SCREEN.height,
    console: {
      log,
      info: log,
      debug: log,
      table: log,
      warn: nothing,
      error: nothing,
      clear: nothing,
    },
    Date: repeatableDate(),
    performance: { now: clock.millis },
    setTimeout,
    setInterval: addTimer(true),
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    requestAnimationFrame: (callback: Callback) => setTimeout(() => callback(clock.millis())),
    cancelAnimationFrame: clearTimer,
    structuredClone: (value: unknown) => JSON.parse(JSON.stringify(value)) as unknown,
    alert: () => skip('alert()'),
    localStorage: {
      getItem: storage.getItem,
      setItem: (key: string, value: unknown) => storage.storeItem(key, String(value)),
      removeItem: storage.removeItem,
      clear: storage.clearStorage,
    },
    location: { reload: () => unsupported('Reloading the page') },
  });
}
