// What a sketch finds of a browser: a console, timers, a clock and listeners, but no real page.
import { clock } from '../../guest/clock';
import { globals, nothing, print, skip, notice, unsupported } from '../../guest/host';
import { SCREEN } from '../../guest/drawing';

type Callback = (...args: unknown[]) => unknown;

const WINDOW_MOVES = ['focus', 'blur', 'scroll', 'scrollTo', 'scrollBy', 'stop', 'close'];

const timers = new Map<number, { due: number; every?: number; call: () => void }>();
let lastTimer = 0;

/** A thing that is on no page. Any method of it can be called, and does nothing. */
export function standIn(known: object = {}): object {
  const fields: Record<string | symbol, unknown> = { ...known };
  // `new` needs a plain function.
  function call(): object {
    return self;
  }
  const self: object = new Proxy(call, {
    get(_, name) {
      if (name === Symbol.toPrimitive) return (hint: string) => (hint === 'string' ? '' : 0);
      // Anything with a `then` would be taken for a promise.
      if (name === 'then' || Object.hasOwn(fields, name)) return fields[name];
      return standIn();
    },
    set: (_, name, value) => Reflect.set(fields, name, value),
  });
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

function log(...values: unknown[]): void {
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

export interface PageEvent {
  type: string;
  defaultPrevented: boolean;
}

const EVENT_TARGET = standIn();

export function newEvent<Details>(type: string, details: Details): PageEvent & Details {
  const event = {
    ...details,
    type,
    target: EVENT_TARGET,
    timeStamp: clock.elapsed,
    defaultPrevented: false,
    preventDefault: (): void => void (event.defaultPrevented = true),
    stopPropagation: nothing,
  };
  return event;
}

export class Listeners {
  private readonly byType = new Map<string, Set<Callback>>();

  readonly methods = {
    addEventListener: (type: string, listener: Callback): void =>
      void this.byType.set(type, (this.byType.get(type) ?? new Set<Callback>()).add(listener)),
    removeEventListener: (type: string, listener: Callback) =>
      this.byType.get(type)?.delete(listener),
  };

  dispatch(event: PageEvent): void {
    const listeners = this.byType.get(event.type);
    for (const listener of listeners ? [...listeners] : []) listener?.(event);
  }
}

/** Those of the window, the document and its body, which all hear the same events. */
export const pageListeners = new Listeners();

export function dispatch(event: PageEvent): void {
  globals.event = event;
  pageListeners.dispatch(event);
  for (const target of [globals, globals.document] as Record<string, unknown>[]) {
    const handler = target[`on${event.type}`];
    if (typeof handler === 'function') handler(event);
  }
}

/** Lasts for one run, and is no part of the real page's storage. */
function newStorage<T>(keep: (value: unknown) => T): {
  getItem(key: string): T | null;
  setItem(key: string, value: unknown): void;
  removeItem(key: string): void;
  clear(): void;
} {
  const stored = new Map<string, T>();
  return {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => void stored.set(key, keep(value)),
    removeItem: (key) => void stored.delete(key),
    clear: () => stored.clear(),
  };
}

const { getItem, setItem, removeItem, clear } = newStorage((value) => value);

export const browserFunctions = {
  print: log,
  getItem,
  storeItem: setItem,
  removeItem,
  clearStorage: clear,
  getURLParams: () => ({}),
  fullscreen: () => false,
  displayDensity: () => 1,
  // These change nothing on the canvas.
  describe: nothing,
  describeElement: nothing,
  textOutput: nothing,
  gridOutput: nothing,
  setAttributes: nothing,
  setMoveThreshold: nothing,
  setShakeThreshold: nothing,
  exitPointerLock: nothing,
  requestPointerLock: () => skip('requestPointerLock()'),
};

/** Nobody is there to answer, so the suggested answer stands. */
function prompt(question: unknown, suggested: unknown = ''): string {
  notice(`Nobody was asked "${question}", so the answer was "${suggested}".`);
  return String(suggested);
}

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

export function installBrowser(): void {
  const clearTimer = (id: number): void => void timers.delete(id);
  const setTimeout = addTimer(false);
  Object.assign(globals, pageListeners.methods, {
    window: globals,
    self: globals,
    event: undefined,
    name: '',
    status: '',
    length: 0,
    devicePixelRatio: 1,
    scrollX: 0,
    scrollY: 0,
    screen: { ...SCREEN, availWidth: SCREEN.width, availHeight: SCREEN.height },
    navigator: {
      userAgent: '',
      platform: '',
      language: 'en',
      maxTouchPoints: 0,
      vibrate: nothing,
      getGamepads: () => [],
    },
    outerWidth: SCREEN.width,
    outerHeight: SCREEN.height,
    ...Object.fromEntries(WINDOW_MOVES.map((name) => [name, nothing])),
    print: () => skip('Printing the page'),
    open: () => skip('Opening another page'),
    queueMicrotask: (callback: Callback) => void Promise.resolve().then(callback),
    innerWidth: SCREEN.width,
    innerHeight: SCREEN.height,
    console: standIn({ log, info: log, debug: log, table: log }),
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
    prompt,
    confirm: (question: unknown) => Boolean(prompt(question, 'OK')),
    localStorage: newStorage(String),
    sessionStorage: newStorage(String),
    location: { href: '', search: '', hash: '', reload: () => unsupported('Reloading the page') },
  });
}
