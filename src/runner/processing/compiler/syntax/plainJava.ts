// The parser knows Java, not Processing, and guesses from a name's capital whether it is a type.
// So it is shown a stand-in for each token, and the tree takes its words from the real ones.
import type { Token } from './tokens';

export const PRIMITIVES = new Set('boolean byte short char int long float double'.split(' '));

export const KEYWORDS = new Set([
  ...PRIMITIVES,
  ...`abstract assert break case catch class continue default do else enum extends false final finally
  for if implements import instanceof interface native new null package private protected public
  return static strictfp super switch synchronized this throw throws transient true try void volatile
  while`.split(/\s+/),
]);

/** Keywords in some places, and names in others. */
const SOFT_KEYWORDS = new Set(['var', 'yield', 'record']);
const STAND_INS = { word: 'v', number: '0', colour: '0', string: '""', character: "'c'" };
const WITHIN_TYPE_ARGUMENTS = new Set([',', '.', '?', '[', ']', '&']);
const LONGEST_TYPE_ARGUMENTS = 60;

/** Where the `<...>` that starts at `start` ends, if it could be a list of types. */
function endOfTypeArguments(tokens: readonly Token[], start: number): number | undefined {
  let depth = 0;
  for (let at = start; at < tokens.length && at < start + LONGEST_TYPE_ARGUMENTS; at++) {
    const { kind, text } = tokens[at];
    if (text === '<') depth++;
    else if (/^>+$/.test(text)) depth -= text.length;
    else if (kind !== 'word' && !WITHIN_TYPE_ARGUMENTS.has(text)) return undefined;
    if (depth <= 0) return depth === 0 ? at : undefined;
  }
  return undefined;
}

/** One stand-in for each token. */
export function plainJava(tokens: readonly Token[]): string[] {
  let typeEnd = -1;
  return tokens.map(({ kind, text }, at) => {
    const next = tokens[at + 1]?.text;
    if (at > typeEnd && kind === 'word' && next === '<')
      typeEnd = endOfTypeArguments(tokens, at + 1) ?? -1;
    // A generic method may start with its type parameters.
    if (text === '<' && ';{}'.includes(tokens[at - 1]?.text ?? ';'))
      typeEnd = endOfTypeArguments(tokens, at) ?? -1;
    const isInType = at <= typeEnd;

    if (kind === 'symbol') return isInType ? [...text].join(' ') : text;
    if (kind !== 'word') return STAND_INS[kind];
    // `int(x)` is a call.
    if (PRIMITIVES.has(text) && next === '(') return STAND_INS.word;
    if (KEYWORDS.has(text) || SOFT_KEYWORDS.has(text)) return text;
    return isInType ? 'T' : STAND_INS.word;
  });
}
