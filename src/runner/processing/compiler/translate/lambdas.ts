import { fail, lack } from '../syntax/mistake';
import { parametersOf } from '../model/declareMembers';
import { type Candidate, functionOf, methodsNamed, overriddenBy } from '../model/methods';
import { Body, type Scope } from '../model/scope';
import { type ClassType, describe, type Type, UNKNOWN, VOID } from '../model/types';
import type { Node } from '../syntax/node';
import { callOnClass, callOnValue } from './calls';
import { assignable } from './conversions';
import { create } from './creation';
import { expression } from './expressions';
import { meaningOf, readable } from './names';
import { functionBlock } from './statements';
import { quoted, type Value } from './value';

function targetOf(node: Node, expected?: Type): { type: ClassType; promised: Candidate } {
  if (!expected || expected === UNKNOWN) lack(node, 'A lambda in this place');
  const promised = functionOf(expected);
  if (!promised || expected.kind !== 'class')
    fail(node, `Type mismatch: a lambda cannot be stored in ${describe(expected)}.`);
  return { type: expected, promised };
}

function asObject(type: ClassType, { method }: Candidate, code: string): Value {
  const keys = [method, ...overriddenBy(method).map((other) => other.method)].map(({ key }) =>
    quoted(key),
  );
  return { type, code: `lambda(${type.info.code},[${keys}],${code})` };
}

function resultCode(value: Value, returns: Type, node: Node): string {
  return returns === VOID ? `${value.code};` : `return ${assignable(value, returns, node).code};`;
}

export function lambda(node: Node, around: Scope, expected?: Type): Value {
  const { type, promised } = targetOf(node, expected);
  const scope = around.inner(new Body('lambda', promised.returns));
  const [list] = node.children;
  const untyped = list.kind === 'Definition' ? [list] : list.children;
  const given =
    list.kind === 'FormalParameters'
      ? parametersOf(node, scope)
      : untyped.map((name, i) => ({ name, type: promised.parameters[i] }));
  if (given.length !== promised.parameters.length)
    fail(node, `This lambda must take ${promised.parameters.length} parameters.`);
  const names = given.map(({ name, type }) => scope.declare(name, { type, isAssigned: true }).code);
  const code =
    node.last.kind === 'Block'
      ? functionBlock(node.last.children, scope, node)
      : resultCode(expression(node.last, scope, promised.returns), promised.returns, node);
  return asObject(type, promised, `(${names})=>${scope.body.wrap(code)}`);
}

/** `Ball::speed`, `this::update` or `Ball::new`. */
export function methodReference(node: Node, around: Scope, expected?: Type): Value {
  const { type, promised } = targetOf(node, expected);
  const [before] = node.children;

  if (['super', 'ArrayType', 'GenericType', 'PrimitiveType'].includes(before.kind))
    lack(node, `\`${node.quote}\``);
  const scope = around.inner(new Body('lambda', promised.returns));
  const args = promised.parameters.map((parameter) => ({
    type: parameter,
    code: scope.program.unique('arg'),
  }));
  const invocation = { name: node.last, args, scope };
  const meaning = meaningOf(before, around);

  let result: Value;
  let bound = 'null';
  if ('variable' in meaning) {
    bound = readable(meaning.variable, before).code;
    result = callOnValue({ type: meaning.variable.type, code: 'bound' }, before, invocation);
  } else if (!('info' in meaning)) {
    lack(node, `\`${node.quote}\``);
  } else if (node.last.kind === 'new') {
    result = create({ type: meaning.info.rawType, args, node, scope });
  } else if (
    args.length === 0 ||
    methodsNamed(meaning.info.rawType, node.last.text).some(
      ({ method }) => method.isStatic && method.parameters.length === args.length,
    )
  ) {
    result = callOnClass(meaning.info, invocation);
  } else {
    const object = args[0].type === UNKNOWN ? { ...args[0], type: meaning.info.rawType } : args[0];
    result = callOnValue(object, before, { ...invocation, args: args.slice(1) });
  }
  const code = scope.body.wrap(resultCode(result, promised.returns, node));
  return asObject(type, promised, `(bound=>(${args.map((arg) => arg.code)})=>${code})(${bound})`);
}
