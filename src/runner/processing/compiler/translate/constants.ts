// Java works out a `final` variable's value while compiling if it can, and `case` needs that.
import type { Constant, Field } from '../model/classInfo';
import { Body, type Scope } from '../model/scope';
import { VOID } from '../model/types';
import type { Node } from '../syntax/node';
import { initialValue } from './expressions';

const NEVER_CONSTANT =
  /Invocation|Creation|Initializer|Lambda|Reference|Switch|Assignment|Update|Enum/;
const known = new WeakMap<Field, Constant | undefined>();

function mayBeConstant(node: Node): boolean {
  return !NEVER_CONSTANT.test(node.kind) && node.children.every(mayBeConstant);
}

export function constantOf(field: Field, classScope: Scope): Constant | undefined {
  if (!known.has(field)) {
    // Set first, in case the field is given in terms of itself.
    known.set(field, undefined);
    if (field.isFinal && field.initialiser && mayBeConstant(field.initialiser)) {
      const scope = classScope.inner(new Body('method', VOID), field.isStatic);
      known.set(field, initialValue(field.initialiser, field.type, scope).constant);
    }
  }
  return known.get(field);
}
