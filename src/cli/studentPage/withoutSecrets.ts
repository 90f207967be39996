// Takes out of a teacher's rubric all that students should not read: its comments, its model
// answer, the code of the rows that are kept out, and whatever only those used.
import { type AnyNode, type CallExpression, parse } from 'acorn';
import { sortBy } from 'es-toolkit';
import { holds, isFunction, nodesIn } from '../../runner/source/nodes';

type Cut = [start: number, end: number, replacement: string];

export interface Secrets {
  rowNames: string[];
  /** The text of each check that only those rows have, for a row whose name is worked out. */
  checks: string[];
}

interface Declaration {
  node: AnyNode;
  /** That of an export begins with a dot, as it does where it is used. */
  names: string[];
}

const SETTINGS = ['model', 'goodFaith', 'header', 'pledge', 'handIn', 'visibility'];

const treeOf = (code: string): AnyNode => parse(code, { ecmaVersion: 'latest' });

/** The `x` of `x`, `a.x`, `'x'` and `(0, a.x)`. */
function nameOf(node: AnyNode | undefined): string | undefined {
  if (node?.type === 'MemberExpression') return nameOf(node.property);
  if (node?.type === 'SequenceExpression') return nameOf(node.expressions.at(-1));
  if (node?.type === 'Literal') return String(node.value);
  return node?.type === 'Identifier' ? node.name : undefined;
}

function cut(code: string, cuts: Cut[]): string {
  let [kept, at] = ['', 0];
  for (const [start, end, replacement] of sortBy(cuts, [0])) {
    if (start >= at) [kept, at] = [kept + code.slice(at, start) + replacement, end];
  }
  return kept + code.slice(at);
}

function withoutComments(code: string): string {
  const cuts: Cut[] = [];
  parse(code, {
    ecmaVersion: 'latest',
    onComment: (_, text, start, end) => cuts.push([start, end, text.includes('\n') ? '\n' : ' ']),
  });
  return cut(code, cuts);
}

function withoutRowsOrModel(code: string, { rowNames, checks }: Secrets): string {
  const nodes = nodesIn(treeOf(code));
  const calls = nodes.filter((node): node is CallExpression => node.type === 'CallExpression');
  const rows = calls.flatMap(({ callee, arguments: given }): Cut[] => {
    const [first, last] = [given[0], given[given.length - 1]];
    if (nameOf(callee) !== 'row' || given.length < 3) return [];
    if (first.type === 'Literal' && rowNames.includes(String(first.value)))
      return [[given[2].start, last.end, '() => {}']];
    return checks.includes(code.slice(last.start, last.end))
      ? [[last.start, last.end, '() => {}']]
      : [];
  });
  const isSettings = (object: AnyNode): boolean =>
    calls.some((call) => nameOf(call.callee) === 'rubric' && call.arguments[2] === object) ||
    !nodes.some((node) => isFunction(node) && holds(node, object));
  const models = nodes.flatMap((node): Cut[] => {
    if (node.type !== 'ObjectExpression') return [];
    const fields = node.properties.filter((field) => field.type === 'Property');
    const model = fields.find(({ key }) => nameOf(key) === 'model');
    const isIt = fields.every(({ key }) => SETTINGS.includes(nameOf(key) ?? ''));
    return model && isIt && isSettings(node) ? [[model.start, model.end, 'model: undefined']] : [];
  });
  return cut(code, [...rows, ...models]);
}

function declaredBy(node: AnyNode): string[] {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
    return node.id ? [node.id.name] : [];
  if (node.type === 'VariableDeclaration')
    return node.declarations.flatMap(({ id }) => nodesIn(id).flatMap((part) => nameOf(part) ?? []));
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression')
    return [];
  const { left } = node.expression;
  const name =
    left.type === 'MemberExpression' && nameOf(left.object) === 'exports' && nameOf(left);
  return name && name !== 'default' ? [`.${name}`] : [];
}

function fieldNameIn(node: AnyNode): AnyNode[] {
  if (!('computed' in node) || node.computed) return [];
  return [node.type === 'MemberExpression' ? node.property : node.key];
}

/** For each module, the declarations whose names nothing else in any module mentions. */
function unusedIn(modules: string[]): Declaration[][] {
  const mentioned = new Set<string>();
  const declared = modules.map((code) => {
    const nodes = nodesIn(treeOf(code));
    const declarations = nodes
      .flatMap((node): AnyNode[] =>
        node.type === 'Program' || node.type === 'BlockStatement' ? node.body : [],
      )
      .map((node) => ({ node, names: declaredBy(node) }))
      .filter(({ names }) => names.length > 0);
    const fields = new Set<AnyNode>(nodes.flatMap(fieldNameIn));
    for (const node of nodes.filter(({ type }) => type === 'Identifier' || type === 'Literal')) {
      const name = `${fields.has(node) || node.type === 'Literal' ? '.' : ''}${nameOf(node)}`;
      if (mentioned.has(name)) continue;
      if (!declarations.some((each) => each.names.includes(name) && holds(each.node, node)))
        mentioned.add(name);
    }
    return declarations;
  });
  return declared.map((all) =>
    all.filter(({ names }) => !names.some((name) => mentioned.has(name))),
  );
}

function makesCall(root: AnyNode): boolean {
  const nodes = nodesIn(root);
  const functions = nodes.filter(isFunction);
  return nodes.some(
    (node) => node.type === 'CallExpression' && !functions.some((each) => holds(each, node)),
  );
}

/** `modules` are CommonJS. */
export function withoutSecrets(modules: string[], secrets: Secrets): string[] {
  // A call whose result was never used is there for what it does.
  const forEffect = unusedIn(modules)
    .flat()
    .flatMap(({ node, names }) => (makesCall(node) ? names : []));
  let left = modules.map((code) => withoutComments(withoutRowsOrModel(code, secrets)));
  for (;;) {
    const cuts = unusedIn(left).map((unused) =>
      unused
        .filter(({ names }) => !names.some((name) => forEffect.includes(name)))
        .map(({ node }): Cut => [node.start, node.end, ';']),
    );
    if (cuts.flat().length === 0) return left;
    left = left.map((code, index) => cut(code, cuts[index]));
  }
}

export function importsOf(code: string): string[] {
  return nodesIn(treeOf(code)).flatMap((node) =>
    node.type === 'CallExpression' && nameOf(node.callee) === 'require'
      ? (nameOf(node.arguments[0]) ?? [])
      : [],
  );
}
