import { LONGEST_STEP } from '../../../sandbox/limits';
import { fail, failSyntax, lack, type Located } from '../syntax/mistake';
import { CLASS_KINDS, declareClass } from '../model/declareClass';
import { initialiserOf } from '../model/declareMembers';
import type { Scope } from '../model/scope';
import { declaredType } from '../model/typeNames';
import { describe, NULL, VOID } from '../model/types';
import type { Node } from '../syntax/node';
import { update } from './assignments';
import { classesCode } from './classes';
import { throwStatement, tryStatement } from './exceptions';
import { condition, expression, initialValue } from './expressions';
import { doLoop, forEachLoop, forLoop, jump, labelled, watched, whileLoop } from './loops';
import { switchStatement, yieldStatement } from './switches';
import { lineMark, type Value } from './value';

/** A translated statement. */
export interface Step {
  code: string;
  /** Whether the statement after it can be reached. */
  completes: boolean;
}

const HAVE_EFFECT = ['AssignmentExpression', 'MethodInvocation', 'ObjectCreationExpression'];

/** An expression that is there for what it does. */
export function effect(node: Node, scope: Scope): string {
  if (node.kind === 'UpdateExpression') return update(node, scope, false).code;
  if (!HAVE_EFFECT.includes(node.kind))
    failSyntax(node, `\`${node.quote}\` does nothing by itself. Is an \`=\` or a \`()\` missing?`);
  return expression(node, scope).code;
}

function declareLocal(node: Node, declarator: Node, scope: Scope): string {
  const name = declarator.get('Definition');
  const initialiser = initialiserOf(declarator);
  let value: Value | undefined;
  if (node.find('var') || node.find('TypeName')?.text === 'var') {
    value =
      initialiser && initialiser.kind !== 'ArrayInitializer'
        ? expression(initialiser, scope)
        : undefined;
    if (!value || value.type === NULL || value.type === VOID)
      fail(name, '`var` needs a first value that shows its type.');
  }
  const local = scope.declare(name, {
    type: value?.type ?? declaredType(node, scope, declarator),
    isAssigned: false,
  });
  if (!initialiser) return local.code;
  value ??= initialValue(initialiser, local.type, scope);
  // `int i = i = 0` is good Java, but JavaScript needs `i` to be declared before that.
  const before = value.code.includes(`${local.code}=`) ? `${local.code},${local.code}$=` : '';
  local.isAssigned = true;
  local.isFixed = node.hasModifier('final');
  if (local.isFixed) local.constant = value.constant;
  return `${before}${local.code}=${value.code}`;
}

export function declaration(node: Node, scope: Scope): string {
  // `var` is quicker, and one `case` can use another's. Only `let` is new in each turn of a loop.
  const { exits } = scope.body;
  const isNewEachTurn =
    exits.at(-1)?.kind !== 'switch' && exits.some((exit) => exit.keepsVariables);
  const keyword = isNewEachTurn ? 'let' : 'var';
  return `${keyword} ${node.all('VariableDeclarator').map((declarator) => declareLocal(node, declarator, scope))};`;
}

/** `limits.ts` says why a call that does nothing is put in here and there. */
export function sequence(nodes: readonly Node[], scope: Scope): Step {
  let code = '';
  let counted = 0;
  let completes = true;
  for (const node of nodes) {
    if (node.kind === ';') continue;
    if (!completes) fail(node, 'This code can never be reached.');
    const step = statement(node, scope);
    if (code.length - counted > LONGEST_STEP) {
      code += `${lineMark(node)}step();`;
      counted = code.length;
    }
    code += step.code;
    completes = step.completes;
  }
  return { code, completes };
}

/** The body of an `if` or a loop, in braces. */
export function substatement(node: Node, scope: Scope): Step {
  if (node.kind === 'LocalVariableDeclaration')
    failSyntax(node, 'a variable cannot be declared here without braces round it.');
  const { code, completes } = sequence(
    node.kind === 'Block' ? node.children : [node],
    scope.inner(),
  );
  return { code: `{${code}}`, completes };
}

