// What a name stands for: a variable, a field, a class or a package.
import { fail, lack } from '../syntax/mistake';
import type { ClassInfo, Field } from '../model/classInfo';
import { findLibraryClass } from '../model/library';
import { memberNames, methodsNamed } from '../model/methods';
import { isSketch, type Local, type Scope } from '../model/scope';
import { asAncestor } from '../model/subtypes';
import { findMemberClass, findType, isPackageRoot, lackIfRealClass } from '../model/typeNames';
import { bindingsOf, describe, INT, nameOf, substitute, upperBound } from '../model/types';
import type { Node } from '../syntax/node';
import { expression } from './expressions';
import { isGlobal, staticHome, thisOf } from './receivers';
import { constantValue, mismatch, notNull, type Value } from './value';

/** A place that holds a value. */
export interface Variable extends Value {
  local?: Local;
  field?: Field;
  /** Code for the object whose field it is. */
  holder?: string;
}

export type Meaning = { variable: Variable } | { info: ClassInfo } | { isPackage: true };

export function suggestion(name: string, known: Iterable<string>): string {
  const meant = [...known].find(
    (other) => other !== name && other.toLowerCase() === name.toLowerCase(),
  );
  return meant ? ` Did you mean \`${meant}\`?` : '';
}

function fieldOf(field: Field, scope: Scope, object: () => Value): Variable {
  const { owner, key } = field;
  const constant = field.constant();
  if (constant !== undefined) return { ...constantValue(field.type, constant), field };
  if (field.isStatic)
    return {
      type: field.type,
      field,
      code: isSketch(owner) ? key : `${staticHome(owner, scope)}.${key}`,
    };

  const { type: holderType, code: holder } = object();
  if (isGlobal(owner))
    return { type: field.type, field, code: owner.isLibrary ? `variables.${key}` : key };
  const seenAs = asAncestor(holderType, owner) ?? owner.rawType;
  return {
    type: substitute(field.type, bindingsOf(seenAs)),
    field,
    holder,
    code: `${holder}.${key}`,
  };
}

/** The classes that `import static` may take this name from. One that we lack is undefined. */
export function staticImports(name: string, scope: Scope): (ClassInfo | undefined)[] {
  return scope.program.imports.flatMap(({ path, isStatic }) => {
    const [className, member] = path.split('.').slice(-2);
    if (!isStatic || (member !== '*' && member !== name)) return [];
    const type = findType(className, scope);
    return [type?.kind === 'class' ? type.info : undefined];
  });
}

export function mayBeImported(name: string, scope: Scope): boolean {
  return staticImports(name, scope).some((info) => info?.isMissing(name) ?? true);
}

function findVariable(node: Node, from: Scope): Variable | undefined {
  for (const scope of from.chain()) {
    const local = scope.locals.get(node.text);
    if (local) {
      const value =
        local.constant === undefined ? local : constantValue(local.type, local.constant);
      return { type: value.type, code: value.code, constant: value.constant, local };
    }
    const field = scope.opensClass ? scope.owner.findField(node.text) : undefined;
    if (!field) continue;
    const { initialising } = from.body;
    if (
      field.owner === initialising?.owner &&
      field.isStatic === initialising.isStatic &&
      field.order >= initialising.order
    ) {
      fail(node, `\`${field.name}\` is used here before it is declared.`);
    }
    return fieldOf(field, from, () => thisOf(scope.owner, from, node, field.owner.isLibrary));
  }
  const imported = staticImports(node.text, from)
    .map((info) => info?.findField(node.text))
    .find(Boolean);
  return imported?.isStatic ? fieldOf(imported, from, () => expression(node, from)) : undefined;
}

function noSuchVariable(node: Node, from: Scope, isBeforeDot: boolean): never {
  const name = node.text;
  const scopes = from.chain();
  if (scopes.some((scope) => scope.owner.isMissing(name)) || mayBeImported(name, from))
    lack(node, `\`${name}\``);
  const known = scopes.flatMap((scope) => [
    ...scope.locals.keys(),
    ...(scope.opensClass ? memberNames(scope.owner, 'fields') : []),
  ]);
  const hint = suggestion(name, known);
  if (isBeforeDot) lackIfRealClass(node, from);
  return fail(node, `There is no variable called \`${name}\`.${hint}`);
}

