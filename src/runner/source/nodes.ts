import type { AnyNode } from 'acorn';

/** A JavaScript node and all that it holds, each after its parent. */
export function nodesIn(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (child?.type) nodes.push(child);
  }
  return nodes;
}

export function isFunction(node: AnyNode): node is Extract<AnyNode, { params: unknown }> {
  return node.type.includes('Function');
}

/** A node holds itself too. */
export function holds(outer: AnyNode, inner: AnyNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The `a` of `a = b`, `a += b` and `a++`. */
export function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === 'AssignmentExpression') return node.left;
  return node.type === 'UpdateExpression' ? node.argument : undefined;
}
