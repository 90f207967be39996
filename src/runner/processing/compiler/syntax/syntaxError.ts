import { failSyntax } from './mistake';
import { KEYWORDS, PRIMITIVES } from './plainJava';
import type { Token } from './tokens';

/** Says whether the code would parse further with `text` put in before the token at `at`. */
export type Mends = (at: number, text: string) => boolean;

const LOOK_BACK = 4;
const STATEMENT_WORDS = new Set(['if', 'for', 'while', 'do', 'switch', 'return']);

/** The first token of the statement that holds the token at `at`, and the braces open there. */
function statementAround(tokens: readonly Token[], at: number): { first: Token; depth: number } {
  let first = 0;
  let depth = 0;
  for (let i = 0; i < at; i++) {
    const { text } = tokens[i];
    if (text === '{') depth++;
    if (text === '}') depth--;
    if (text === '{' || text === '}' || text === ';') first = i + 1;
  }
  return { first: tokens[Math.min(first, tokens.length - 1)], depth };
}

/** Explains why the parser could not take the token at `at`, which may be just past the last. */
export function explainSyntaxError(
  tokens: readonly Token[],
  at: number,
  hasFunctions: boolean,
  mends: Mends,
): never {
  const before = tokens[at - 1] ?? tokens[0];
  const token = tokens[at] ?? before;
  const missingSemicolon = (after: Token): never =>
    failSyntax(after, `a \`;\` is missing after \`${after.text}\`.`);

  // The parser may take the start of the next line for more of this one, before it gives up.
  for (let gap = at; gap > 0 && gap > at - LOOK_BACK; gap--) {
    if ((tokens[gap]?.startsLine ?? true) && mends(gap, ';')) missingSemicolon(tokens[gap - 1]);
  }
  const { first, depth } = statementAround(tokens, at);
  const looksLikeStatement =
    STATEMENT_WORDS.has(first.text) ||
    (first === before && /^[(=]|^(\+\+|--|.=)$/.test(token.text)) ||
    (tokens[at - 2] === first && before.text === '(');
  if (hasFunctions && depth === 0 && looksLikeStatement) {
    failSyntax(
      first,
      'this is outside any function. A statement must go inside one, such as setup(), and a function needs a type, such as `void`.',
    );
  }
  if (token.text === 'else')
    failSyntax(token, 'this `else` has no `if`. Is there a `;` straight after the `if (...)`?');
  if (KEYWORDS.has(token.text) && PRIMITIVES.has(before.text)) {
    failSyntax(token, `\`${token.text}\` is a word of the language, and cannot be a name.`);
  }
  if (at > 0 && mends(at, ';')) missingSemicolon(before);
  if (at > 0 && mends(at, ','))
    failSyntax(token, `a \`,\` or an operator is missing before \`${token.text}\`.`);
  if (token.text === '(' && depth > 0 && tokens[at - 2]?.kind === 'word') {
    failSyntax(
      token,
      `\`${before.text}\` looks like a function inside another function. Is a \`}\` missing above it?`,
    );
  }
  if (at >= tokens.length) failSyntax(token, 'the code ends too soon.');
  return failSyntax(
    token,
    `\`${token.text}\` was not expected${at > 0 ? ` after \`${before.text}\`` : ''}.`,
  );
}
