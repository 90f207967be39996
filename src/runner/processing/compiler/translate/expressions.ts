import { fail, lack } from '../syntax/mistake';
import { libraryType } from '../model/library';
import { isSketch, type Scope } from '../model/scope';
import { boxed, commonSupertype, isString, isSubtype, promoted, unboxed } from '../model/subtypes';
import { declaredType, findType, valueType } from '../model/typeNames';
import { BOOLEAN, describe, INT, isReference, NULL, type Type, VOID } from '../model/types';
import type { Node } from '../syntax/node';
import { arrayCreation, arrayInitialiser, elementOf, kindOfArray } from './arrays';
import { assignment, update } from './assignments';
import { methodCall } from './calls';
import {
  assignable,
  cast,
  classTest,
  convert,
  couldBeBoth,
  isAssignable,
  unbox,
} from './conversions';
import { objectCreation } from './creation';
import { lambda, methodReference } from './lambdas';
import { characterLiteral, numberLiteral, stringLiteral } from './literals';
import { readable, variableNamed } from './names';
import { binary, unary } from './operators';
import { thisOf } from './receivers';
import { switchExpression } from './switches';
import { constantValue, mismatch, type Value } from './value';

export function condition(node: Node, scope: Scope): Value {
  const value = unbox(expression(node, scope));
  if (value.type === BOOLEAN) return value;
  const isAssignment = [node, node.last].some((part) => part?.kind === 'AssignmentExpression');
  const hint = isAssignment ? ' To compare, use `==`, not `=`.' : '';
  return mismatch(
    node,
    [value.type],
    `Type mismatch: a condition must be a boolean, not ${describe(value.type)}.${hint}`,
  );
}

/** The type of a choice between two values. */
export function typeOfEither(a: Value, b: Value): Type {
  const [x, y] = [unboxed(a.type), unboxed(b.type)];
  if (!x || !y || (x === BOOLEAN) !== (y === BOOLEAN))
    return commonSupertype(boxed(a.type), boxed(b.type));
  if (x === y) return isReference(a.type) && isReference(b.type) ? a.type : x;
  // An int that is a small constant gives way to a char or a byte.
  const narrow = [x, y].find(
    (type) =>
      isSubtype(type, INT) && type !== INT && isAssignable(a, type) && isAssignable(b, type),
  );
  return narrow ?? promoted(x, y);
}

function ternary(node: Node, scope: Scope, expected?: Type): Value {
  const [question, , ...answers] = node.children;
  const test = condition(question, scope);
  const [a, b] = answers.map((answer) => expression(answer, scope, expected));
  if (a.type === VOID || b.type === VOID) fail(node, 'Both sides of `? :` must give a value.');
  let type = typeOfEither(a, b);
  if (
    expected &&
    isReference(type) &&
    isReference(expected) &&
    !isSubtype(type, expected) &&
    isAssignable(a, expected) &&
    isAssignable(b, expected)
  )
    type = expected;
  const [yes, no] = [convert(a, type), convert(b, type)];
  if ([test, yes, no].every(({ constant }) => constant !== undefined))
    return test.constant ? yes : no;
  return { type, code: `(${test.code}?${yes.code}:${no.code})` };
}

function instanceOf(node: Node, scope: Scope): Value {
  const value = expression(node.children[0], scope);
  const pattern = node.find('TypePattern');
  const type = pattern ? declaredType(pattern, scope) : valueType(node.last, scope);
  if (!couldBeBoth(value.type, type) || (type.kind !== 'class' && type.kind !== 'array')) {
    mismatch(
      node,
      [value.type],
      `Type mismatch: ${describe(value.type)} can never be ${describe(type)}.`,
    );
  }
  let { code } = value;
  if (pattern) {
    const local = scope.declare(pattern.get('Definition'), {
      type,
      isAssigned: true,
      isPattern: true,
    });
    scope.body.hoist(local.code);
    code = `${local.code}=${code}`;
  }
  return {
    type: BOOLEAN,
    code:
      type.kind === 'array'
        ? `isArrayOf(${code},${kindOfArray(type.element)})`
        : `isA(${code},${classTest(type)})`,
  };
}

