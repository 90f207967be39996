import { fail } from '../syntax/mistake';
import { type ClassInfo, CONSTRUCTOR, type Method } from '../model/classInfo';
import { SourceClass } from '../model/declareClass';
import { abstractMethods, overriddenBy, signatureOf } from '../model/methods';
import { isSketch } from '../model/scope';
import { fieldSlot, initialiserCode, methodCode } from './members';
import { defaultOf, lineMark, quoted } from './value';

/** The method that gives a new object's fields their first values. */
export function initialiserKey(info: ClassInfo): string {
  return `fields$${info.key}`;
}

export function methodsOf(info: ClassInfo): Method[] {
  return [...info.members().methods.values()].flat();
}

function defaults(info: ClassInfo, isStatic: boolean): string {
  const fields = [...info.members().fields.values()].filter((field) => field.isStatic === isStatic);
  return fields.map((field) => `${fieldSlot(field)}=${defaultOf(field.type)};`).join('');
}

/** An overriding method also answers to the keys of those it overrides, which may differ. */
function aliases(info: ClassInfo): Record<string, string> {
  // An inherited method can be what keeps the promise of an interface that this class takes on.
  const hasInterfaces = info.supertypes().length > 1;
  const owners = [...info.ancestors().keys()].filter(
    (owner) => owner === info || (hasInterfaces && !owner.isLibrary && !owner.isInterface),
  );
  const overriding = owners
    .reverse()
    .flatMap(methodsOf)
    .filter((method) => method.name !== CONSTRUCTOR && !method.isStatic && !method.isAbstract);
  const pairs = overriding.flatMap((method) =>
    overriddenBy(method, info).map((other) => [other.method.key, method.key]),
  );
  return Object.fromEntries(pairs.filter(([alias, key]) => alias !== key));
}

/** Such as `Pong$Ball`: in Processing, every class is inside the sketch's own. */
function fullName({ scope, isPlainJava }: SourceClass): string {
  const around = scope
    .chain()
    .filter(({ opensClass, owner }) => opensClass && !(isPlainJava && isSketch(owner)));
  return around
    .map(({ owner }) => owner.name)
    .reverse()
    .join('$');
}

function classCode(info: SourceClass, isAnonymous: boolean): string {
  const [promised] = info.isAbstract ? [] : abstractMethods(info.type);
  if (promised) fail(info, `The class ${info.name} must have a function ${signatureOf(promised)}.`);

  const [superclass, ...interfaces] = info.supertypes().map((type) => type.info);
  const methods = methodsOf(info)
    .filter(({ name }) => !isAnonymous || name !== CONSTRUCTOR)
    .map((method) => {
      const code = methodCode(method, info);
      return method.isStatic && code ? `static ${code}` : code;
    });
  const blank = `constructor(){super();${defaults(info, false)}}`;
  const fields = initialiserKey(info) + '()' + initialiserCode(info, false, 'return this;');
  const prepare = `static prepare()${initialiserCode(info, true)}`;
  const details = [
    quoted(fullName(info)),
    JSON.stringify([...info.ancestors().keys()].map(({ key }) => `is$${key}`)),
    `[${interfaces.map(({ code }) => code)}]`,
    JSON.stringify(aliases(info)),
  ];
  const base = superclass.key === 'Object' ? 'JavaObject' : superclass.code;
  return `${lineMark(info)}class ${info.code} extends ${base}{${blank}${fields}${prepare}${methods.join('')}}finishClass(${info.code},${details});${defaults(info, true)}`;
}

/** A class and all those inside it. JavaScript needs each to come after those that it builds on. */
export function classesCode(outermost: SourceClass, isAnonymous = false): string {
  const waiting = new Set<ClassInfo>([outermost]);
  for (const info of waiting) for (const nested of info.classes.values()) waiting.add(nested);
  const write = (info: ClassInfo): string => {
    if (!waiting.delete(info) || !(info instanceof SourceClass) || isSketch(info)) return '';
    const bases = info.supertypes().map((type) => write(type.info));
    return bases.join('') + classCode(info, isAnonymous && info === outermost);
  };
  return [...waiting].map(write).join('');
}
