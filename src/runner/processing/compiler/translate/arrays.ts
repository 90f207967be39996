import { fail } from '../syntax/mistake';
import type { Scope } from '../model/scope';
import { isConvertible } from '../model/subtypes';
import { declaredType } from '../model/typeNames';
import { arrayOf, BOOLEAN, describe, INT, type Type, upperBound } from '../model/types';
import type { Node } from '../syntax/node';
import { convert } from './conversions';
import { expression, initialValue } from './expressions';
import { mismatch, notNull, quoted, reusable, type Value } from './value';

/** An array of numbers is a typed array, and any other is a plain one. */
export function kindOfArray(element: Type): string {
  return quoted(element.kind === 'primitive' ? element.name : 'Object');
}

export function arrayHolding(element: Type, items: Value[]): Value {
  const list = `[${items.map(({ code }) => code)}]`;
  const isTyped = element.kind === 'primitive' && element !== BOOLEAN;
  return {
    type: arrayOf(element),
    code: isTyped ? `arrayFrom(${kindOfArray(element)},${list})` : list,
  };
}

function wholeNumber(node: Node, scope: Scope, role: string): string {
  const value = expression(node, scope);
  if (!isConvertible(value.type, INT))
    mismatch(node, [value.type], `An array's ${role} must be an int, not ${describe(value.type)}.`);
  return convert(value, INT).code;
}

export function arrayInitialiser(node: Node, type: Type, scope: Scope): Value {
  if (type.kind !== 'array')
    fail(node, `Type mismatch: a list in braces cannot be stored in ${describe(type)}.`);
  return arrayHolding(
    type.element,
    node.children.map((item) => initialValue(item, type.element, scope)),
  );
}

export function arrayCreation(node: Node, scope: Scope): Value {
  const type = declaredType(node, scope);
  const dimensions = node.all('Dimension');
  const sized = dimensions.filter(({ last }) => last);
  const initialiser = node.find('ArrayInitializer');
  if (
    Boolean(initialiser) === sized.length > 0 ||
    sized.some((size, i) => size !== dimensions[i])
  ) {
    fail(node, 'A new array needs either its size in the first brackets or its items in braces.');
  }
  if (initialiser) return arrayInitialiser(initialiser, type, scope);
  const innermost = sized.reduce((outer) => (outer.kind === 'array' ? outer.element : outer), type);
  const sizes = sized.map(({ last }) => wholeNumber(last, scope, 'size'));
  return { type, code: `newArray(${kindOfArray(innermost)},${sizes})` };
}

export interface Element {
  type: Type;
  /** Each of these works out the array and the index, so only one can be used. */
  read: string;
  /** Code that can be assigned to. */
  slot: string;
  /** Reads it again, after `slot`. */
  again: string;
}

export function elementOf(node: Node, scope: Scope): Element {
  const [arrayNode, indexNode] = node.children;
  const value = expression(arrayNode, scope);
  const type = upperBound(value.type);
  if (type.kind !== 'array')
    mismatch(
      node,
      [type],
      `\`${arrayNode.quote}\` is ${describe(type)}, not an array, so it cannot take [ ].`,
    );
  const array = reusable(value.code, scope);
  const index = reusable(wholeNumber(indexNode, scope, 'index'), scope);
  const present = notNull({ type, code: array.first }, arrayNode);
  // This throws for a bad index, and gives null for a good one.
  const check = `checkIndex(${array.again},${index.again})`;
  return {
    type: type.element,
    read: `(${present}[${index.first}]??${check})`,
    slot: `${present}[${index.first}>>>0<${array.again}.length?${index.again}:${check}]`,
    again: `${array.again}[${index.again}]`,
  };
}