function ifStatement(node: Node, scope: Scope): Step {
  const [, question, thenNode, , elseNode] = node.children;
  const { program } = scope;
  const test = condition(question, scope);
  const [yes, setByYes] = program.perhaps(() => substatement(thenNode, scope));
  const [no, setByNo] = program.perhaps(() =>
    elseNode ? substatement(elseNode, scope) : undefined,
  );

  const alsoByNo = new Set(setByNo);
  const isOneWay = test.constant !== undefined;
  for (const local of setByYes)
    if (isOneWay || no?.completes === false || alsoByNo.has(local)) program.markAssigned(local);
  for (const local of setByNo) if (isOneWay || !yes.completes) program.markAssigned(local);
  return {
    code: `if(${test.code})${yes.code}${no ? `else${no.code}` : ''}`,
    completes: yes.completes || (no?.completes ?? true),
  };
}

function returnCode(node: Node, scope: Scope): string {
  const { kind, returns, yields } = scope.body;
  const given = node.children.length > 2 ? node.children[1] : undefined;
  if (yields) fail(node, '`return` cannot leave a `switch` that gives a value.');
  if (given && returns === VOID) fail(node, 'This function is void, so it cannot return a value.');
  if (!given && returns !== VOID) fail(node, `This function must return ${describe(returns)}.`);
  if (given) return `return ${initialValue(given, returns, scope).code};`;
  return kind === 'constructor' ? 'return this;' : 'return;';
}

function localClass(node: Node, scope: Scope): string {
  const info = declareClass(node, scope);
  scope.types.set(info.name, info.rawType);
  return classesCode(info);
}

export function unmarked(node: Node, scope: Scope): Step {
  const simple = (code: string): Step => ({ code, completes: true });
  if (CLASS_KINDS.includes(node.kind)) return simple(localClass(node, scope));
  switch (node.kind) {
    case 'ExpressionStatement':
      return simple(`${effect(node.children[0], scope)};`);
    case 'LocalVariableDeclaration':
      return simple(declaration(node, scope));
    case 'Block':
      return substatement(node, scope);
    case 'SynchronizedStatement':
      return substatement(node.last, scope);
    case 'IfStatement':
      return ifStatement(node, scope);
    case 'WhileStatement':
      return whileLoop(node, scope);
    case 'DoStatement':
      return doLoop(node, scope);
    case 'ForStatement':
      return forLoop(node, scope);
    case 'EnhancedForStatement':
      return forEachLoop(node, scope);
    case 'LabeledStatement':
      return labelled(node, scope);
    case 'BreakStatement':
    case 'ContinueStatement':
      return jump(node, scope);
    case 'SwitchStatement':
      return switchStatement(node, scope);
    case 'YieldStatement':
      return yieldStatement(node.children[1], scope);
    case 'ReturnStatement':
      return { code: returnCode(node, scope), completes: false };
    case 'ThrowStatement':
      return throwStatement(node, scope);
    case 'TryStatement':
    case 'TryWithResourcesStatement':
      return tryStatement(node, scope);
    // Processing runs with Java's assertions on.
    case 'AssertStatement':
      return simple(
        `if(!${condition(node.children[1], scope).code})throw new $.AssertionError().init();`,
      );
    case 'ExplicitConstructorInvocation':
      return fail(node, `\`${node.text}(...)\` must be the first thing in a constructor.`);
    case 'ImportDeclaration':
    case 'PackageDeclaration':
      return failSyntax(node, `\`${node.text}\` must be outside any braces.`);
    default:
      return lack(node, `This kind of \`${node.text}\` statement`);
  }
}

export function statement(node: Node, scope: Scope): Step {
  scope.body.freeTemporaries();
  const { code, completes } = unmarked(node, scope);
  return { code: lineMark(node) + watched(node, code), completes };
}

export function functionBlock(nodes: readonly Node[], scope: Scope, title: Located): string {
  const { code, completes } = sequence(nodes, scope);
  const { returns } = scope.body;
  if (completes && returns !== VOID)
    fail(title, `This function must return ${describe(returns)}, whichever way it ends.`);
  return code;
}