function noSuchField(name: Node, object: Value): never {
  const type = upperBound(object.type);
  let hint = type.kind === 'array' ? ' An array has a `length`.' : '';
  if (type.kind === 'class') {
    const method = [name.text, name.text === 'length' ? 'size' : ''].find(
      (other) => methodsNamed(type, other).length > 0,
    );
    if (!method && type.info.isMissing(name.text)) lack(name, `\`${type.info.name}.${name.text}\``);
    hint = method
      ? ` Did you mean \`${method}()\`?`
      : suggestion(name.text, memberNames(type.info, 'fields'));
  }
  return mismatch(
    name,
    [type],
    `There is no variable called \`${name.text}\` in ${describe(type)}.${hint}`,
  );
}

function memberOfValue(object: Value, node: Node, scope: Scope): Variable {
  const type = upperBound(object.type);
  const code = notNull(object, node.children[0]);
  if (type.kind === 'array' && node.last.text === 'length')
    return { type: INT, code: `${code}.length` };
  const field = type.kind === 'class' ? type.info.findField(node.last.text) : undefined;
  return field ? fieldOf(field, scope, () => ({ type, code })) : noSuchField(node.last, object);
}

function memberOfClass(info: ClassInfo, name: Node, scope: Scope): Meaning {
  if (name.kind === 'this') return { variable: thisOf(info, scope, name) };
  const field = info.findField(name.text);
  const needsObject = (): never =>
    fail(
      name,
      `\`${name.text}\` belongs to each ${info.name}, not to the class. Use an object's name before the dot.`,
    );
  if (field) return { variable: fieldOf(field, scope, needsObject) };
  const nested = findMemberClass(info, name.text);
  return nested ? { info: nested } : noSuchField(name, { type: info.rawType, code: '' });
}

function meaningOfAccess(node: Node, scope: Scope): Meaning {
  const [before] = node.children;
  const name = node.last;
  if (node.children.length > 2) lack(node, `\`${node.quote}\``);
  if (before.kind === 'super') {
    const object = {
      type: scope.owner.supertypes()[0],
      code: thisOf(scope.owner, scope, before).code,
    };
    return { variable: memberOfValue(object, node, scope) };
  }
  const left = meaningOf(before, scope);
  if ('info' in left) return memberOfClass(left.info, name, scope);
  if ('variable' in left)
    return { variable: memberOfValue(readable(left.variable, before), node, scope) };
  if (!/^[A-Z]/.test(name.text)) return left;
  return { info: findLibraryClass(name.text) ?? lack(node, `The class \`${node.quote}\``) };
}

/** Only before a dot can a name be that of a class or a package. */
export function meaningOf(node: Node, scope: Scope, isBeforeDot = true): Meaning {
  if (node.kind === 'FieldAccess' || node.kind === 'ScopedTypeName')
    return meaningOfAccess(node, scope);
  if (node.kind !== 'Identifier' && node.kind !== 'TypeName')
    return { variable: expression(node, scope) };
  const variable = findVariable(node, scope);
  if (variable) return { variable };
  const type = findType(node.text, scope);
  if (type?.kind === 'class') return { info: type.info };
  return isBeforeDot && isPackageRoot(node.text, scope)
    ? { isPackage: true }
    : noSuchVariable(node, scope, isBeforeDot);
}

export function variableNamed(node: Node, scope: Scope): Variable {
  const meaning = meaningOf(node, scope, false);
  if ('variable' in meaning) return meaning.variable;
  const why = 'info' in meaning ? ` \`${nameOf(meaning.info.rawType)}\` is a class.` : '';
  return fail(node, `There is no variable called \`${node.quote}\`.${why}`);
}

export function readable(variable: Variable, node: Node): Value {
  if (variable.local?.isAssigned === false)
    fail(node, `The variable \`${node.quote}\` may not have been given a value yet.`);
  return { type: variable.type, code: variable.code, constant: variable.constant };
}
