import { fail } from '../syntax/mistake';
import type { Scope } from '../model/scope';
import { unboxed } from '../model/subtypes';
import { BOOLEAN, describe, INT, type Type } from '../model/types';
import type { Node } from '../syntax/node';
import { elementOf } from './arrays';
import { assignable, cast } from './conversions';
import { initialValue, expression } from './expressions';
import { readable, type Variable, variableNamed } from './names';
import { binary } from './operators';
import { constantValue, mismatch, reusable, type Value } from './value';

interface Target {
  type: Type;
  slot: string;
  /** Its value before the change. This code must come after `slot`. */
  old(): Value;
  done(): void;
}

function checkChangeable({ local, field }: Variable, node: Node, scope: Scope): void {
  if (!local && !field) fail(node, `\`${node.quote}\` cannot be changed.`);
  const isBeingMade = scope.body.kind === 'constructor' && scope.owner === field?.owner;
  if (local?.isFixed || (field?.isFinal && (field.initialiser || !isBeingMade))) {
    fail(node, `\`${node.quote}\` is final, so it cannot be changed.`);
  }
}

function targetOf(node: Node, scope: Scope): Target {
  if (node.kind === 'ParenthesizedExpression') return targetOf(node.last, scope);
  if (node.kind === 'ArrayAccess') {
    const { type, slot, again } = elementOf(node, scope);
    return { type, slot, old: () => ({ type, code: again }), done: () => {} };
  }
  if (node.kind !== 'Identifier' && node.kind !== 'FieldAccess') {
    fail(
      node,
      `\`${node.quote}\` is not a variable, so it cannot be given a value. To compare, use \`==\`.`,
    );
  }
  const variable = variableNamed(node, scope);
  checkChangeable(variable, node, scope);
  const { type, local, field, holder, code } = variable;
  const object = holder === undefined ? undefined : reusable(holder, scope);
  return {
    type,
    slot: object ? `${object.first}.${field?.key}` : code,
    old: () =>
      object ? { type, code: `${object.again}.${field?.key}` } : readable(variable, node),
    done: () => local && scope.program.markAssigned(local),
  };
}

/** `x += 0.5` casts the sum back to the type of `x`. */
function combine(old: Value, operator: string, operand: Value, node: Node): string {
  const result = binary(operator, old, operand, node);
  const isNumber = unboxed(old.type) && unboxed(result.type);
  const narrowed = isNumber ? cast(result, unboxed(old.type) ?? old.type, node) : result;
  return assignable(narrowed, old.type, node).code;
}

export function assignment(node: Node, scope: Scope): Value {
  const [left, operator, right] = node.children;
  const target = targetOf(left, scope);
  const code =
    operator.text === '='
      ? initialValue(right, target.type, scope).code
      : combine(target.old(), operator.text.slice(0, -1), expression(right, scope), operator);
  target.done();
  return { type: target.type, code: `(${target.slot}=${code})` };
}

/** `++` and `--`. Where the result is not used, there is no need to keep the old value. */
export function update(node: Node, scope: Scope, isUsed: boolean): Value {
  const operator = node.get('UpdateOp');
  const isPostfix = operator === node.last;
  const { type, slot, old } = targetOf(isPostfix ? node.children[0] : node.last, scope);
  if ((unboxed(type) ?? BOOLEAN) === BOOLEAN)
    mismatch(node, [type], `\`${operator.text}\` cannot be used on ${describe(type)}.`);
  const step = (from: Value): string =>
    combine(from, operator.text[0], constantValue(INT, 1), node);
  if (!isPostfix || !isUsed) return { type, code: `(${slot}=${step(old())})` };
  const kept = scope.body.temporary();
  return { type, code: `(${slot}=${step({ type, code: `(${kept}=${old().code})` })},${kept})` };
}
