import { failSyntax, lack } from './mistake';
import type { Token } from './tokens';

export const DEEPEST_BRACKETS = 100;
const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);
const CLOSING = new Set(CLOSERS.values());

function neverClosed(opener: Token): never {
  const closer = CLOSERS.get(opener.text);
  return failSyntax(
    opener,
    `a \`${closer}\` is missing. The \`${opener.text}\` on this line is never closed.`,
  );
}

/**
 * Refuses brackets that do not pair up. A parser notices a missing brace long after the slip, so
 * the layout is asked where it was: at the first `}` that is out of line with its `{`.
 */
export function checkBrackets(tokens: readonly Token[]): void {
  const open: Token[] = [];
  let unclosed: Token | undefined;
  let surplus: Token | undefined;
  for (const token of tokens) {
    if (CLOSERS.has(token.text)) {
      if (open.push(token) > DEEPEST_BRACKETS)
        lack(token, `Nesting more than ${DEEPEST_BRACKETS} brackets deep`);
    } else if (CLOSING.has(token.text)) {
      const opener = open.pop();
      if (opener && CLOSERS.get(opener.text) !== token.text && opener.text !== '{')
        neverClosed(opener);
      if (!opener || CLOSERS.get(opener.text) !== token.text) {
        const culprit = token.text === '}' ? (surplus ?? token) : token;
        failSyntax(
          culprit,
          `this \`${token.text}\` closes nothing. It is one too many, or its opening bracket is missing.`,
        );
      }
      if (token.text === '}' && token.startsLine) {
        if (token.indent < opener.indent) unclosed ??= opener;
        if (token.indent > opener.indent) surplus ??= token;
        if (open.length === 0 && token.indent === opener.indent) unclosed = surplus = undefined;
      }
    }
  }
  if (open.length > 0) neverClosed(unclosed ?? open[open.length - 1]);
}
