// Reads a loop or a recursion that has gone on for long, to see whether it will ever end.
import { type AnyNode, type BinaryExpression, type Expression, parse } from 'acorn';
import { isFunction, nodesIn, targetOf } from '../source/nodes';
import type { Script, Spot } from './script';

/** Only `never` is the student's fault. */
export type Ending = 'never' | 'surely' | 'unknown';

type Loop = Extract<AnyNode, { type: 'WhileStatement' | 'DoWhileStatement' | 'ForStatement' }>;

const LOOP = /^(While|DoWhile|For)Statement$/;
const ANY_LOOP = /^(While|DoWhile|For\w*)Statement$/;
const CHOICE = /^(If|Switch|Try|Conditional|Logical|Chain|While|DoWhile|For)/;
const WAY_OUT = /^(Break|Return|Throw)Statement$/;
/** The library's functions that loops are usually made of. They change no variable of the sketch's. */
const HARMLESS =
  /^(\$\$.*|fround|ellipse|circle|rect|square|line|point|triangle|text|(fill|stroke)(Packed)?|random|print|println|printArray|log)$/;
/** A count that goes as far as this is as good as endless. */
const FARTHEST_COUNT = 1e9;

const trees = new WeakMap<Script, AnyNode>();

function treeOf(script: Script): AnyNode {
  const tree = trees.get(script) ?? parse(script.code, { ecmaVersion: 'latest' });
  trees.set(script, tree);
  return tree;
}

/** The nodes that hold a spot, outermost first. */
function nodesAround({ script, line, column }: Spot): AnyNode[] {
  const offset = script.code.split('\n', line - 1).join('\n').length + (line > 1 ? 1 : 0);
  const at =
    offset +
    [...script.code.slice(offset, offset + 2 * column)].slice(0, column - 1).join('').length;
  return nodesIn(treeOf(script)).filter(({ start, end }) => start <= at && at < end);
}

/** `x` for the variable `x`, and for `ball.x`. `cells` for `cells[i]`. */
function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier' || node.type === 'PrivateIdentifier') return node.name;
  if (node.type === 'MemberExpression') return nameOf(node.computed ? node.object : node.property);
  return undefined;
}

const namesIn = (node: AnyNode): (string | undefined)[] =>
  nodesIn(node).map(nameOf).filter(Boolean);

function namesChangedBy(node: AnyNode): (string | undefined)[] {
  const target = targetOf(node);
  if (!target) return [];
  return target.type.endsWith('Pattern') ? namesIn(target) : [nameOf(target)];
}

