import { fail } from '../syntax/mistake';
import type { Node } from '../syntax/node';
import { CONSTRUCTOR, type Field, Members, type Method } from './classInfo';
import type { SourceClass } from './declareClass';
import { libraryType, newTypeVariable } from './library';
import { parameterKey } from './methods';
import { Body, type Scope } from './scope';
import { declaredType, resolveType, TYPE_KINDS } from './typeNames';
import { arrayOf, type Type, type TypeVariable, upperBound, VOID } from './types';

export const FIELD_KINDS = ['FieldDeclaration', 'ConstantDeclaration'];

export function declareTypeParameters(node: Node, scope: Scope): TypeVariable[] {
  return (node.find('TypeParameters')?.children ?? []).map((parameter) => {
    const variable = newTypeVariable(parameter.get('Definition').text);
    scope.types.set(variable.name, variable);
    return variable;
  });
}

export function boundTypeParameters(node: Node, variables: TypeVariable[], scope: Scope): void {
  node.find('TypeParameters')?.children.forEach((parameter, i) => {
    const bound = parameter.find('TypeBound')?.children[1];
    if (bound) variables[i].bound = upperBound(resolveType(bound, scope));
  });
}

/** The `VariableDeclarator`'s first value, if it has one. */
export function initialiserOf(declarator: Node): Node | undefined {
  return declarator.find('AssignOp') && declarator.last;
}

export function parametersOf(
  node: Node,
  scope: Scope,
): { name: Node; type: Type; isSpread: boolean }[] {
  return node.get('FormalParameters').children.map((parameter) => {
    const isSpread = parameter.kind === 'SpreadParameter';
    const name = (isSpread ? parameter.last : parameter).get('Definition');
    return { name, type: arrayOf(declaredType(parameter, scope), Number(isSpread)), isSpread };
  });
}

function addField(
  members: Members,
  owner: SourceClass,
  name: Node,
  details: Pick<Field, 'type' | 'isStatic' | 'isFinal' | 'initialiser'>,
): void {
  if (members.fields.has(name.text))
    fail(name, `There is already a variable called \`${name.text}\` here.`);
  const { program } = owner.scope;
  const field: Field = {
    ...details,
    name: name.text,
    owner,
    key: program.unique(name.text),
    order: program.nextId(),
    constant: () => program.constantOf(field, owner.scope),
  };
  members.fields.set(name.text, field);
}

function declareFields(node: Node, owner: SourceClass, members: Members): void {
  for (const declarator of node.all('VariableDeclarator')) {
    addField(members, owner, declarator.get('Definition'), {
      type: declaredType(node, owner.scope, declarator),
      isStatic: owner.isInterface || node.hasModifier('static'),
      isFinal: owner.isInterface || node.hasModifier('final'),
      initialiser: initialiserOf(declarator),
    });
  }
}

function declareMethod(node: Node, owner: SourceClass): Method {
  const title = node.get('Definition');
  const isConstructor = node.kind === 'ConstructorDeclaration';
  if (isConstructor && (title.text !== owner.name || !owner.scope.parent)) {
    fail(title, `The function \`${title.text}\` needs a type before its name, such as \`void\`.`);
  }
  const isStatic = node.hasModifier('static');
  const scope = owner.scope.inner(new Body('method', VOID), isStatic);
  const typeParameters = declareTypeParameters(node, scope);
  boundTypeParameters(node, typeParameters, scope);
  const declared = parametersOf(node, scope);
  const parameters = declared.map(({ type }) => type);

  const isAbstract = node.last.kind === ';';
  if (isAbstract && !owner.isInterface && !node.hasModifier('abstract')) {
    fail(title, `The function \`${title.text}\` has no body. Take away the \`;\` after its \`)\`.`);
  }
  // What cannot be overridden gets a name that no subclass will use.
  const isOwn = isConstructor || node.hasModifier('private') || !owner.scope.parent;
  return {
    name: isConstructor ? CONSTRUCTOR : title.text,
    key: isOwn ? scope.program.unique(title.text) : `${title.text}$${parameterKey(parameters)}`,
    returns: isConstructor
      ? owner.type
      : arrayOf(resolveType(node.all(...TYPE_KINDS)[0], scope), node.all('Dimension').length),
    isVarargs: declared.at(-1)?.isSpread ?? false,
    owner,
    isStatic,
    isAbstract,
    typeParameters,
    parameters,
    source: { node, scope },
  };
}

/** What Java gives a class unasked. */
function addImplied(owner: SourceClass, members: Members): void {
  const usual = {
    owner,
    typeParameters: [],
    parameters: [],
    isVarargs: false,
    isAbstract: false,
    isStatic: true,
  };
  if (!members.methods.has(CONSTRUCTOR) && !owner.isInterface) {
    members.add({
      ...usual,
      name: CONSTRUCTOR,
      key: owner.scope.program.unique('init'),
      returns: owner.type,
      isStatic: false,
    });
  }
  if (owner.isEnum) {
    members.add({ ...usual, name: 'values', key: 'values', returns: arrayOf(owner.type) });
    members.add({
      ...usual,
      name: 'valueOf',
      key: 'valueOf',
      returns: owner.type,
      parameters: [libraryType('String')],
    });
  }
}

export function declareMembers(owner: SourceClass): Members {
  // The bounds of its type parameters are read with these.
  owner.supertypes();
  const members = new Members();
  const signatures = new Set<string>();
  for (const part of owner.parts) {
    if (FIELD_KINDS.includes(part.kind)) {
      declareFields(part, owner, members);
    } else if (part.kind === 'EnumConstant') {
      addField(members, owner, part.get('Definition'), {
        type: owner.type,
        isStatic: true,
        isFinal: true,
        initialiser: part,
      });
    } else if (part.kind === 'MethodDeclaration' || part.kind === 'ConstructorDeclaration') {
      const method = declareMethod(part, owner);
      const signature = `${method.name}(${parameterKey(method.parameters)})`;
      if (signatures.has(signature))
        fail(
          part,
          `There is already a function \`${part.get('Definition').text}\` with these parameters.`,
        );
      signatures.add(signature);
      members.add(method);
    }
  }
  addImplied(owner, members);
  return members;
}
