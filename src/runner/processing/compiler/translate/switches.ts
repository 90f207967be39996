import { fail, failSyntax } from '../syntax/mistake';
import { Body, type Exit, type Scope } from '../model/scope';
import { isString, isSubtype } from '../model/subtypes';
import { describe, INT, type Type, upperBound, VOID } from '../model/types';
import type { Node } from '../syntax/node';
import { assignable, convert, unbox } from './conversions';
import { expression, typeOfEither } from './expressions';
import { within } from './loops';
import { sequence, type Step, substatement } from './statements';
import { lineMark, mismatch, notNull, quoted, type Value } from './value';

/** What a `switch` chooses by, and how each `case` is written for it. */
interface Selector {
  code: string;
  caseCode(node: Node): string;
}

function selectorOf(node: Node, scope: Scope): Selector {
  const value = unbox(expression(node, scope));
  const type = upperBound(value.type);
  if (type.kind === 'class' && type.info.isEnum) {
    const caseCode = (name: Node): string =>
      name.kind === 'Identifier' &&
      type.info.findField(name.text)?.initialiser?.kind === 'EnumConstant'
        ? quoted(name.text)
        : fail(
            name,
            `A \`case\` here must be one of ${type.info.name}'s values, by its name alone.`,
          );
    return { code: `${notNull(value, node)}.title`, caseCode };
  }
  if (!isString(type) && !isSubtype(type, INT))
    mismatch(
      node,
      [type],
      `\`switch\` takes an int, a char, a String or an enum, not ${describe(type)}.`,
    );
  const caseCode = (label: Node): string => {
    const { constant, code } = assignable(expression(label, scope), type, label);
    return constant === undefined
      ? fail(
          label,
          `A \`case\` must be a constant, and \`${label.quote}\` is not. Declare it \`final\`.`,
        )
      : code;
  };
  return { code: isString(type) ? notNull(value, node) : value.code, caseCode };
}

function labelCode(label: Node, selector: Selector, seen: Set<string>): string {
  const cases =
    label.text === 'default'
      ? ['default:']
      : label.children.slice(1).map((node) => `case ${selector.caseCode(node)}:`);
  for (const code of cases) {
    if (seen.has(code)) fail(label, 'This `switch` already has this `case`.');
    seen.add(code);
  }
  return cases.join('');
}

/** The body of `case 1 -> ...`. */
function ruleBody(node: Node, scope: Scope, givesValue: boolean): Step {
  if (!givesValue || node.kind !== 'ExpressionStatement') return substatement(node, scope);
  return { code: lineMark(node) + yieldStatement(node.children[0], scope).code, completes: false };
}

function translateSwitch(
  node: Node,
  around: Scope,
  givesValue: boolean,
): Step & { hasDefault: boolean } {
  const selector = selectorOf(node.children[1], around);
  const scope = around.inner();
  const groups: { label: Node; rule?: Node; statements: Node[] }[] = [];
  for (const part of node.last.children) {
    if (part.kind === 'SwitchRule')
      groups.push({ label: part.children[0], rule: part.last, statements: [] });
    else if (part.kind === 'SwitchLabel') groups.push({ label: part, statements: [] });
    else
      (groups.at(-1) ?? failSyntax(part, 'a `switch` must begin with a `case`.')).statements.push(
        part,
      );
  }
  const seen = new Set<string>();
  const exit: Exit = { kind: 'switch' };
  let code = '';
  let completes = true;
  const [, assigned] = scope.program.perhaps(() =>
    within(exit, scope, () => {
      for (const { label, rule, statements } of groups) {
        code += labelCode(label, selector, seen);
        const step = rule ? ruleBody(rule, scope, givesValue) : sequence(statements, scope);
        code += rule ? `${step.code}break;` : step.code;
        completes = step.completes;
        if (rule && completes) exit.isBroken = true;
      }
    }),
  );
  const hasDefault = seen.has('default:');
  if (hasDefault || givesValue) for (const local of assigned) scope.program.markAssigned(local);
  return {
    code: `switch(${selector.code}){${code}}`,
    completes: completes || exit.isBroken === true,
    hasDefault,
  };
}

export function switchStatement(node: Node, scope: Scope): Step {
  const { code, completes, hasDefault } = translateSwitch(node, scope, false);
  return { code, completes: completes || !hasDefault };
}

export function yieldStatement(node: Node, scope: Scope): Step {
  const yields =
    scope.body.yields ?? fail(node, '`yield` can only be used in a `switch` that gives a value.');
  const value = expression(node, scope, yields.expected);
  if (value.type === VOID) fail(node, 'This `case` must give a value.');
  // The switch's type is known only once every case is, so each result is converted by a function.
  const index = yields.found.push(value) - 1;
  return { code: `return ${yields.name}[${index}](${value.code});`, completes: false };
}

export function switchExpression(node: Node, around: Scope, expected?: Type): Value {
  const body = new Body('lambda', VOID);
  const found: Value[] = [];
  const name = around.program.unique('results');
  body.yields = { expected, found, name };
  const { code, completes } = translateSwitch(node, around.inner(body), true);
  if (completes || found.length === 0)
    fail(node, 'Every `case` of this `switch` must give a value.');
  const { type } = found.reduce((a, b) => ({ type: typeOfEither(a, b), code: '' }));
  const converters = found.map(
    (value) => `v=>${convert({ type: value.type, code: 'v' }, type).code}`,
  );
  return {
    type,
    code: `((${name})=>${body.wrap(`${code}throw new $.IllegalStateException().init();`)})([${converters}])`,
  };
}
