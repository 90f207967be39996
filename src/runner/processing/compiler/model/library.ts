// Reads the library's table of signatures, whose notation `library/entry.ts` explains.
import { LIBRARY } from '../../library';
import type { Entry } from '../../library/entry';
import { MISSING_MEMBERS } from '../../library/missingMembers';
import { ClassInfo, CONSTRUCTOR, Members } from './classInfo';
import { arrayOf, BASIC_TYPES, type ClassType, FLOAT, type Type, type TypeVariable } from './types';

const known = new Map<string, ClassInfo>();

class SignatureReader {
  private readonly words: string[];
  private at = 0;

  constructor(
    text: string,
    private variables: TypeVariable[],
  ) {
    this.words = text.match(/\.\.\.|\[\]|-?\d[\w.+-]*|[\w|]+|\S/g) ?? [];
  }

  get isDone(): boolean {
    return this.at >= this.words.length;
  }

  next(): string {
    return this.words[this.at++];
  }

  skip(word: string): boolean {
    const isThere = this.words[this.at] === word;
    if (isThere) this.at++;
    return isThere;
  }

  list<T>(read: () => T, closer: string): T[] {
    const items: T[] = [];
    while (!this.skip(closer)) {
      items.push(read());
      this.skip(',');
    }
    return items;
  }

  typeParameters(): TypeVariable[] {
    const added = this.skip('<') ? this.list(() => newTypeVariable(this.next()), '>') : [];
    this.variables = [...added, ...this.variables];
    return added;
  }

  type(): Type {
    const name = this.next();
    let type = BASIC_TYPES.get(name) ?? this.variables.find((variable) => variable.name === name);
    type ??= libraryType(name, this.skip('<') ? this.list(() => this.type(), '>') : []);
    while (this.skip('[]')) type = arrayOf(type);
    return type;
  }
}

export function newTypeVariable(name: string): TypeVariable {
  return { kind: 'variable', name, bound: libraryType('Object') };
}

function readMember(signature: string, owner: ClassInfo, members: Members): void {
  const reader = new SignatureReader(signature, owner.typeParameters);
  const isStatic = reader.skip('static');
  const isAbstract = reader.skip('abstract');
  const typeParameters = reader.typeParameters();
  const isConstructor = reader.skip(CONSTRUCTOR);
  const type = isConstructor ? owner.type : reader.type();
  const names = isConstructor ? [CONSTRUCTOR] : reader.next().split('|');

  if (!reader.skip('(')) {
    const after = reader.skip('=') ? reader.next() : undefined;
    const given = after && isStatic ? Number(after) : undefined;
    const value = given !== undefined && type === FLOAT ? Math.fround(given) : given;
    for (const name of names) {
      members.fields.set(name, {
        name,
        key: (!isStatic && after) || name,
        owner,
        isStatic,
        type,
        isFinal: isStatic,
        order: 0,
        constant: () => value,
      });
    }
    return;
  }
  let isVarargs = false;
  const readParameters = (): Type[] => {
    const parameter = reader.type();
    isVarargs = reader.skip('...');
    const count = reader.skip('*') ? Number(reader.next()) : 1;
    return new Array<Type>(count).fill(isVarargs ? arrayOf(parameter) : parameter);
  };
  const parameters = reader.list(readParameters, ')').flat();
  const alias = reader.skip('=') ? reader.next() : undefined;
  for (const name of names) {
    const key = alias ?? (isConstructor ? 'init' : name);
    members.add({
      name,
      key,
      owner,
      isStatic,
      isAbstract,
      typeParameters,
      parameters,
      isVarargs,
      returns: type,
    });
  }
}

function readClass(name: string, entry: Entry): ClassInfo {
  const info: ClassInfo = new ClassInfo(name, name, {
    supertypes() {
      const reader = new SignatureReader(entry.is ?? '', info.typeParameters);
      const supertypes: ClassType[] = [];
      for (; !reader.isDone; reader.skip(',')) supertypes.push(reader.type() as ClassType);
      const needsObject = name !== 'Object' && (supertypes[0]?.info.isInterface ?? true);
      return needsObject ? [libraryType('Object'), ...supertypes] : supertypes;
    },
    members() {
      const members = new Members();
      for (const signature of (entry.has ?? '').split(/[;\n]/)) {
        if (signature.trim() !== '') readMember(signature, info, members);
      }
      return members;
    },
  });
  known.set(name, info);
  info.isInterface = info.isAbstract = entry.isInterface ?? false;
  info.isPlainValue = entry.isPlainValue ?? false;
  info.typeParameters = entry.of?.split(', ').map(newTypeVariable) ?? [];
  info.lacks = MISSING_MEMBERS[name]?.split(/\s+/) ?? [];
  return info;
}

export function findLibraryClass(name: string): ClassInfo | undefined {
  return (
    known.get(name) ?? (Object.hasOwn(LIBRARY, name) ? readClass(name, LIBRARY[name]) : undefined)
  );
}

export function libraryType(name: string, args: Type[] = []): ClassType {
  const info = findLibraryClass(name);
  if (!info) throw new Error(`The library's table has no class ${name}.`);
  return { kind: 'class', info, args };
}

export function isLibraryType(type: Type, name: string): boolean {
  return type.kind === 'class' && type.info.key === name;
}

export function librarySubclasses(info: ClassInfo): string[] {
  return Object.keys(LIBRARY).filter((name) => libraryType(name).info.ancestors().has(info));
}
