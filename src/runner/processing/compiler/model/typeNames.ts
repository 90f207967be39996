// From the name of a type in the code to the type.
import { IMPLIED_IMPORTS, mayImport } from '../../library/missingClasses';
import { fail, lack } from '../syntax/mistake';
import type { Node } from '../syntax/node';
import type { ClassInfo } from './classInfo';
import { findLibraryClass, libraryType } from './library';
import type { Scope } from './scope';
import { arrayOf, BASIC_TYPES, nameOf, type Type, VOID } from './types';
import { boxed } from './subtypes';

export const TYPE_KINDS = [
  'PrimitiveType',
  'void',
  'TypeName',
  'ScopedTypeName',
  'GenericType',
  'ArrayType',
];
const PACKAGE_ROOTS = new Set(['java', 'javax', 'processing', 'ddf', 'org', 'com']);

/** Classes whose `extends` is being read, and whose ancestors are not yet known. */
export const unfinished = new WeakSet<ClassInfo>();

export function findMemberClass(info: ClassInfo, name: string): ClassInfo | undefined {
  const own = info.classes.get(name);
  if (own || unfinished.has(info)) return own;
  for (const supertype of info.supertypes()) {
    const inherited = supertype.info.isLibrary ? undefined : findMemberClass(supertype.info, name);
    if (inherited) return inherited;
  }
  // `Map.Entry` is the library's one nested class.
  return info.isLibrary && name === 'Entry' ? findLibraryClass(name) : undefined;
}

export function findType(name: string, from: Scope): Type | undefined {
  for (const scope of from.chain()) {
    const type =
      scope.types.get(name) ??
      (scope.opensClass ? findMemberClass(scope.owner, name)?.rawType : undefined);
    if (type) return type;
    if (!scope.parent && name === scope.owner.name && !findLibraryClass(name) && name !== 'color')
      return scope.owner.rawType;
  }
  return BASIC_TYPES.get(name) ?? findLibraryClass(name)?.rawType;
}

/** Whether a name that means nothing else starts the name of a package, as `java` does. */
export function isPackageRoot(name: string, { program }: Scope): boolean {
  return PACKAGE_ROOTS.has(name) || program.imports.some(({ path }) => path.startsWith(`${name}.`));
}

/** Stops with our own gap, if a name that we do not know could be a class that Processing does. */
export function lackIfRealClass(node: Node, { program }: Scope): void {
  const title = `The class \`${node.text}\``;
  if (IMPLIED_IMPORTS.some((path) => mayImport(path, node.text))) lack(node, title);
  const sources = program.imports.filter(({ path }) => mayImport(path, node.text));
  if (sources.length > 0)
    lack(node, `${title}, from ${sources.map(({ path }) => `\`${path}\``).join(' or ')},`);
}

function namedType(node: Node, scope: Scope): Type {
  const { text } = node;
  const type = findType(text, scope);
  if (type) return type;
  lackIfRealClass(node, scope);
  const meant = [text.toLowerCase(), text[0].toUpperCase() + text.slice(1)].find((name) =>
    findType(name, scope),
  );
  return fail(
    node,
    `There is no class or type called \`${text}\`.${meant ? ` Did you mean \`${meant}\`?` : ''}`,
  );
}

function scopedType(node: Node, scope: Scope): Type {
  const name = node.last.text;
  if (isPackageRoot(node.text, scope) && !findType(node.text, scope)) {
    return findLibraryClass(name)?.rawType ?? lack(node, `The class \`${node.quote}\``);
  }
  const outer = resolveType(node.children[0], scope);
  const info = outer.kind === 'class' ? findMemberClass(outer.info, name) : undefined;
  if (!info && outer.kind === 'class' && outer.info.isLibrary)
    lack(node, `The class \`${node.quote}\``);
  return info?.rawType ?? fail(node, `\`${nameOf(outer)}\` has no class called \`${name}\`.`);
}

function typeArgument(node: Node, scope: Scope): Type {
  if (node.kind === 'Wildcard')
    return node.last ? resolveType(node.last, scope) : libraryType('Object');
  const type = valueType(node, scope);
  if (type.kind === 'primitive')
    fail(node, `\`${node.text}\` cannot go between < and >. Use \`${nameOf(boxed(type))}\`.`);
  return type;
}

function genericType(node: Node, scope: Scope): Type {
  const type = resolveType(node.children[0], scope);
  const args = node.last.children.map((arg) => typeArgument(arg, scope));
  const wanted = type.kind === 'class' ? type.info.typeParameters.length : 0;
  if (type.kind !== 'class' || (args.length > 0 && args.length !== wanted)) {
    fail(node, `\`${nameOf(type)}\` takes ${wanted} types between < and >, not ${args.length}.`);
  }
  return { ...type, args };
}

export function resolveType(node: Node, scope: Scope): Type {
  if (node.kind === 'ArrayType')
    return arrayOf(valueType(node.children[0], scope), node.all('Dimension').length);
  if (node.kind === 'GenericType') return genericType(node, scope);
  if (node.kind === 'ScopedTypeName') return scopedType(node, scope);
  if (node.kind === 'AnnotatedType') return resolveType(node.last, scope);
  return namedType(node, scope);
}

export function valueType(node: Node, scope: Scope): Type {
  const type = resolveType(node, scope);
  return type === VOID ? fail(node, 'Only a function can be `void`.') : type;
}

/** The type of a declaration's variable, with any brackets that follow its name: `int cells[]`. */
export function declaredType(declaration: Node, scope: Scope, declarator = declaration): Type {
  const type = valueType(declaration.all(...TYPE_KINDS)[0], scope);
  return arrayOf(type, declarator.all('Dimension').length);
}
