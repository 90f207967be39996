// The object or class that a field or method belongs to, when the code does not say.
import { fail } from '../syntax/mistake';
import type { ClassInfo } from '../model/classInfo';
import { isSketch, type Scope } from '../model/scope';
import type { Node } from '../syntax/node';
import type { Value } from './value';

/** There is only one sketch, so its members need no object. */
export function isGlobal(info: ClassInfo): boolean {
  return isSketch(info) || info.key === 'PApplet';
}

/** The field in which an inner class's object keeps the object that it belongs to. */
export function outerKey(info: ClassInfo): string {
  return `outer$${info.key}`;
}

/** The nearest enclosing object whose class passes the test, if any is in reach. */
export function enclosingObject(
  scope: Scope,
  isWanted: (info: ClassInfo) => boolean,
): Value | undefined {
  let code = 'this';
  for (let info = scope.isStatic ? undefined : scope.owner; info; info = info.outer) {
    if (isWanted(info)) return { type: info.type, code: isSketch(info) ? 'sketch' : code };
    code += `.${outerKey(info)}`;
  }
  return undefined;
}

/** We do not track which of Processing's own members are static, so those are always in reach. */
export function thisOf(info: ClassInfo, scope: Scope, node: Node, isForLibrary = false): Value {
  if (isForLibrary && isSketch(info)) return { type: info.type, code: 'sketch' };
  const object = enclosingObject(scope, (around) => around === info);
  return (
    object ?? fail(node, `\`${node.text}\` is not static, so it cannot be used from static code.`)
  );
}

/** Code for a class. Java gives its static fields their values when it is first used. */
export function staticHome(info: ClassInfo, scope: Scope): string {
  return info.isLibrary || scope.owner === info ? info.code : `ready(${info.code})`;
}
