// Finds where a sketch may change a value that is not listed among its variables.
import type { AnyNode } from 'acorn';
import { setsCallback } from './script';
import { declaredBy, isIn, type ParsedFile } from './syntax';

/** Whether it may keep one in a closure, in a function that pauses, or on a function or a class. */
export function mayHideValues(files: ParsedFile[]): boolean {
  const owners = new Set(files.flatMap(({ nodes }) => nodes.flatMap(functionNamedBy)));
  return files.some(({ nodes }) => {
    const functions = nodes.filter((node) => 'params' in node && !holdsSketch(node.body));
    const closures = functions.filter((inner) => functions.some((outer) => isIn(inner, outer)));
    return nodes.some((node) => {
      if (node.type === 'YieldExpression' || node.type === 'AwaitExpression') return true;
      const target = targetOf(node);
      if (!target) return false;
      const isOnFunction = target.type === 'MemberExpression' && owners.has(rootOf(target));
      return isOnFunction || closures.some((closure) => isIn(node, closure));
    });
  });
}

function holdsSketch(body: AnyNode): boolean {
  return body.type === 'BlockStatement' && body.body.some(setsCallback);
}

function functionNamedBy(node: AnyNode): string[] {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
    return declaredBy(node);
  const isFunction =
    node.type === 'VariableDeclarator' && /Function|Class/.test(node.init?.type ?? '');
  return isFunction ? declaredBy(node.id) : [];
}

function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === 'AssignmentExpression') return node.left;
  return node.type === 'UpdateExpression' ? node.argument : undefined;
}

/** The `a` of `a.b[c]`. */
function rootOf(node: AnyNode): string {
  while (node.type === 'MemberExpression') node = node.object;
  return node.type === 'Identifier' ? node.name : '';
}