function classLiteral(node: Node, scope: Scope): Value {
  const type = findType(node.text, scope);
  if (type?.kind !== 'class' || type.info.isLibrary || isSketch(type.info))
    lack(node, `\`${node.quote}\``);
  return { type: libraryType('Class'), code: `$.Object.getClass(${type.info.code}.prototype)` };
}

const STRING_MAKERS = new Set('substring str nf nfc nfp nfs hex binary join format'.split(' '));

/** Two Strings are `==` if they are the same object, which one that was just made never is. */
function isNewString(node: Node, value: Value): boolean {
  if (node.kind === 'ParenthesizedExpression') return isNewString(node.last, value);
  if (!isString(value.type) || value.constant !== undefined) return false;
  if (node.kind === 'MethodInvocation')
    return value.isFromLibrary === true && STRING_MAKERS.has(node.get('MethodName').text);
  return node.kind === 'ObjectCreationExpression' || node.kind === 'BinaryExpression';
}

function binaryExpression(node: Node, scope: Scope): Value {
  const [left, operator, right] = node.children;
  const [a, b] = [expression(left, scope), expression(right, scope)];
  const result = binary(operator.text, a, b, operator);
  const isNeverSame = result.type === BOOLEAN && (isNewString(left, a) || isNewString(right, b));
  return isNeverSame
    ? { type: BOOLEAN, code: `(${result.code},${operator.text === '!='})` }
    : result;
}

function unaryExpression(node: Node, scope: Scope): Value {
  const [operator, operand] = node.children;
  const value =
    operand.kind === 'IntegerLiteral'
      ? numberLiteral(operand, operator.text === '-')
      : expression(operand, scope);
  return unary(operator.text, value, node);
}

/** `expected` is the type that the value is for, from which a lambda or a `<>` takes its own. */
export function expression(node: Node, scope: Scope, expected?: Type): Value {
  switch (node.kind) {
    // The parser is shown every number as a 0.
    case 'IntegerLiteral':
      return numberLiteral(node);
    case 'StringLiteral':
      return stringLiteral(node);
    case 'CharacterLiteral':
      return characterLiteral(node);
    case 'BooleanLiteral':
      return constantValue(BOOLEAN, node.text === 'true');
    case 'null':
      return { type: NULL, code: 'null' };
    case 'this':
      return thisOf(scope.owner, scope, node);
    case 'Identifier':
    case 'FieldAccess':
      return readable(variableNamed(node, scope), node);
    case 'ParenthesizedExpression':
      return expression(node.last, scope, expected);
    case 'BinaryExpression':
      return binaryExpression(node, scope);
    case 'UnaryExpression':
      return unaryExpression(node, scope);
    case 'TernaryExpression':
      return ternary(node, scope, expected);
    case 'InstanceofExpression':
      return instanceOf(node, scope);
    case 'AssignmentExpression':
      return assignment(node, scope);
    case 'UpdateExpression':
      return update(node, scope, true);
    case 'MethodInvocation':
      return methodCall(node, scope, expected);
    case 'ObjectCreationExpression':
      return objectCreation(node, scope, expected);
    case 'ArrayCreationExpression':
      return arrayCreation(node, scope);
    case 'LambdaExpression':
      return lambda(node, scope, expected);
    case 'MethodReference':
      return methodReference(node, scope, expected);
    case 'SwitchExpression':
      return switchExpression(node, scope, expected);
    case 'ClassLiteral':
      return classLiteral(node, scope);
    case 'ArrayAccess': {
      const { type, read } = elementOf(node, scope);
      return { type, code: read };
    }
    case 'CastExpression': {
      const type = valueType(node.children[0], scope);
      return cast(expression(node.last, scope, isReference(type) ? type : undefined), type, node);
    }
    default:
      return lack(node, `\`${node.quote}\``);
  }
}

/** A value that is to be stored in a variable of this type. */
export function initialValue(node: Node, type: Type, scope: Scope): Value {
  if (node.kind === 'ArrayInitializer') return arrayInitialiser(node, type, scope);
  return assignable(expression(node, scope, type), type, node);
}
