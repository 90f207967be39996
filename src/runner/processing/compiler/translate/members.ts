// The code of a class's methods, constructors and initialisers.
import { fail } from '../syntax/mistake';
import { type Constant, CONSTRUCTOR, type Field, type Method } from '../model/classInfo';
import type { SourceClass } from '../model/declareClass';
import { FIELD_KINDS, parametersOf } from '../model/declareMembers';
import { methodsNamed, overriddenBy, signatureOf } from '../model/methods';
import { Body, isSketch, type Scope } from '../model/scope';
import { isSubtype } from '../model/subtypes';
import { isReference, nameOf, VOID } from '../model/types';
import type { Node } from '../syntax/node';
import { initialiserKey } from './classes';
import { chooseConstructor, enumConstant } from './creation';
import { initialValue } from './expressions';
import { argumentsOf } from './overloads';
import { functionBlock, substatement } from './statements';
import { lineMark } from './value';

const NEVER_CONSTANT =
  /Invocation|Creation|Initializer|Lambda|Reference|Switch|Assignment|Update|Enum/;
const knownConstants = new WeakMap<Field, Constant | undefined>();

function mayBeConstant(node: Node): boolean {
  return !NEVER_CONSTANT.test(node.kind) && node.children.every(mayBeConstant);
}

/** Java works out a `final` variable's value while compiling if it can, and `case` needs that. */
export function constantOf(field: Field, classScope: Scope): Constant | undefined {
  if (!knownConstants.has(field)) {
    // Set first, in case the field is given in terms of itself.
    knownConstants.set(field, undefined);
    if (field.isFinal && field.initialiser && mayBeConstant(field.initialiser)) {
      const scope = classScope.inner(new Body('method', VOID), field.isStatic);
      knownConstants.set(field, initialValue(field.initialiser, field.type, scope).constant);
    }
  }
  return knownConstants.get(field);
}

export function fieldSlot({ owner, key, isStatic }: Field): string {
  if (isSketch(owner)) return key;
  return `${isStatic ? owner.code : 'this'}.${key}`;
}

function initialiseField(field: Field | undefined, scope: Scope, constants: string[]): string {
  if (!field?.initialiser || field.isStatic !== scope.isStatic) return '';
  const { initialiser, type } = field;
  scope.body.freeTemporaries();
  scope.body.initialising = field;
  const value =
    initialiser.kind === 'EnumConstant'
      ? enumConstant(initialiser, constants.push(fieldSlot(field)) - 1, scope)
      : initialValue(initialiser, type, scope);
  scope.body.initialising = undefined;
  const listed =
    initialiser.kind === 'EnumConstant'
      ? `${field.owner.code}.constants.push(${fieldSlot(field)});`
      : '';
  return `${lineMark(initialiser)}${fieldSlot(field)}=${value.code};${listed}`;
}

/** A function body that gives the static fields, or an object's, their first values in order. */
export function initialiserCode(info: SourceClass, isStatic: boolean, ending = ''): string {
  const scope = info.scope.inner(new Body('constructor', VOID), isStatic);
  const constants: string[] = [];
  const initialise = (node: Node): string =>
    initialiseField(info.members().fields.get(node.get('Definition').text), scope, constants);
  const pieces = info.parts.map((part) => {
    if (FIELD_KINDS.includes(part.kind))
      return part.all('VariableDeclarator').map(initialise).join('');
    if (part.kind === 'EnumConstant') return initialise(part);
    if (part.kind === 'StaticInitializer' && isStatic) return substatement(part.last, scope).code;
    return part.kind === 'Block' && !isStatic ? substatement(part, scope).code : '';
  });
  return scope.body.wrap(pieces.join('') + ending);
}

/** A constructor first calls another of its own class's, or one of its superclass's. */
function constructorStart(
  info: SourceClass,
  call: Node | undefined,
  scope: Scope,
  title: { line: number },
): string {
  const delegates = call?.find('this') !== undefined;
  const type = delegates ? info.type : info.supertypes()[0];
  const fields = delegates ? '' : `this.${initialiserKey(info)}();`;
  if (type.info.key === 'Object' && !call?.get('ArgumentList').last) return fields;
  if (info.isEnum && !delegates) return fields;
  const needsArguments = ({ method }: { method: Method }): boolean =>
    method.parameters.length > Number(method.isVarargs);
  if (!call && !type.info.isLibrary && methodsNamed(type, CONSTRUCTOR).every(needsArguments)) {
    fail(
      title,
      `A ${info.name} must start by calling \`super(...)\`, because ${type.info.name}'s constructor takes arguments.`,
    );
  }
  const chosen = chooseConstructor({
    type,
    args: argumentsOf(call?.get('ArgumentList'), scope),
    node: call ?? title,
    scope,
  });
  return `${lineMark(call ?? title)}${delegates ? 'this' : 'super'}.${chosen.candidate.method.key}(${chosen.args});${fields}`;
}

function checkOverrides(method: Method, node: Node): void {
  const overridden = overriddenBy(method);
  for (const other of overridden) {
    const fits = isReference(method.returns)
      ? isSubtype(method.returns, other.returns)
      : method.returns === other.returns;
    if (!fits)
      fail(
        node,
        `${other.method.owner.name} already has ${signatureOf(other)}, so this one must also be \`${nameOf(other.returns)}\`, or have another name.`,
      );
  }
  const claimsTo = node
    .find('Modifiers')
    ?.all('MarkerAnnotation')
    .some(({ quote }) => quote === '@Override');
  const mayBeUnknownToUs =
    isSketch(method.owner) || method.owner.isMissing(method.name, method.parameters.length);
  if (claimsTo && overridden.length === 0 && !mayBeUnknownToUs)
    fail(node, `\`${method.name}\` is marked @Override, but overrides nothing.`);
}

/** Such as `move$int(step$4){...}`, or nothing for a method with no body. */
export function methodCode(method: Method, info: SourceClass): string {
  const isConstructor = method.name === CONSTRUCTOR;
  const body = isConstructor ? new Body('constructor', VOID) : new Body('method', method.returns);
  const scope = (method.source?.scope ?? info.scope).inner(body);
  if (!method.source)
    return isConstructor
      ? `${method.key}()${body.wrap(`${constructorStart(info, undefined, scope, info)}return this;`)}`
      : '';

  const { node } = method.source;
  const title = node.get('Definition');
  if (!isConstructor) checkOverrides(method, node);
  if (method.isAbstract) return '';
  const names = parametersOf(node, scope).map(
    ({ name, type }) => scope.declare(name, { type, isAssigned: true }).code,
  );
  const statements = node.last.children;
  const call = statements[0]?.kind === 'ExplicitConstructorInvocation' ? statements[0] : undefined;
  const start = isConstructor ? constructorStart(info, call, scope, title) : '';
  const code = functionBlock(statements.slice(call ? 1 : 0), scope, title);
  return `${lineMark(title)}${method.key}(${names})${body.wrap(`${start}${code}${isConstructor ? 'return this;' : ''}`)}`;
}
