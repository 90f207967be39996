import { fail, lack } from '../syntax/mistake';
import type { ClassInfo } from '../model/classInfo';
import { libraryType } from '../model/library';
import { memberNames, methodsNamed } from '../model/methods';
import { isSketch, type Scope } from '../model/scope';
import { findType } from '../model/typeNames';
import { type ClassType, describe, FLOAT, INT, type Type, upperBound } from '../model/types';
import type { Node } from '../syntax/node';
import { expression } from './expressions';
import { mayBeImported, meaningOf, readable, staticImports, suggestion } from './names';
import { type Argument, argumentsOf, type Call, isComparatorChain, resolveCall } from './overloads';
import { isGlobal, staticHome, thisOf } from './receivers';
import { mismatch, notNull, type Value } from './value';

/** A call, with all but the object that it is made on. */
export interface Invocation {
  name: Node;
  args: Argument[];
  scope: Scope;
  expected?: Type;
}

function callCode(
  { candidate: { method }, args }: Call,
  scope: Scope,
  object: () => string,
): string {
  const { owner, key } = method;
  if (isGlobal(owner) && !method.isStatic) object();
  if (isGlobal(owner)) return `${owner.isLibrary ? 'PApplet.' : ''}${key}(${args})`;
  if (method.isStatic) return `${staticHome(owner, scope)}.${key}(${args})`;
  const receiver = object();
  const takesObject = owner.isPlainValue && receiver !== 'super';
  return takesObject
    ? `${owner.code}.${key}(${[receiver, ...args]})`
    : `${receiver}.${key}(${args})`;
}

function noSuchMethod(info: ClassInfo, name: Node): never {
  if (info.isMissing(name.text)) lack(name, `\`${info.name}.${name.text}()\``);
  const counter =
    ['size', 'length'].includes(name.text) &&
    ['size', 'length'].find((other) => methodsNamed(info.rawType, other).length > 0);
  const hint = counter
    ? ` Did you mean \`${counter}()\`?`
    : suggestion(name.text, memberNames(info, 'methods'));
  return fail(
    name,
    `There is no function called \`${name.text}\` in the class ${info.name}.${hint}`,
  );
}

function callOn(
  type: ClassType,
  { name, args, scope, expected }: Invocation,
  object: (isLibrary: boolean) => string,
): Value {
  const candidates = methodsNamed(type, name.text);
  if (candidates.length === 0) noSuchMethod(type.info, name);
  const call = resolveCall(candidates, args, scope, name, expected);
  const { owner, returns, isAbstract } = call.candidate.method;
  const code = callCode(call, scope, () => {
    const receiver = object(owner.isLibrary);
    return receiver === 'super' && isAbstract
      ? fail(name, `\`super.${name.text}\` is abstract, so it cannot be called.`)
      : receiver;
  });
  // The library works in JavaScript's numbers, and leaves the last rounding to its caller.
  if (owner.isLibrary && returns === FLOAT) return { type: FLOAT, code: `fround(${code})` };
  if (owner.isLibrary && returns === INT) return { type: INT, code: `(${code}|0)` };
  return { type: call.returns, code, isFromLibrary: owner.isLibrary };
}

export function callOnValue(object: Value, objectNode: Node, invocation: Invocation): Value {
  const { name, args } = invocation;
  const type = upperBound(object.type);
  const code = notNull(object, objectNode);
  if (type.kind === 'class') return callOn(type, invocation, () => code);
  if (type.kind === 'array' && name.text === 'clone' && args.length === 0)
    return { type, code: `${code}.slice()` };
  const anyObject = libraryType('Object');
  if (
    type.kind !== 'primitive' &&
    type.kind !== 'void' &&
    methodsNamed(anyObject, name.text).length > 0
  )
    return callOn(anyObject, invocation, () => code);
  const hint = type.kind === 'array' ? ' An array has a `length`, with no brackets.' : '';
  return mismatch(
    name,
    [type],
    `\`${objectNode.quote}\` is ${describe(type)}, which has no function \`${name.text}\`.${hint}`,
  );
}

export function callOnClass(info: ClassInfo, invocation: Invocation): Value {
  const { name, scope } = invocation;
  return callOn(info.rawType, invocation, () =>
    info.key === 'PApplet' || isSketch(info)
      ? thisOf(scope.chain().at(-1)?.owner ?? info, scope, name, true).code
      : fail(
          name,
          `\`${name.text}\` belongs to each ${info.name}, not to the class. Use an object's name before the dot.`,
        ),
  );
}

/** The innermost class with a method of this name hides all those further out. */
function callByName(invocation: Invocation): Value {
  const { name, scope } = invocation;
  const classes = scope
    .chain()
    .filter(({ opensClass }) => opensClass)
    .map(({ owner }) => owner);
  const hasIt = (info: ClassInfo): boolean => methodsNamed(info.type, name.text).length > 0;
  const owner = classes.find(hasIt);
  if (owner)
    return callOn(
      owner.type,
      invocation,
      (isLibrary) => thisOf(owner, scope, name, isLibrary).code,
    );
  const imported = staticImports(name.text, scope).find((info) => info && hasIt(info));
  if (imported) return callOnClass(imported, invocation);

  if (classes.some((info) => info.isMissing(name.text))) lack(name, `\`${name.text}()\``);
  if (mayBeImported(name.text, scope)) lack(name, `The imported \`${name.text}()\``);
  const hint =
    findType(name.text, scope)?.kind === 'class'
      ? ` To make an object, write \`new ${name.text}(...)\`.`
      : suggestion(
          name.text,
          classes.flatMap((info) => memberNames(info, 'methods')),
        );
  return fail(name, `There is no function called \`${name.text}\`.${hint}`);
}

/** `Walker.super.step()` picks one interface's default method. */
function callOnInterface(before: Node, invocation: Invocation): Value {
  const type = findType(before.text, invocation.scope);
  const [candidate] =
    type?.kind === 'class' && type.info.isInterface && !type.info.isLibrary ? [type] : [];
  if (!candidate) lack(before, `\`${before.quote}.super\``);
  const call = resolveCall(
    methodsNamed(candidate, invocation.name.text),
    invocation.args,
    invocation.scope,
    before,
  );
  return {
    type: call.returns,
    code: `${candidate.info.code}.prototype.${call.candidate.method.key}.call(${['this', ...call.args]})`,
  };
}

export function methodCall(node: Node, scope: Scope, expected?: Type): Value {
  const [before, second] = node.children;
  const name = node.get('MethodName');
  const invocation = (): Invocation => ({
    name,
    scope,
    expected,
    args: argumentsOf(node.last, scope),
  });
  if (before === name) return callByName(invocation());
  if (second.kind === 'super') return callOnInterface(before, invocation());
  if (before.kind === 'super') {
    thisOf(scope.owner, scope, before);
    return callOn(scope.owner.supertypes()[0], invocation(), () =>
      isSketch(scope.owner) ? 'sketch' : 'super',
    );
  }
  // In `Comparator.comparing(...).reversed()`, the first call takes its type from what the last is for.
  if (isComparatorChain(before))
    return callOnValue(expression(before, scope, expected), before, invocation());
  const meaning = meaningOf(before, scope);
  if ('variable' in meaning)
    return callOnValue(readable(meaning.variable, before), before, invocation());
  return 'info' in meaning
    ? callOnClass(meaning.info, invocation())
    : lack(node, `\`${before.quote}\``);
}
