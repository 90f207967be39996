// Learns what classes a sketch has, and what is in them, before any of its code is translated.
import { fail, lack } from '../syntax/mistake';
import type { Node } from '../syntax/node';
import { ClassInfo } from './classInfo';
import { declareMembers, declareTypeParameters, boundTypeParameters } from './declareMembers';
import { libraryType } from './library';
import { Body, isSketch, type Program, Scope } from './scope';
import { resolveType, unfinished } from './typeNames';
import { type ClassType, nameOf, VOID } from './types';

export const CLASS_KINDS = [
  'ClassDeclaration',
  'InterfaceDeclaration',
  'EnumDeclaration',
  'RecordDeclaration',
  'AnnotationTypeDeclaration',
];

/** A class that the student wrote. */
export class SourceClass extends ClassInfo {
  declare scope: Scope;
  /** It is in a `.java` tab, and so is not inside the sketch's class. */
  isPlainJava = false;

  constructor(
    name: string,
    program: Program,
    readonly line: number,
    /** Its members, in the order that they were written. */
    readonly parts: Node[],
    supertypes: (info: SourceClass) => ClassType[],
    around?: Scope,
  ) {
    super(name, program.unique(name), {
      supertypes: () => supertypes(this),
      members: () => declareMembers(this),
    });
    this.scope = new Scope(program, this, new Body('method', VOID), false, around);
    program.classes.push(this);
  }
}

function declareNested(info: SourceClass): SourceClass {
  for (const part of info.parts.filter(({ kind }) => CLASS_KINDS.includes(kind))) {
    const nested = declareClass(part, info.scope);
    if (info.classes.has(nested.name))
      fail(part, `There is already a class called \`${nested.name}\`.`);
    info.classes.set(nested.name, nested);
  }
  return info;
}

function readSupertype(node: Node, info: SourceClass, wantsInterface: boolean): ClassType {
  const type = resolveType(node, info.scope);
  if (type.kind !== 'class' || type.info.isInterface !== wantsInterface) {
    fail(
      node,
      wantsInterface
        ? `\`${nameOf(type)}\` is not an interface. To build on a class, use \`extends\`.`
        : `\`${nameOf(type)}\` is not a class. For an interface, use \`implements\`.`,
    );
  }
  if (unfinished.has(type.info)) fail(node, `\`${info.name}\` cannot be its own ancestor.`);
  return checkExtendable(type, node);
}

function checkExtendable(type: ClassType, node: Node): ClassType {
  const { info } = type;
  // Following the chain now finds any circle in it.
  info.supertypes();
  if (info.isEnum || (info.isPlainValue && !info.isInterface && info.key !== 'Object'))
    fail(node, `\`${info.name}\` cannot be extended.`);
  if (info.ancestors().has(libraryType('PApplet').info))
    lack(node, 'A second window (another PApplet)');
  return type;
}

function readSupertypes(node: Node, info: SourceClass): ClassType[] {
  unfinished.add(info);
  const extended = node.find('Superclass')?.last;
  const implemented =
    (node.find('SuperInterfaces') ?? node.find('ExtendsInterfaces'))?.last.children ?? [];
  const usual = info.isEnum ? libraryType('Enum', [info.type]) : libraryType('Object');
  const supertypes = [
    extended ? readSupertype(extended, info, false) : usual,
    ...implemented.map((name) => readSupertype(name, info, true)),
  ];
  boundTypeParameters(node, info.typeParameters, info.scope);
  unfinished.delete(info);
  return supertypes;
}

export function declareClass(node: Node, around: Scope): SourceClass {
  if (node.kind === 'RecordDeclaration') lack(node, 'A `record`');
  if (node.kind === 'AnnotationTypeDeclaration') lack(node, 'Declaring an annotation');
  const parts = node.last.children.flatMap((part) =>
    part.kind === 'EnumBodyDeclarations' ? part.children : [part],
  );
  const name = node.get('Definition');
  const info = new SourceClass(
    name.text,
    around.program,
    name.line,
    parts,
    (self) => readSupertypes(node, self),
    around,
  );
  info.isPlainJava = node.token.isPlainJava;
  info.isInterface = node.kind === 'InterfaceDeclaration';
  info.isEnum = node.kind === 'EnumDeclaration';
  info.isAbstract = info.isInterface || info.isEnum || node.hasModifier('abstract');
  info.typeParameters = declareTypeParameters(node, info.scope);
  const isStatic =
    node.kind !== 'ClassDeclaration' ||
    node.hasModifier('static') ||
    around.isStatic ||
    (node.token.isPlainJava && isSketch(around.owner)) ||
    around.owner.isInterface;
  if (!isStatic) info.outer = around.owner;
  return declareNested(info);
}

/** The class made by `new Base() { ... }`, or by an enum's constant with a body. */
export function declareAnonymous(body: Node, base: ClassType, around: Scope): SourceClass {
  if (base.info !== around.owner) checkExtendable(base, body);
  const supertypes = base.info.isInterface ? [libraryType('Object'), base] : [base];
  const info = new SourceClass(
    base.info.name,
    around.program,
    body.line,
    body.children,
    () => supertypes,
    around,
  );
  if (!around.isStatic) info.outer = around.owner;
  return declareNested(info);
}

export function declareSketch(name: string, parts: Node[], program: Program): SourceClass {
  return declareNested(new SourceClass(name, program, 1, parts, () => [libraryType('PApplet')]));
}
