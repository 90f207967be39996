import { once } from 'es-toolkit';
import type { Node } from '../syntax/node';
import type { Scope } from './scope';
import { bindingsOf, type ClassType, substitute, type Type, type TypeVariable } from './types';

export type Constant = number | string | boolean;

interface Member {
  name: string;
  owner: ClassInfo;
  isStatic: boolean;
  /** Its name in JavaScript. */
  key: string;
}

export interface Field extends Member {
  type: Type;
  isFinal: boolean;
  /** Its place among all the declarations. */
  order: number;
  initialiser?: Node;
  /** Its value, if that can be known before the sketch runs. */
  constant(): Constant | undefined;
}

export interface Method extends Member {
  typeParameters: TypeVariable[];
  parameters: Type[];
  returns: Type;
  isVarargs: boolean;
  isAbstract: boolean;
  /** For one that the student wrote. */
  source?: { node: Node; scope: Scope };
}

/** Constructors are kept among the methods, under a name that no method can have. */
export const CONSTRUCTOR = 'new';

export class Members {
  readonly fields = new Map<string, Field>();
  readonly methods = new Map<string, Method[]>();

  add(method: Method): void {
    const overloads = this.methods.get(method.name) ?? [];
    overloads.push(method);
    this.methods.set(method.name, overloads);
  }
}

/** Classes refer to each other in any order, so their parts are worked out when first asked for. */
export interface ClassReader {
  /** The superclass first, which for an interface is `Object`. */
  supertypes(): ClassType[];
  members(): Members;
}

/** A class, interface or enum: the student's or the library's. */
export class ClassInfo {
  isInterface = false;
  isAbstract = false;
  isEnum = false;
  typeParameters: TypeVariable[] = [];
  readonly classes = new Map<string, ClassInfo>();
  /** Where its members' names are looked up. A library class has none. */
  scope?: Scope;
  /** The class whose object each of its own objects belongs to, for an inner class. */
  outer?: ClassInfo;
  /** What the real class has and ours lacks, as `library/missingMembers.ts` writes it. */
  lacks: readonly string[] = [];
  /** Its values may be JavaScript strings or numbers, so its methods take them as an argument. */
  isPlainValue = false;

  readonly supertypes: () => ClassType[];
  readonly members: () => Members;

  constructor(
    readonly name: string,
    readonly key: string,
    reader: ClassReader,
  ) {
    this.supertypes = once(reader.supertypes);
    this.members = once(reader.members);
  }

  get type(): ClassType {
    return { kind: 'class', info: this, args: this.typeParameters };
  }

  get rawType(): ClassType {
    return { kind: 'class', info: this, args: [] };
  }

  get isLibrary(): boolean {
    return this.scope === undefined;
  }

  /** Its name in the translated code. */
  get code(): string {
    return this.isLibrary ? `$.${this.key}` : this.key;
  }

  /** Itself, its superclasses and then its interfaces, each with its type arguments. */
  readonly ancestors = once((): Map<ClassInfo, ClassType> => {
    const ancestors = new Map<ClassInfo, ClassType>([[this, this.type]]);
    for (const supertype of this.supertypes()) {
      const bindings = bindingsOf(supertype);
      for (const [info, type] of supertype.info.ancestors()) {
        if (!ancestors.has(info)) ancestors.set(info, substitute(type, bindings) as ClassType);
      }
    }
    return ancestors;
  });

  findField(name: string): Field | undefined {
    for (const info of this.ancestors().keys()) {
      const field = info.members().fields.get(name);
      if (field) return field;
    }
    return undefined;
  }

  /** Whether the real class has a member of this name, or a form of it with so many parameters, that we lack. */
  isMissing(name: string, parameters?: number): boolean {
    const isMeant = (lacked: string): boolean =>
      lacked === name ||
      lacked === `${name}/${parameters}` ||
      (lacked.endsWith('*') && name.startsWith(lacked.slice(0, -1)));
    return [...this.ancestors().keys()].some((info) => info.lacks.some(isMeant));
  }
}
