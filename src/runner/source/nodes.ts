import type { AnyNode } from 'acorn';

/** A JavaScript node and all that it holds, each after its parent. */
export function nodesIn(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (child?.type) nodes.push(child);
  }
  return nodes;
}
