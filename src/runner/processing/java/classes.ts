// What translated classes need: interfaces, static initialisers, casts, lambdas and enums.
import { raise, wasNull } from './errors';
import {
  areEqual,
  classNameOf,
  compareStrings,
  hashOf,
  JavaObject,
  textOf,
  type Value,
} from './objects';
import { compareNumbers } from './numbers';

type Members = Record<string, unknown>;

/** A class, as the compiler writes one. */
interface JavaClass {
  prototype: Members;
  prepare?(): void;
  /** Itself, once it is prepared. A subclass inherits this, and so can tell that it is not. */
  prepared?: JavaClass;
  constants?: Enum[];
}

/** The interface that each default method was written in. */
const homes = new Map<unknown, Members>();

function inheritDefaults(prototype: Members, from: Members): void {
  for (const key of Object.getOwnPropertyNames(from)) {
    const method = from[key];
    if (key === 'constructor' || typeof method !== 'function') continue;
    if (!homes.has(method)) homes.set(method, from);
    // An interface's method gives way to a class's, and to that of an interface built on it.
    const rival = homes.get(prototype[key]);
    if (!(key in prototype) || (rival && from[String(rival.mark)])) prototype[key] = method;
  }
}

/** `marks` name the class and its ancestors. An alias is another name for an overriding method. */
export function finishClass(
  javaClass: JavaClass,
  fullName: string,
  marks: string[],
  interfaces: (Partial<JavaClass> | undefined)[],
  aliases: Record<string, string>,
): void {
  const { prototype } = javaClass;
  Object.assign(prototype, { fullName, className: fullName.split('$').at(-1), mark: marks[0] });
  for (const mark of marks) prototype[mark] = true;
  for (const [alias, key] of Object.entries(aliases)) prototype[alias] = prototype[key];
  for (const source of interfaces) inheritDefaults(prototype, source?.prototype ?? {});
  javaClass.constants = [];
}

/** Gives a class's static fields their values, the first time that it is used. */
export function ready(javaClass: JavaClass): JavaClass {
  if (javaClass.prepared !== javaClass && javaClass.prepare) {
    javaClass.prepared = javaClass;
    ready(Object.getPrototypeOf(javaClass) as JavaClass);
    javaClass.prepare();
  }
  return javaClass;
}

export function lambda(
  type: Partial<JavaClass> | undefined,
  keys: string[],
  code: unknown,
): object {
  const object = Object.create(type?.prototype ?? JavaObject.prototype) as Members;
  for (const key of keys) object[key] = code;
  return object;
}

/** A student's class carries a mark for each ancestor. The library's are known by name. */
export function isA(value: Value, mark: string, libraryClasses: string[]): boolean {
  if (value === null) return false;
  const marks = value as Members;
  return marks.mark ? marks[mark] === true : libraryClasses.includes(classNameOf(value));
}

export function cast(value: Value, mark: string, libraryClasses: string[], name: string): Value {
  if (value === null || isA(value, mark, libraryClasses)) return value;
  return raise('ClassCastException', `class ${classNameOf(value)} cannot be cast to class ${name}`);
}

export class Enum extends JavaObject {
  declare static constants: Enum[];
  /** The compiler sets these two before the constructor runs. */
  declare title: string;
  declare place: number;

  static values(): Enum[] {
    return this.constants.slice();
  }

  static override valueOf(title?: string): Enum {
    const name = this.prototype.fullName.replaceAll('$', '.');
    return (
      this.constants.find((constant) => constant.title === title) ??
      raise('IllegalArgumentException', `No enum constant ${name}.${title}`)
    );
  }

  name(): string {
    return this.title;
  }

  ordinal(): number {
    return this.place;
  }

  compareTo(other: Enum): number {
    return this.place - other.place;
  }

  override toString(): string {
    return this.title;
  }

  /** Java's is arbitrary. This keeps a HashMap's enum keys in their own order. */
  override hashCode(): number {
    return this.place;
  }
}

export class Class extends JavaObject {
  constructor(
    private readonly simple: string,
    private readonly full: string,
  ) {
    super();
  }

  getName(): string {
    return this.full;
  }

  getSimpleName(): string {
    return this.simple;
  }

  override toString(): string {
    return `class ${this.full}`;
  }
}

const classes = new Map<string, Class>();

function getClass(value: Value): Class {
  const simple = classNameOf(value);
  const full = value instanceof JavaObject ? value.fullName : `java.lang.${simple}`;
  const found = classes.get(full) ?? new Class(simple, full);
  classes.set(full, found);
  return found;
}

/** The natural order of two values. */
export function compareTo(a: Value, b: Value): number {
  if (a === null || b === null) wasNull();
  if (typeof a === 'string') return compareStrings(a, b as string);
  if (typeof a !== 'object') return compareNumbers(a as number, b as number);
  const comparable = a as { compareTo?(other: Value): number };
  return (
    comparable.compareTo?.(b) ??
    raise('ClassCastException', `class ${classNameOf(a)} cannot be cast to class Comparable`)
  );
}

export const objectMethods = {
  init: () => new JavaObject(),
  toString: textOf,
  equals: (a: Value, b: Value) => (a instanceof JavaObject ? a.equals(b) : areEqual(a, b)),
  hashCode: hashOf,
  getClass,
};
