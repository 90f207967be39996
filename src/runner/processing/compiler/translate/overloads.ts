// Chooses among the methods of one name as Java does, and converts the arguments for the choice.
import { fail, lack, type Located } from '../syntax/mistake';
import { NO_3D } from '../../library/entry';
import { isLibraryType } from '../model/library';
import { type Candidate, functionOf, signatureOf } from '../model/methods';
import type { Scope } from '../model/scope';
import { asAncestor, boxed, commonSupertype, isConvertible, isSubtype } from '../model/subtypes';
import {
  type Bindings,
  FLOAT,
  INT,
  isReference,
  nameOf,
  NULL,
  substitute,
  type Type,
  type TypeVariable,
  UNKNOWN,
  VOID,
} from '../model/types';
import type { Node } from '../syntax/node';
import { arrayHolding } from './arrays';
import { convert } from './conversions';
import { expression } from './expressions';
import { mismatch, type Value } from './value';

/** A lambda takes its meaning from the parameter that it is for, so it has to wait. */
export type Argument = Value | { waiting: Node };

export interface Call {
  candidate: Candidate;
  args: string[];
  returns: Type;
}

const MOST_SIGNATURES_SHOWN = 4;
const PHASES = [
  { fits: isSubtype, spreads: false },
  { fits: isConvertible, spreads: false },
  { fits: isConvertible, spreads: true },
];

export function isComparatorChain(node: Node): boolean {
  return node.kind === 'MethodInvocation' && node.text === 'Comparator';
}

export function argumentsOf(list: Node | undefined, scope: Scope): Argument[] {
  return (list?.children ?? []).map((node) => {
    const waits =
      node.kind === 'LambdaExpression' ||
      node.kind === 'MethodReference' ||
      isComparatorChain(node);
    return waits ? { waiting: node } : expression(node, scope);
  });
}

function suits(node: Node, parameter: Type): boolean {
  if (node.kind === 'MethodInvocation') return isLibraryType(parameter, 'Comparator');
  const wanted = functionOf(parameter)?.parameters.length;
  if (node.kind === 'MethodReference') return wanted !== undefined;
  const [given] = node.children;
  return wanted === (given.kind === 'Definition' ? 1 : given.children.length);
}

/** The type that each of `count` arguments must have, if the method can take so many. */
function slotsOf(
  { method, parameters }: Candidate,
  count: number,
  spreads: boolean,
): Type[] | undefined {
  if (!spreads) return parameters.length === count ? parameters : undefined;
  const rest = parameters.at(-1);
  if (!method.isVarargs || rest?.kind !== 'array' || count < parameters.length - 1)
    return undefined;
  return Array.from({ length: count }, (_, i) =>
    i < parameters.length - 1 ? parameters[i] : rest.element,
  );
}

/** Learns the method's type arguments, by laying a parameter's type over an argument's. */
function infer(pattern: Type, actual: Type, open: TypeVariable[], bindings: Bindings): void {
  if (
    pattern.kind === 'variable' &&
    open.includes(pattern) &&
    actual !== NULL &&
    actual !== UNKNOWN
  ) {
    bindings.set(pattern, commonSupertype(bindings.get(pattern) ?? boxed(actual), boxed(actual)));
  } else if (pattern.kind === 'array' && actual.kind === 'array') {
    infer(pattern.element, actual.element, open, bindings);
  } else if (pattern.kind === 'class') {
    const seen = asAncestor(actual, pattern.info)?.args ?? [];
    pattern.args.forEach((arg, i) => seen[i] && infer(arg, seen[i], open, bindings));
  }
}

function bind(candidate: Candidate, slots: Type[], args: Argument[], expected?: Type): Bindings {
  const open = candidate.method.typeParameters;
  const bindings: Bindings = new Map();
  if (open.length === 0) return bindings;
  args.forEach((arg, i) => 'type' in arg && infer(slots[i], arg.type, open, bindings));
  const unsettled = open.filter((variable) => !bindings.has(variable));
  if (expected) {
    const returns =
      (expected.kind === 'class' && asAncestor(candidate.returns, expected.info)) ||
      candidate.returns;
    infer(
      candidate.returns.kind === 'variable' ? candidate.returns : returns,
      expected,
      unsettled,
      bindings,
    );
  }
  for (const variable of open) if (!bindings.has(variable)) bindings.set(variable, UNKNOWN);
  return bindings;
}

function noMatch(candidates: Candidate[], args: Argument[], where: Located): never {
  const { name } = candidates[0].method;
  const types = args.map((arg) => ('type' in arg ? arg.type : NULL));
  const given = args.map((arg) => ('type' in arg ? nameOf(arg.type) : 'a lambda')).join(', ');
  const [title] = signatureOf(candidates[0]).split('(');
  if (candidates.some(({ through }) => through.isMissing(name, args.length)))
    lack(where, `\`${title}(${given})\``);
  const distance = ({ parameters }: Candidate): number => Math.abs(parameters.length - args.length);
  const nearest = candidates
    .filter(({ method }) => method.key !== NO_3D)
    .sort((a, b) => distance(a) - distance(b));
  const offered = nearest.slice(0, MOST_SIGNATURES_SHOWN).map(signatureOf).join(' or ');
  return mismatch(
    where,
    types,
    `\`${title}\` cannot be called with (${given}). It can be called as ${offered}.`,
  );
}

function choose(
  candidates: Candidate[],
  args: Argument[],
  where: Located,
): { candidate: Candidate; slots: Type[]; spreads: boolean } {
  for (const { fits, spreads } of PHASES) {
    const usable = candidates.flatMap((candidate) => {
      const slots = slotsOf(candidate, args.length, spreads);
      const isUsable = slots?.every((slot, i) => {
        const arg = args[i];
        return 'type' in arg ? fits(arg.type, slot) : suits(arg.waiting, slot);
      });
      return slots && isUsable ? [{ candidate, slots, spreads }] : [];
    });
    if (usable.length === 0) continue;
    const best = usable.find(({ slots }) =>
      usable.every((other) => slots.every((slot, i) => isSubtype(slot, other.slots[i]))),
    );
    if (best || usable.some(({ candidate }) => candidate.method.owner.isLibrary))
      return best ?? usable[0];
    fail(
      where,
      `This call could mean either ${signatureOf(usable[0].candidate)} or ${signatureOf(usable[1].candidate)}.`,
    );
  }
  return noMatch(candidates, args, where);
}

export function resolveCall(
  candidates: Candidate[],
  args: Argument[],
  scope: Scope,
  where: Located,
  expected?: Type,
): Call {
  const { candidate, slots, spreads } = choose(candidates, args, where);
  const { parameters } = candidate;
  const bindings = bind(candidate, slots, args, expected);
  // Rounding is slow, and changes no int under 16 million, which is far off any canvas.
  const isDrawing = candidate.method.owner.key === 'PApplet' && candidate.returns === VOID;
  const values = args.map((arg, i) => {
    const value =
      'type' in arg ? arg : expression(arg.waiting, scope, substitute(slots[i], bindings));
    return isDrawing && value.type === INT && slots[i] === FLOAT ? value : convert(value, slots[i]);
  });
  const rest = parameters.at(-1);
  if (spreads && rest?.kind === 'array')
    values.push(arrayHolding(rest.element, values.splice(parameters.length - 1)));
  const returns = isReference(candidate.returns)
    ? substitute(candidate.returns, bindings)
    : candidate.returns;
  return { candidate, returns, args: values.map(({ code }) => code) };
}
