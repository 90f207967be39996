import { type ClassInfo, CONSTRUCTOR, type Method } from './classInfo';
import { bindingsOf, type ClassType, erasure, nameOf, substitute, type Type } from './types';

/** A method as seen through some type, whose arguments are filled in. */
export interface Candidate {
  method: Method;
  through: ClassInfo;
  parameters: Type[];
  returns: Type;
}

export function parameterKey(parameters: readonly Type[]): string {
  return parameters.map(erasure).join('$');
}

export function signatureOf({ method, parameters }: Candidate): string {
  const name = method.name === CONSTRUCTOR ? method.owner.name : method.name;
  return `${name}(${parameters.map(nameOf).join(', ')})`;
}

/** Every method of this name that the type has, the overridden ones too, nearest first. */
export function allMethods(type: ClassType, name: string): Candidate[] {
  const found: Candidate[] = [];
  for (const [info, ancestor] of type.info.ancestors()) {
    const methods = info.members().methods.get(name);
    if (methods) {
      const bindings = bindingsOf(substitute(ancestor, bindingsOf(type)) as ClassType);
      for (const method of methods) {
        const parameters = method.parameters.map((parameter) => substitute(parameter, bindings));
        found.push({
          method,
          through: type.info,
          parameters,
          returns: substitute(method.returns, bindings),
        });
      }
    }
    if (name === CONSTRUCTOR) break;
  }
  return found;
}

/** The methods of this name that a call could mean. */
export function methodsNamed(type: ClassType, name: string): Candidate[] {
  const nearest = new Map<string, Candidate>();
  for (const candidate of allMethods(type, name)) {
    const key = parameterKey(candidate.parameters);
    const earlier = nearest.get(key)?.method;
    const { method } = candidate;
    // An interface's default method fills the place of another interface's abstract one.
    const fillsIn =
      earlier?.isAbstract &&
      earlier.owner.isInterface &&
      !method.isAbstract &&
      method.owner.ancestors().has(earlier.owner);
    if (!earlier || fillsIn) nearest.set(key, candidate);
  }
  return [...nearest.values()];
}

/** The methods whose place this one takes, in its own class or in an `heir` of it. */
export function overriddenBy(method: Method, heir = method.owner): Candidate[] {
  const key = parameterKey(method.parameters);
  return allMethods(heir.type, method.name).filter(
    (other) =>
      !other.method.owner.ancestors().has(method.owner) &&
      !other.method.source?.node.hasModifier('private') &&
      (parameterKey(other.parameters) === key || parameterKey(other.method.parameters) === key),
  );
}

/** The methods that the type promises and gives no body for. */
export function abstractMethods(type: ClassType): Candidate[] {
  const names = new Set<string>();
  for (const info of type.info.ancestors().keys()) {
    if (!info.isAbstract) continue;
    for (const [name, overloads] of info.members().methods) {
      if (overloads.some((method) => method.isAbstract)) names.add(name);
    }
  }
  return [...names]
    .flatMap((name) => methodsNamed(type, name))
    .filter(({ method }) => method.isAbstract);
}

/** The one method that a lambda of this type stands for. */
export function functionOf(type: Type): Candidate | undefined {
  const promised = type.kind === 'class' && type.info.isInterface ? abstractMethods(type) : [];
  return promised.length === 1 ? promised[0] : undefined;
}

export function memberNames(info: ClassInfo, sort: 'fields' | 'methods'): string[] {
  return [...info.ancestors().keys()].flatMap((ancestor) => [...ancestor.members()[sort].keys()]);
}
