// Calls a sketch's functions, and reads and sets its variables, for someone outside it.
import type { Value as Plain, Reach, ReachProblem } from '../../drawing/playable';
import { ready } from '../java/classes';
import type { Value } from '../java/objects';
import type { Names } from '../library/program';
import { type Fit, fit, usualType } from './javaValues';
import { PlainCopier } from './plainValues';
import { sketch, untilExit, variables } from './state';

type Answer = { value: Plain } | ReachProblem;
type Signature = Names['functions'][number];

let known: Names | undefined;
export const names = (): Names => (known ??= JSON.parse(sketch.program.globals.names) as Names);

function plain(value: Value, type: string): Answer {
  return { value: new PlainCopier(names().fieldTypes).copy(value, type) };
}

function fitTo(given: Plain, type: string): Fit | undefined {
  const enums = sketch.program.globals.enums();
  return fit(given, type, (name) => {
    const found = enums[names().enums.indexOf(name)];
    return found && ready(found as Parameters<typeof ready>[0]);
  });
}

/** We cannot make an object of the sketch's own class, which is no fault of the sketch's. */
function misfit(given: Plain[], message: string): ReachProblem {
  const isObject = given.some((value) => usualType(value).startsWith('Object'));
  return isObject
    ? { problem: 'hidden', message: `${message} An object cannot be made from outside the sketch.` }
    : { problem: 'signature', message };
}

function missing(name: string, sort: 'function' | 'variable'): ReachProblem {
  const { functions, variables, locals } = names();
  if (sort === 'variable' && locals.includes(name))
    return {
      problem: 'hidden',
      message: `${name} is out of reach in a sketch with no setup() or draw().`,
    };
  const [same, others] = sort === 'function' ? [functions, variables] : [variables, functions];
  const loose = (text: string): string => text.toLowerCase().replaceAll('_', '');
  const near = same.find((other) => loose(other.name) === loose(name));
  let hint = near ? ` There is one named ${near.name}.` : '';
  if (!near && others.some((other) => other.name === name))
    hint = ` There is a ${sort === 'function' ? 'variable' : 'function'} of that name.`;
  const title = sort === 'function' ? sort : 'global variable';
  return { problem: 'missing', message: `There is no ${title} named ${name}.${hint}` };
}

function fitArguments({ parameters, isVarargs }: Signature, args: Plain[]): Fit | undefined {
  const fitAll = (given: Plain[]): Fit | undefined => {
    if (given.length !== parameters.length) return undefined;
    const fits = given.map((arg, i) => fitTo(arg, parameters[i]));
    if (!fits.every((found) => found !== undefined)) return undefined;
    const distance = fits.reduce((sum, found) => sum + found.distance, 0);
    return { value: fits.map(({ value }) => value), distance };
  };
  const fixed = parameters.length - 1;
  return (
    fitAll(args) ?? (isVarargs ? fitAll([...args.slice(0, fixed), args.slice(fixed)]) : undefined)
  );
}

function call(name: string, args: Plain[]): Answer {
  const { functions } = names();
  const overloads = functions.filter((signature) => signature.name === name);
  if (overloads.length === 0) return missing(name, 'function');
  const [best] = overloads
    .flatMap((signature) => {
      const found = fitArguments(signature, args);
      return found ? [{ signature, ...found }] : [];
    })
    .sort((a, b) => a.distance - b.distance);
  if (!best) {
    const takes = overloads.map(({ parameters }) => `(${parameters.join(', ')})`).join(' or ');
    return misfit(
      args,
      `${name} takes ${takes}, but it was given (${args.map(usualType).join(', ')}).`,
    );
  }
  const code = sketch.program.globals.functions()[functions.indexOf(best.signature)];
  return plain(
    untilExit(() => code(...(best.value as Value[]))),
    best.signature.returns,
  );
}

interface Variable {
  type: string;
  isConstant?: boolean;
  value: Value;
  set(value: Value): void;
}

/** The sketch's own variables hide Processing's, such as `width`. */
function findVariable(name: string): Variable | undefined {
  const { globals } = sketch.program;
  const index = names().variables.findIndex((variable) => variable.name === name);
  if (index >= 0) {
    const value = globals.values()[index];
    return { ...names().variables[index], value, set: (given) => globals.set(index, given) };
  }
  const value = (variables as Record<string, Value>)[name];
  if (typeof value !== 'number' && typeof value !== 'boolean') return undefined;
  const type = { key: 'char', frameRate: 'float' }[name] ?? usualType(value);
  return { type, value, set: (given) => Object.assign(variables, { [name]: given }) };
}

export function reach(request: Reach): Answer {
  const { name } = request;
  if (request.type === 'call') return call(name, request.args);
  const variable = findVariable(name);
  if (!variable) return missing(name, 'variable');
  if (request.type === 'get') return plain(variable.value, variable.type);
  if (variable.isConstant)
    return {
      problem: 'hidden',
      message: `${name} is a constant, so its value cannot be changed from outside the sketch.`,
    };
  const found = fitTo(request.value, variable.type);
  if (!found)
    return misfit(
      [request.value],
      `${name} has the type ${variable.type}, but it was given the type ${usualType(request.value)}.`,
    );
  variable.set(found.value);
  return { value: null };
}
