// Finds where a sketch may change a value that is not listed among its variables.
import type { AnyNode } from 'acorn';
import { holds, isFunction, targetOf } from '../source/nodes';
import { setsCallback } from './script';
import { declaredBy, type ParsedFile } from './syntax';

/** Whether it may keep one in a closure, in a function that pauses, or on a function or a class. */
export function mayHideValues(files: ParsedFile[]): boolean {
  const owners = new Set(files.flatMap(({ nodes }) => nodes.flatMap(functionNamedBy)));
  return files.some(({ nodes }) => {
    const functions = nodes.filter((node) => isFunction(node) && !holdsSketch(node.body));
    const closures = functions.filter((inner) =>
      functions.some((outer) => outer !== inner && holds(outer, inner)),
    );
    return nodes.some((node) => {
      if (node.type === 'YieldExpression' || node.type === 'AwaitExpression') return true;
      const target = targetOf(node);
      if (!target) return false;
      const isOnFunction = target.type === 'MemberExpression' && owners.has(rootOf(target));
      return isOnFunction || closures.some((closure) => holds(closure, node));
    });
  });
}

function holdsSketch(body: AnyNode): boolean {
  return body.type === 'BlockStatement' && body.body.some(setsCallback);
}

function functionNamedBy(node: AnyNode): string[] {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
    return declaredBy(node);
  const namesFunction =
    node.type === 'VariableDeclarator' && /Function|Class/.test(node.init?.type ?? '');
  return namesFunction ? declaredBy(node.id) : [];
}

/** The `a` of `a.b[c]`. */
function rootOf(node: AnyNode): string {
  while (node.type === 'MemberExpression') node = node.object;
  return node.type === 'Identifier' ? node.name : '';
}
