// Calls the sketch's functions, and reads and changes its variables, from outside.
import type { Reach, ReachProblem, Value } from '../../drawing/playable';
import { globals } from '../../guest/host';
import type { Scope } from '../hooks';
import { Color } from './colour';
import { sketch, watch } from './sketch';

const DEEPEST = 6;
const MOST_ITEMS = 20_000;
/** What a function outside the sketch function calls the p5 that it is handed. */
const P5_PARAMETER = /^(p|p5|sk|sketch|instance)$/;

/** The first to have a name wins. */
const scopes: Scope[] = [];
let declared: string[] = [];

export function offer(scope: Scope, holdsSketch: boolean): void {
  const again = scopes.findIndex(({ names }) => String(names) === String(scope.names));
  if (holdsSketch && again >= 0) scopes.splice(again, 1);
  if (holdsSketch) scopes.unshift(scope);
  else scopes.push(scope);
}

export function knowDeclared(names: string[]): void {
  declared = names;
}

/** Every scope, and then what the sketch has put on its p5 or on the window without declaring it. */
export function allScopes(): Scope[] {
  const owners = [sketch.owner ?? globals, globals].map((owner): Scope => ({
    names: declared.filter((name) => Object.hasOwn(owner, name) && !isP5s(name, owner)),
    get: (name) => owner[name],
    set: (name, value) => void (owner[name] = value),
  }));
  return [...scopes, ...owners];
}

function isP5s(name: string, owner: Record<string, unknown>): boolean {
  const { prototype } = globals.p5 as () => void;
  return Object.getOwnPropertyDescriptor(prototype, name)?.value === (owner[name] ?? null);
}

export function reach(request: Reach): { value: Value } | ReachProblem {
  const { name } = request;
  const scope = allScopes().find(({ names }) => names.includes(name));
  if (!scope) return notFound(request);
  let held: unknown;
  try {
    held = scope.get(name);
  } catch {
    return { problem: 'missing', message: `The line that declares ${name} never ran.` };
  }
  if ((typeof held === 'function') !== (request.type === 'call')) {
    const [is, wanted] =
      request.type === 'call' ? ['variable', 'function'] : ['function', 'variable'];
    return { problem: 'missing', message: `There is no ${wanted} named ${name}. It is a ${is}.` };
  }
  if (request.type === 'get') return { value: plain(held) };
  if (request.type === 'set') return set(scope, name, held, fromPlain(request.value));
  return call(name, held as (...args: unknown[]) => unknown, request.args.map(fromPlain));
}

function notFound({ type, name }: Reach): ReachProblem {
  if (declared.includes(name)) {
    const message = `${name} is inside a function, a class or an object, where we cannot reach it.`;
    return { problem: 'hidden', message };
  }
  const loosely = (text: string): string => text.toLowerCase().replaceAll('_', '');
  const near = declared.find((other) => loosely(other) === loosely(name));
  const hint = near ? ` There is one named ${near}.` : '';
  const kind = type === 'call' ? 'function' : 'variable';
  return { problem: 'missing', message: `There is no ${kind} named ${name}.${hint}` };
}

function set(
  scope: Scope,
  name: string,
  held: unknown,
  value: unknown,
): { value: null } | ReachProblem {
  try {
    scope.set(name, value);
  } catch {
    // A `const` cannot be given another array or object, but the one that it holds can be changed.
    if (Array.isArray(held) && Array.isArray(value)) held.splice(0, held.length, ...value);
    else if (Object(held) === held && Object(value) === value) Object.assign(held as object, value);
    else return { problem: 'hidden', message: `${name} is a const, so we cannot change it.` };
  }
  return { value: null };
}

function call(
  name: string,
  callee: (...args: unknown[]) => unknown,
  given: unknown[],
): { value: Value } | ReachProblem {
  const source = String(callee);
  if (source.startsWith('class')) {
    return { problem: 'missing', message: `There is no function named ${name}. It is a class.` };
  }
  const [, alone, listed] = /^(?:async\s+)?([\w$]+)\s*=>|\(([^)]*)/.exec(source) ?? [];
  const written = alone ?? listed ?? '';
  const parameters = written
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean);
  const p5At = parameters.findIndex((each) => P5_PARAMETER.test(each));
  const args = [...given];
  if (p5At >= 0 && parameters.length > given.length) args.splice(p5At, 0, sketch.owner);

  const takesMore = /=|\.\.\./.test(written) || /\barguments\b/.test(source);
  if (callee.length > args.length || (callee.length < args.length && !takesMore)) {
    const count = `${given.length} value${given.length === 1 ? '' : 's'}`;
    const message = `${name} takes (${parameters.join(', ')}), but is given ${count}.`;
    return { problem: 'signature', message };
  }
  const result = callee.apply(sketch.owner, args);
  watch(result);
  return { value: plain(result) };
}

function fromPlain(value: Value): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(fromPlain);
  if (/^(a,)?b,g,r$/.test(String(Object.keys(value).sort()))) {
    const { r, g, b, a = 255 } = value as Record<string, number>;
    return new Color([r, g, b, a].map((level) => level / 255));
  }
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, fromPlain(each)]));
}

/** Cut short where it is too deep or too large, or holds itself. */
function plain(whole: unknown): Value {
  let items = 0;
  const copy = (value: unknown, around: unknown[]): Value => {
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
      return value;
    if (typeof value !== 'object' || value === null || value === sketch.owner) return null;
    if (value instanceof Color) {
      const [r, g, b, a] = value.levels;
      return { r, g, b, a };
    }
    if (around.length >= DEEPEST || around.includes(value)) return null;
    const isList = Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);
    const all =
      isList || value instanceof Map ? (value as unknown[]).entries() : Object.entries(value);
    const fields: [unknown, Value][] = [];
    for (const [key, each] of all) {
      if (++items > MOST_ITEMS) break;
      if (isList || typeof each !== 'function') fields.push([key, copy(each, [...around, value])]);
    }
    return isList ? fields.map(([, each]) => each) : Object.fromEntries(fields);
  };
  return copy(whole, []);
}
