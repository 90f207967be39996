// `new`. A JavaScript constructor gives the fields their defaults, and Java's is a method after it.
import { fail, lack, type Located } from '../syntax/mistake';
import { type ClassInfo, CONSTRUCTOR } from '../model/classInfo';
import { declareAnonymous } from '../model/declareClass';
import { type Candidate, methodsNamed } from '../model/methods';
import { isSketch, type Scope } from '../model/scope';
import { upperBound, type ClassType, nameOf, type Type } from '../model/types';
import { findMemberClass, resolveType, TYPE_KINDS } from '../model/typeNames';
import type { Node } from '../syntax/node';
import { classesCode, initialiserKey } from './classes';
import { expression } from './expressions';
import { type Argument, argumentsOf, type Call, resolveCall } from './overloads';
import { enclosingObject, outerKey, staticHome } from './receivers';
import { notNull, quoted, type Value } from './value';

interface Creation {
  type: ClassType;
  args: Argument[];
  node: Node;
  scope: Scope;
  expected?: Type;
  /** Written `new ArrayList<>()`. */
  isDiamond?: boolean;
  /** Written `car.new Wheel()`. */
  outer?: string;
  /** More fields to set before the constructor runs. */
  presets?: string[];
}

export function chooseConstructor({
  type,
  args,
  node,
  scope,
  expected,
  isDiamond,
}: Omit<Creation, 'node'> & { node: Located }): Call {
  const { info } = type;
  const opened = (candidate: Candidate): Candidate => ({
    ...candidate,
    method: { ...candidate.method, typeParameters: info.typeParameters },
  });
  const candidates = isDiamond
    ? methodsNamed(info.type, CONSTRUCTOR).map(opened)
    : methodsNamed(type, CONSTRUCTOR);
  if (candidates.length === 0) lack(node, `Making a new \`${info.name}\``);
  return resolveCall(candidates, args, scope, node, expected);
}

/** An object of an inner class is told which object it belongs to before anything else. */
function blankObject(
  info: ClassInfo,
  classCode: string,
  { scope, node, outer, presets = [] }: Creation,
): string {
  const fields = [...presets];
  for (const ancestor of info.ancestors().keys()) {
    const wanted = ancestor.outer;
    if (!wanted || isSketch(wanted)) continue;
    const object =
      outer ?? enclosingObject(scope, (around) => around.ancestors().has(wanted))?.code;
    if (!object) fail(node, `A ${ancestor.name} can only be made inside a ${wanted.name}.`);
    fields.push(`${outerKey(ancestor)}:${object}`);
  }
  const object = `new(${classCode})()`;
  return fields.length > 0 ? `Object.assign(${object},{${fields}})` : object;
}

function anonymousObject(body: Node, creation: Creation): Value {
  const { type, scope, expected, isDiamond, args, node } = creation;
  if (type.info.isInterface && args.length > 0) fail(node, 'An interface takes no arguments.');
  const call = type.info.isInterface ? undefined : chooseConstructor(creation);
  const implied = expected?.kind === 'class' && expected.info === type.info ? expected : type;
  const info = declareAnonymous(
    body,
    isDiamond ? ((call?.returns as ClassType) ?? implied) : type,
    scope,
  );
  const object = blankObject(
    info,
    `(()=>{${classesCode(info, true)}return ready(${info.code})})()`,
    creation,
  );
  const start = call ? `.${call.candidate.method.key}(${call.args})` : '';
  return { type: info.type, code: `${object}${start}.${initialiserKey(info)}()` };
}

export function create(creation: Creation): Value {
  const { type, node, scope } = creation;
  const { info } = type;
  const body = node.find('ClassBody');
  if (body) return anonymousObject(body, creation);
  if (info.isAbstract && node.kind !== 'EnumConstant')
    fail(node, `\`new\` cannot make a ${info.name}, which is abstract, an interface or an enum.`);
  if (isSketch(info)) lack(node, 'A second copy of the sketch');
  const call = chooseConstructor(creation);
  const object = info.isPlainValue
    ? info.code
    : blankObject(info, staticHome(info, scope), creation);
  return {
    type: creation.isDiamond ? call.returns : type,
    code: `${object}.${call.candidate.method.key}(${call.args})`,
  };
}

export function objectCreation(node: Node, scope: Scope, expected?: Type): Value {
  const [typeNode] = node.all(...TYPE_KINDS);
  const [before] = node.children;
  const holder = before.kind === 'new' ? undefined : expression(before, scope);
  const holderType = holder && upperBound(holder.type);
  const type =
    (holderType?.kind === 'class' && findMemberClass(holderType.info, typeNode.text)?.rawType) ||
    resolveType(typeNode, scope);
  if (type.kind !== 'class') fail(node, `\`new\` cannot make a ${nameOf(type)}.`);
  const isDiamond = typeNode.kind === 'GenericType' && type.args.length === 0;
  const args = argumentsOf(node.get('ArgumentList'), scope);
  return create({
    type,
    args,
    node,
    scope,
    expected,
    isDiamond,
    outer: holder && notNull(holder, before),
  });
}

export function enumConstant(node: Node, ordinal: number, scope: Scope): Value {
  const presets = [`title:${quoted(node.get('Definition').text)}`, `place:${ordinal}`];
  return create({
    type: scope.owner.type,
    args: argumentsOf(node.find('ArgumentList'), scope),
    node,
    scope,
    presets,
  });
}
