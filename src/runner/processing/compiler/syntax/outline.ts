// What can be told of a sketch from its top level alone.
import type { Located } from './mistake';
import type { Token } from './tokens';

export interface Import extends Located {
  /** Such as `java.util.*`. */
  path: string;
  isStatic: boolean;
}

export interface Outline {
  imports: Import[];
  /** All the tokens but those of the imports. */
  code: Token[];
  /** With no function of its own, a sketch is a list of statements that run once. */
  hasFunctions: boolean;
}

const STATEMENT_WORDS = new Set(['new', 'else', 'do', 'return', 'throw', 'assert']);
const CONTROL_WORDS = new Set(['if', 'for', 'while', 'switch', 'catch']);

/** Whether the token at `at` is the name in `TYPE NAME(...) {`. */
function namesFunction(tokens: readonly Token[], at: number): boolean {
  const [type, name, bracket] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!type || name.kind !== 'word' || bracket?.text !== '(' || CONTROL_WORDS.has(name.text))
    return false;
  if (type.kind === 'word') return !STATEMENT_WORDS.has(type.text);
  if (!/^(\]|>+)$/.test(type.text)) return false;
  let end = at;
  while (end < tokens.length && tokens[end].text !== ')') end++;
  return tokens[end + 1]?.text === '{';
}

export function outline(tokens: readonly Token[]): Outline {
  const found: Outline = { imports: [], code: [], hasFunctions: false };
  let depth = 0;
  for (let at = 0; at < tokens.length; at++) {
    const { text, line } = tokens[at];
    if (depth === 0 && (text === 'import' || text === 'package')) {
      const isStatic = tokens[at + 1]?.text === 'static';
      const start = at + (isStatic ? 2 : 1);
      let end = start + 1;
      while (tokens[end]?.text === '.') end += 2;
      if (tokens[end]?.text === ';') {
        const path = tokens
          .slice(start, end)
          .map((token) => token.text)
          .join('');
        if (text === 'import') found.imports.push({ path, isStatic, line });
        at = end;
        continue;
      }
    }
    if (text === '{' || text === '(') depth++;
    if (text === '}' || text === ')') depth--;
    if (depth === 0) found.hasFunctions ||= namesFunction(tokens, at);
    found.code.push(tokens[at]);
  }
  return found;
}
