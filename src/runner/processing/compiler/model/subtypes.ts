// Which values may go where. Type arguments are hardly compared, so we refuse a little less than Java.
import type { ClassInfo } from './classInfo';
import { isLibraryType, libraryType } from './library';
import {
  bindingsOf,
  BOX_NAMES,
  BYTE,
  CHAR,
  type ClassType,
  DOUBLE,
  FLOAT,
  INT,
  isReference,
  LONG,
  NULL,
  type Primitive,
  SHORT,
  substitute,
  type Type,
  UNKNOWN,
  upperBound,
} from './types';

const NARROW_TO_WIDE: Type[] = [BYTE, SHORT, INT, LONG, FLOAT, DOUBLE];
const UNBOXED = new Map([...BOX_NAMES].map(([primitive, name]) => [name, primitive]));

export function boxed(type: Type): Type {
  return type.kind === 'primitive' ? libraryType(BOX_NAMES.get(type) ?? '') : type;
}

/** The primitive that a type is, or holds. */
export function unboxed(given: Type): Primitive | undefined {
  const type = upperBound(given);
  if (type.kind === 'primitive') return type;
  return type.kind === 'class' ? UNBOXED.get(type.info.key) : undefined;
}

export function isString(type: Type): boolean {
  return isLibraryType(upperBound(type), 'String');
}

/** The type in which arithmetic on these is done. */
export function promoted(...types: Primitive[]): Primitive {
  return [DOUBLE, FLOAT, LONG].find((wide) => types.includes(wide)) ?? INT;
}

/** The type seen as one of its ancestors: an `ArrayList<Ball>` is an `Iterable<Ball>`. */
export function asAncestor(given: Type, info: ClassInfo): ClassType | undefined {
  const type = upperBound(given);
  if (type.kind !== 'class') return undefined;
  const ancestor = type.info.ancestors().get(info);
  return ancestor && (substitute(ancestor, bindingsOf(type)) as ClassType);
}

/** Whether a value goes from one type to the other with no cast and no boxing. */
export function isSubtype(fromType: Type, toType: Type): boolean {
  const from = upperBound(fromType);
  const to = upperBound(toType);
  if (from.kind === 'primitive') {
    const rank = NARROW_TO_WIDE.indexOf(from === CHAR ? SHORT : from);
    return from === to || (rank >= 0 && rank < NARROW_TO_WIDE.indexOf(to));
  }
  if (!isReference(from) || !isReference(to)) return false;
  if (from === NULL || from === UNKNOWN || to === UNKNOWN || isLibraryType(to, 'Object'))
    return true;
  if (from.kind === 'array' && to.kind === 'array') {
    return isReference(from.element)
      ? isSubtype(from.element, to.element)
      : from.element === to.element;
  }
  return from.kind === 'class' && to.kind === 'class' && from.info.ancestors().has(to.info);
}

/** The same, but with boxing or unboxing allowed. */
export function isConvertible(from: Type, to: Type): boolean {
  if (isSubtype(from, to)) return true;
  if (from.kind === 'primitive') return isReference(to) && isSubtype(boxed(from), to);
  const inside = unboxed(from);
  return inside !== undefined && to.kind === 'primitive' && isSubtype(inside, to);
}

/** Whether two types hold things that are plainly unlike, as a list of Strings and a list of Balls do. */
export function haveUnlikeArguments(from: Type, to: Type): boolean {
  if (to.kind !== 'class') return false;
  const given =
    from.kind === 'class' && from.args.length > 0 ? asAncestor(from, to.info)?.args : [];
  return to.args.some((wanted, i) => {
    const pair = [wanted, given?.[i] ?? UNKNOWN];
    const areClasses = pair.every((type) => type.kind === 'class' && !type.info.isInterface);
    return areClasses && !isSubtype(pair[0], pair[1]) && !isSubtype(pair[1], pair[0]);
  });
}

/** The nearest type that holds both of two references. */
export function commonSupertype(a: Type, b: Type): Type {
  if (isSubtype(b, a)) return a;
  if (isSubtype(a, b)) return b;
  const ancestors = a.kind === 'class' ? [...a.info.ancestors().keys()] : [];
  const shared = ancestors.find((info) => info.key !== 'Object' && asAncestor(b, info));
  return (shared && asAncestor(a, shared)) ?? libraryType('Object');
}