/** For the innermost loop around `spot`. */
export function endingOfLoop(spot: Spot, scripts: readonly Script[]): Ending {
  const around = nodesAround(spot);
  const loop = around.findLast(({ type }) => LOOP.test(type)) as Loop | undefined;
  if (!loop) return 'unknown';
  const parts = [loop.test, loop.body, 'update' in loop && loop.update];
  const inside = parts.flatMap((part) => (part ? nodesIn(part) : []));
  // Such a loop pauses, and its work is whatever is asked of it.
  if (inside.some(({ type }) => /^(Await|Yield)/.test(type))) return 'surely';
  const steps = comparisonsIn(loop.test).map((test) => stepOf(test, loop, inside));
  if (steps.some((step) => step && !step.isAway)) return 'surely';

  const hasWayOut =
    inside.some(
      (node) => WAY_OUT.test(node.type) || (node.type === 'ContinueStatement' && node.label),
    ) || scripts.some(({ code }) => /\bexit\(/.test(code));
  if (hasWayOut || around.some(({ type }) => type === 'TryStatement')) return 'unknown';
  // A counter that every turn takes away from its end does nothing to end the loop.
  const away = loop.test?.type === 'BinaryExpression' ? steps[0]?.change : undefined;
  const others = inside.filter((node) => node !== away);
  return loop.test && mayChange(loop.test, others, scripts) ? 'unknown' : 'never';
}

/** For a test such as `i < n`: the one change that every turn makes to `i`, if its way is known. */
function stepOf(
  { left, operator, right }: BinaryExpression,
  loop: Loop,
  inside: AnyNode[],
): { change: AnyNode; isAway: boolean } | undefined {
  const body = loop.body.type === 'BlockStatement' ? loop.body.body : [loop.body];
  const statements = body.flatMap((node) => (node.type === 'BlockStatement' ? node.body : [node]));
  const skips = inside.some(({ type }) => type === 'ContinueStatement');
  const everyTurn = [
    ...('update' in loop && loop.update ? [loop.update] : []),
    ...statements.flatMap((node) =>
      node.type === 'ExpressionStatement' && !skips ? [node.expression] : [],
    ),
  ].flatMap((node) => (node.type === 'SequenceExpression' ? node.expressions : [node]));
  // A step that is a variable might be 0, so it is trusted only where each turn is much work.
  const trustsVariables = inside.some(({ type }) => ANY_LOOP.test(type));

  const counter = nameOf(left);
  const changed = inside.flatMap(namesChangedBy);
  const isFar = nodesIn(right).some(
    (node) =>
      nameOf(node) === 'Infinity' ||
      (node.type === 'Literal' && Number(node.value) >= FARTHEST_COUNT),
  );
  if (!counter || isFar || namesIn(right).some((name) => changed.includes(name))) return undefined;
  const [change, ...others] = inside.filter((node) => namesChangedBy(node).includes(counter));
  if (others.length > 0 || !everyTurn.includes(change as Expression)) return undefined;
  const [toward, away] = operator.startsWith('<') ? '+-' : '-+';
  if (directionOf(change, counter, trustsVariables) === toward) return { change, isAway: false };
  return directionOf(change, counter, false) === away ? { change, isAway: true } : undefined;
}

function comparisonsIn(test: Expression | null | undefined): BinaryExpression[] {
  if (test?.type === 'LogicalExpression' && test.operator === '&&')
    return [test.left, test.right].flatMap(comparisonsIn);
  return test?.type === 'BinaryExpression' && /^[<>]=?$/.test(test.operator) ? [test] : [];
}

/** `+` for `i++`, `i += 2`, `i = i + 1 | 0` and `i = fround(i + 0.5)`. */
function directionOf(
  change: AnyNode,
  counter: string,
  trustsVariables: boolean,
): string | undefined {
  if (change.type === 'UpdateExpression') return change.operator[0];
  if (change.type !== 'AssignmentExpression') return undefined;
  let sum: AnyNode = change.right;
  if (sum.type === 'BinaryExpression' && sum.operator === '|') sum = sum.left;
  if (sum.type === 'CallExpression' && /fround/.test(nameOf(sum.callee) ?? ''))
    sum = sum.arguments[0];
  const isLongForm =
    change.operator === '=' && sum.type === 'BinaryExpression' && nameOf(sum.left) === counter;
  const { operator, right: step } = isLongForm ? (sum as BinaryExpression) : change;
  const isPositive =
    step.type === 'Literal'
      ? Number(step.value) > 0
      : trustsVariables && nameOf(step) !== undefined;
  return isPositive ? operator[0] : undefined;
}

/** Whether anything that the loop does, or any function that it may call, could change its test. */
function mayChange(test: Expression, inside: AnyNode[], scripts: readonly Script[]): boolean {
  const isCall = ({ type }: AnyNode): boolean => /^(Call|New|TaggedTemplate)Expression$/.test(type);
  if (nodesIn(test).some(isCall)) return true;
  const read = namesIn(test);
  const changes = (nodes: AnyNode[]): boolean =>
    nodes.flatMap(namesChangedBy).some((name) => read.includes(name));
  if (changes(inside)) return true;

  // Any call might reach any function in the sketch, and one object may have two names.
  const all = scripts.flatMap((script) => nodesIn(treeOf(script)));
  const defined = all.flatMap((node) => [
    ...namesChangedBy(node),
    'id' in node && node.id && nameOf(node.id),
    'key' in node && nameOf(node.key),
  ]);
  const isHarmless = (node: AnyNode): boolean => {
    const name = ('callee' in node && nameOf(node.callee)) || '';
    return HARMLESS.test(name) && (name === 'fround' || !defined.includes(name));
  };
  const makesCalls = inside.some((node) => isCall(node) && !isHarmless(node));
  const isField = (node?: AnyNode): boolean => node?.type === 'MemberExpression';
  const setsField = (node: AnyNode): boolean => isField(targetOf(node));
  if (nodesIn(test).some(isField)) return makesCalls || inside.some(setsField);
  if (!makesCalls) return false;
  const functions = all.filter(isFunction);
  const isElsewhere = (node: AnyNode): boolean => !nodesIn(node).includes(test);
  return functions.filter(isElsewhere).some((node) => changes(nodesIn(node)));
}

/** Whether each of these calls is made whenever the function that holds it runs. */
export function recursesAlways(calls: readonly Spot[]): boolean {
  return calls.every((spot) => {
    const around = nodesAround(spot);
    const within = around.slice(around.findLastIndex(isFunction));
    const call = within[within.length - 1];
    const leavesFirst = nodesIn(within[0]).some(
      ({ type, end }) => WAY_OUT.test(type) && end <= call.start,
    );
    return !leavesFirst && !within.some(({ type }) => CHOICE.test(type));
  });
}
