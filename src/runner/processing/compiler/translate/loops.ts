import { BEFORE_LOOP, EACH_TURN } from '../../../sandbox/loops';
import { fail } from '../syntax/mistake';
import { libraryType } from '../model/library';
import type { Exit, Scope } from '../model/scope';
import { asAncestor } from '../model/subtypes';
import { declaredType } from '../model/typeNames';
import { BOOLEAN, describe, upperBound } from '../model/types';
import type { Node } from '../syntax/node';
import { assignable } from './conversions';
import { condition, expression } from './expressions';
import { declaration, effect, type Step, substatement, unmarked } from './statements';
import { constantValue, lineMark, mismatch, notNull, type Value } from './value';

const LOOPS = new Set(['WhileStatement', 'DoStatement', 'ForStatement', 'EnhancedForStatement']);

/** Whatever becomes a JavaScript function that can outlast the statement that it is in. */
const CLOSURES = new Set(['LambdaExpression', 'MethodReference', 'ClassBody']);

function holdsClosure({ kind, children }: Node): boolean {
  return CLOSURES.has(kind) || children.some(holdsClosure);
}

/** Translates something that `break` can leave. */
export function within<T>(exit: Exit, scope: Scope, translate: () => T): T {
  scope.body.exits.push(exit);
  const result = translate();
  scope.body.exits.pop();
  return result;
}

/** Each loop, with its label if it has one, is watched in case it goes on for long. */
export function watched(node: Node, code: string): string {
  const isLoop = LOOPS.has(node.kind === 'LabeledStatement' ? node.last.kind : node.kind);
  return isLoop ? `{${BEFORE_LOOP}${code}}` : code;
}

/** What a loop's body sets counts afterwards only if the body is sure to run. */
function loopBody(node: Node, scope: Scope, isEndless: boolean, afterwards = (): void => {}): Step {
  const exit: Exit = { kind: 'loop', keepsVariables: holdsClosure(node) };
  const translate = (): Step => {
    const step = within(exit, scope, () => substatement(node, scope));
    afterwards();
    return step;
  };
  const { code } = isEndless ? translate() : scope.program.perhaps(translate)[0];
  return { code: `{${EACH_TURN}${code}}`, completes: !isEndless || exit.isBroken === true };
}

export function whileLoop(node: Node, scope: Scope): Step {
  const test = condition(node.children[1], scope);
  const { code, completes } = loopBody(node.last, scope, test.constant === true);
  return { code: `while(${test.code})${code}`, completes };
}

export function doLoop(node: Node, scope: Scope): Step {
  const [, bodyNode, , question] = node.children;
  const exit: Exit = { kind: 'loop', keepsVariables: holdsClosure(node) };
  const body = within(exit, scope, () => substatement(bodyNode, scope));
  const test = condition(question, scope);
  const reachesTest = body.completes || exit.isContinued === true;
  return {
    code: `do{${EACH_TURN}${body.code}}${lineMark(question)}while(${test.code});`,
    completes: exit.isBroken === true || (reachesTest && test.constant !== true),
  };
}

export function forLoop(node: Node, around: Scope): Step {
  const scope = around.inner();
  const parts: Node[][] = [[]];
  for (const child of node.get('ForSpec').children) {
    if (child.kind !== ';') parts[parts.length - 1].push(child);
    if (child.kind === ';' || child.kind === 'LocalVariableDeclaration') parts.push([]);
  }
  const [starts, [question], updates] = parts;
  const effects = (nodes: Node[]): string => nodes.map((part) => effect(part, scope)).join();
  const start =
    starts[0]?.kind === 'LocalVariableDeclaration'
      ? declaration(starts[0], scope)
      : `${effects(starts)};`;
  const test = question ? condition(question, scope) : constantValue(BOOLEAN, true);
  let next = '';
  const { code, completes } = loopBody(
    node.last,
    scope,
    test.constant === true,
    () => (next = effects(updates)),
  );
  return { code: `for(${start}${test.code};${next})${code}`, completes };
}

function walk(node: Node, scope: Scope): { head: string; item: Value } {
  const source = expression(node, scope);
  const type = upperBound(source.type);
  const all = scope.program.unique('all');
  if (type.kind === 'array') {
    const at = scope.program.unique('at');
    return {
      head: `let ${all}=${notNull(source, node)},${at}=0;${at}<${all}.length;${at}++`,
      item: { type: type.element, code: `${all}[${at}]` },
    };
  }
  const iterable =
    asAncestor(type, libraryType('Iterable').info) ??
    mismatch(node, [type], `This kind of \`for\` needs an array or a list, not ${describe(type)}.`);
  return {
    head: `let ${all}=${notNull(source, node)}.iterator();${all}.hasNext();`,
    item: { type: iterable.args[0], code: `${all}.next()` },
  };
}

export function forEachLoop(node: Node, around: Scope): Step {
  const spec = node.get('ForSpec');
  const { head, item } = walk(spec.last, around);
  const scope = around.inner();
  const type = spec.find('TypeName')?.text === 'var' ? item.type : declaredType(spec, scope);
  const local = scope.declare(spec.get('Definition'), {
    type,
    isAssigned: true,
    isFixed: spec.hasModifier('final'),
  });
  const first = `let ${local.code}=${assignable(item, type, spec).code};`;
  return {
    code: `for(${head}){${first}${loopBody(node.last, scope, false).code}}`,
    completes: true,
  };
}

export function labelled(node: Node, scope: Scope): Step {
  const label = node.text;
  if (scope.body.exits.some((exit) => exit.label === label))
    fail(node, `The label \`${label}\` is already in use.`);
  const isLoop = LOOPS.has(node.last.kind);
  const exit: Exit = { kind: isLoop ? 'loop' : 'label', label };
  const { code, completes } = within(exit, scope, () =>
    (isLoop ? unmarked : substatement)(node.last, scope),
  );
  return {
    code: `${label}$:${code}`,
    completes: completes || exit.isBroken === true || exit.isContinued === true,
  };
}

export function jump(node: Node, scope: Scope): Step {
  const word = node.text;
  const label = node.find('Label')?.text;
  const exit = scope.body.exits.findLast(
    (exit) => exit.label === label && (word === 'break' || exit.kind === 'loop'),
  );
  if (!exit)
    fail(
      node,
      label
        ? `There is no loop labelled \`${label}\` round this.`
        : `\`${word}\` can only be used inside a loop${word === 'break' ? ' or a switch' : ''}.`,
    );
  if (word === 'break') exit.isBroken = true;
  else exit.isContinued = true;
  return { code: label ? `${word} ${label}$;` : `${word};`, completes: false };
}
