import { failSyntax } from '../syntax/mistake';
import { libraryType } from '../model/library';
import type { Scope } from '../model/scope';
import { commonSupertype, isSubtype } from '../model/subtypes';
import { declaredType, resolveType, TYPE_KINDS } from '../model/typeNames';
import { type ClassType, describe, type Type, upperBound } from '../model/types';
import type { Node } from '../syntax/node';
import { callOnValue } from './calls';
import { classTest } from './conversions';
import { expression, initialValue } from './expressions';
import { type Step, substatement } from './statements';
import { mismatch, notNull } from './value';

function throwable(given: Type, node: Node): ClassType {
  const type = upperBound(given);
  if (type.kind === 'class' && isSubtype(type, libraryType('Throwable'))) return type;
  return mismatch(
    node,
    [type],
    `Only an exception can be thrown or caught, not ${describe(type)}.`,
  );
}

export function throwStatement(node: Node, scope: Scope): Step {
  const thrown = node.children[1];
  const value = expression(thrown, scope);
  throwable(value.type, thrown);
  return { code: `throw ${notNull(value, thrown)};`, completes: false };
}

function catchClause(node: Node, around: Scope, caught: string): Step {
  const scope = around.inner();
  const parameter = node.get('CatchFormalParameter');
  const types = parameter
    .get('CatchType')
    .all(...TYPE_KINDS)
    .map((name) => throwable(resolveType(name, scope), name));
  const local = scope.declare(parameter.get('Definition'), {
    type: (types as Type[]).reduce(commonSupertype),
    isAssigned: true,
  });
  const { code, completes } = substatement(node.last, scope);
  const tests = types.map((type) => `isA(${caught},${classTest(type)})`);
  return { code: `if(${tests.join('||')}){let ${local.code}=${caught};${code}}else `, completes };
}

/** `try (Reader in = ...) {...}` closes each resource, the last first, however its block ends. */
function closing([resource, ...later]: Node[], block: Node, around: Scope): Step {
  if (!resource) return substatement(block, around);
  const scope = around.inner();
  const name = resource.get('Definition');
  const type = declaredType(resource, scope, resource);
  const value = initialValue(resource.last, type, scope);
  const local = scope.declare(name, { type, isAssigned: true });
  const close = callOnValue({ type, code: local.code }, name, {
    name: name.renamed('close'),
    args: [],
    scope,
  });
  const { code, completes } = closing(later, block, scope);
  return {
    code: `{let ${local.code}=${value.code};try${code}finally{if(${local.code})${close.code};}}`,
    completes,
  };
}

export function tryStatement(node: Node, scope: Scope): Step {
  const resources = node.find('ResourceSpecification')?.all('Resource') ?? [];
  const body = closing(resources, node.get('Block'), scope);
  const caught = scope.program.unique('caught');
  const catches = node.all('CatchClause').map((clause) => catchClause(clause, scope, caught));
  const finallyNode = node.find('FinallyClause');
  const last = finallyNode && substatement(finallyNode.last, scope);
  if (catches.length === 0 && !last && resources.length > 0) return body;
  if (catches.length === 0 && !last) failSyntax(node, '`try` needs a `catch` or a `finally`.');

  let code = `try${body.code}`;
  if (catches.length > 0) {
    code += `catch(thrown){let ${caught}=asThrowable(thrown);${catches.map((step) => step.code).join('')}throw thrown;}`;
  }
  if (last) code += `finally${last.code}`;
  return {
    code,
    completes: [body, ...catches].some((step) => step.completes) && (last?.completes ?? true),
  };
}
