import type { Token } from '../../runner/source/tokens';
import { pairBrackets, type Code } from './code';

const CONTROL_WORDS = new Set('if for while switch catch synchronized return function'.split(' '));
const TYPE_WORDS = new Set(
  'int float double long short byte char boolean color let var const readonly'.split(' '),
);
const MODIFIERS = new Set('final static private public protected export'.split(' '));
/** The most tokens that may lie between a method's brackets and its body, for a return type. */
const LONGEST_RETURN_TYPE = 12;

export interface Method {
  name: string;
  line: number;
  /** The indexes of the tokens that open and close its body. */
  body: [number, number];
  /** In lines, leaving out any methods inside it. */
  length: number;
}

export interface Variable {
  name: string;
  line: number;
  /** Declared as never changing, outside any method, and given a plain value. */
  isConstant: boolean;
  /** The indexes of the first and last tokens of its starting value. */
  value: [number, number];
}

export function methodsIn({ tokens }: Code): Method[] {
  const partners = pairBrackets(tokens);
  const methods = tokens.flatMap(({ text }, i): Method[] => {
    const close = text === '(' ? partners.get(i) : undefined;
    const start = close === undefined ? undefined : bodyAfter(tokens, close);
    const end = start === undefined ? undefined : partners.get(start);
    const name = nameBefore(tokens, i);
    if (start === undefined || end === undefined || !name) return [];
    const length = tokens[end].line - name.line + 1;
    return [{ name: name.text, line: name.line, body: [start, end], length }];
  });

  // A p5 sketch in instance mode is one long function, with the real ones inside it.
  const around: Method[] = [];
  for (const method of methods) {
    while (around.length > 0 && around[around.length - 1].body[1] < method.body[0]) around.pop();
    if (around.length > 0) around[around.length - 1].length -= method.length;
    around.push(method);
  }
  return methods;
}

function bodyAfter(tokens: Token[], close: number): number | undefined {
  const after = tokens.slice(close + 1, close + LONGEST_RETURN_TYPE).map(({ text }) => text);
  const brace = after.indexOf('{');
  const between = after.slice(0, brace).join(' ');
  return brace >= 0 && /^(:[^;()]*)?(=>)?$/.test(between) ? close + 1 + brace : undefined;
}

/** The name in `name(`, `name = (` or `name = function (`. */
function nameBefore(tokens: Token[], open: number): Token | undefined {
  let at = open - 1;
  if (tokens[at]?.text === 'function') at--;
  if (tokens[at]?.text === '=') at--;
  const token = tokens[at];
  const isName = token?.kind === 'name' && !CONTROL_WORDS.has(token.text);
  return isName && tokens[at - 1]?.text !== 'new' ? token : undefined;
}

export function variablesIn(code: Code): Variable[] {
  const { tokens } = code;
  const partners = pairBrackets(tokens);
  const inMethod = new Array<boolean>(tokens.length).fill(false);
  for (const { body } of methodsIn(code)) inMethod.fill(true, ...body);

  const variables: Variable[] = [];
  for (let i = 1; i < tokens.length - 1; i++) {
    if (!isDeclared(tokens, i)) continue;
    const isFixed = !inMethod[i] && isMarkedFixed(tokens, i);
    // One declaration may go on to name more: `float x = 1, y = 2;`.
    for (let at = i; ;) {
      const end = endOfValue(tokens, at + 1, partners);
      const value = tokens.slice(at + 1, end);
      const isPlain =
        value.length > 1 && value.every(({ text }) => !/^([[{]|new|=>|[a-z]\w*)$/.test(text));
      const { text: name, line } = tokens[at];
      variables.push({ name, line, isConstant: isFixed && isPlain, value: [at + 1, end - 1] });
      at = end + 1;
      if (
        tokens[end]?.text !== ',' ||
        tokens[at]?.kind !== 'name' ||
        !/^[=,;]$/.test(tokens[at + 1]?.text)
      )
        break;
    }
  }
  return variables;
}

function isDeclared(tokens: Token[], at: number): boolean {
  const [before, name, after] = tokens.slice(at - 1, at + 2);
  const isAfterType =
    TYPE_WORDS.has(before.text) ||
    (before.kind === 'name' && /^[A-Z]/.test(before.text) && before.line === name.line) ||
    (before.text === ']' && tokens[at - 2]?.text === '[');
  return name.kind === 'name' && isAfterType && /^([=,;:)]|of)$/.test(after.text);
}

function isMarkedFixed(tokens: Token[], name: number): boolean {
  if (tokens[name - 1].text === 'const') return true;
  for (let at = name - 2; MODIFIERS.has(tokens[at]?.text); at--) {
    if (tokens[at].text === 'final') return true;
  }
  return false;
}

function endOfValue(tokens: Token[], from: number, partners: Map<number, number>): number {
  let at = from;
  while (at < tokens.length && !/^[,;)}]$/.test(tokens[at].text)) {
    // JavaScript may leave out the semicolon.
    const isNewStatement =
      tokens[at].line > tokens[at - 1].line &&
      tokens[at].kind === 'name' &&
      tokens[at - 1].kind !== 'symbol';
    if (isNewStatement) break;
    at = Math.max(at, partners.get(at) ?? at) + 1;
  }
  return at;
}
