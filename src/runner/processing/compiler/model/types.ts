import type { ClassInfo } from './classInfo';

export type PrimitiveName =
  'boolean' | 'byte' | 'short' | 'char' | 'int' | 'long' | 'float' | 'double';

export interface Primitive {
  kind: 'primitive';
  name: PrimitiveName;
}

export interface ClassType {
  kind: 'class';
  info: ClassInfo;
  /** Empty for a class that takes none, and for a raw type such as a bare `ArrayList`. */
  args: Type[];
}

export interface ArrayType {
  kind: 'array';
  element: Type;
}

export interface TypeVariable {
  kind: 'variable';
  name: string;
  bound: Type;
}

/** `unknown` is a type argument that Java would have inferred, and we could not. */
export type Type =
  Primitive | ClassType | ArrayType | TypeVariable | { kind: 'void' | 'null' | 'unknown' };

export type Bindings = Map<TypeVariable, Type>;

const primitive = (name: PrimitiveName): Primitive => ({ kind: 'primitive', name });

// There is one object for each of these types, so they can be compared with ===.
export const BOOLEAN = primitive('boolean');
export const BYTE = primitive('byte');
export const SHORT = primitive('short');
export const CHAR = primitive('char');
export const INT = primitive('int');
export const LONG = primitive('long');
export const FLOAT = primitive('float');
export const DOUBLE = primitive('double');
export const VOID: Type = { kind: 'void' };
export const NULL: Type = { kind: 'null' };
export const UNKNOWN: Type = { kind: 'unknown' };

export const BOX_NAMES = new Map([
  [BOOLEAN, 'Boolean'],
  [BYTE, 'Byte'],
  [SHORT, 'Short'],
  [CHAR, 'Character'],
  [INT, 'Integer'],
  [LONG, 'Long'],
  [FLOAT, 'Float'],
  [DOUBLE, 'Double'],
]);

export const BASIC_TYPES = new Map<string, Type>([
  ...[...BOX_NAMES.keys()].map((type) => [type.name, type] as const),
  ['color', INT],
  ['void', VOID],
]);

export function arrayOf(element: Type, dimensions = 1): Type {
  return dimensions === 0 ? element : arrayOf({ kind: 'array', element }, dimensions - 1);
}

export function isReference(type: Type): boolean {
  return type.kind !== 'primitive' && type !== VOID;
}

export function isFloating(type: Type): boolean {
  return type === FLOAT || type === DOUBLE;
}

/** A type variable can do what its bound can. */
export function upperBound(type: Type): Type {
  return type.kind === 'variable' ? upperBound(type.bound) : type;
}

export function substitute(type: Type, bindings: Bindings): Type {
  if (type.kind === 'variable') return bindings.get(type) ?? type;
  if (type.kind === 'array') return arrayOf(substitute(type.element, bindings));
  if (type.kind !== 'class' || type.args.length === 0) return type;
  return { ...type, args: type.args.map((arg) => substitute(arg, bindings)) };
}

export function bindingsOf({ info, args }: ClassType): Bindings {
  return new Map(
    info.typeParameters.map((variable, i) => [variable, args[i] ?? upperBound(variable)]),
  );
}

/** The type without its arguments, as a word that can be part of a JavaScript name. */
export function erasure(given: Type): string {
  const type = upperBound(given);
  if (type.kind === 'array') return `${erasure(type.element)}_array`;
  if (type.kind === 'class') return type.info.key;
  return nameOf(type);
}

export function nameOf(type: Type): string {
  if (type.kind === 'array') return `${nameOf(type.element)}[]`;
  if (type.kind !== 'class') return 'name' in type ? type.name : type.kind;
  return type.info.name + (type.args.length > 0 ? `<${type.args.map(nameOf).join(', ')}>` : '');
}

/** Such as "an int", for a message. */
export function describe(type: Type): string {
  if (type === NULL) return 'null';
  if (type === VOID) return 'the result of a void function';
  const name = nameOf(type);
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}
