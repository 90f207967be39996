import { failSyntax } from './mistake';

export interface Token {
  kind: 'word' | 'number' | 'colour' | 'string' | 'character' | 'symbol';
  text: string;
  line: number;
  /** How far in its line's first token is. */
  indent: number;
  startsLine: boolean;
  /** It is in a `.java` tab, where Processing's own ways of writing do not hold. */
  isPlainJava: boolean;
}

const PATTERNS: [Token['kind'] | 'space', RegExp][] = [
  ['space', /[ \t\n\f\ufeff]+|\/\/.*|\/\*[^]*?\*\//y],
  ['word', /[\p{L}_$][\p{L}\p{Mn}\p{Nd}_$]*/uy],
  ['number', /0[xXbB]\w+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][-+]?\d+)?[fFdDlL]?/y],
  ['symbol', /\.\.\.|->|::|\+\+|--|&&|\|\||(?:<<|>>>?|\/(?!\*)|[-+*%&|^<>=!])=?|[(){}[\];,.?:~@]/y],
  ['string', /"""[ \t]*\n[^]*?"""|"[^"\\\n]*(?:\\.[^"\\\n]*)*"/y],
  ['character', /'[^'\\\n]*(?:\\.[^'\\\n]*)*'/y],
  ['colour', /#\w*/y],
];

function explainStray(character: string): string {
  if (character === '/') return 'this comment is never closed with `*/`.';
  if (character === '"' || character === "'") return `the closing ${character} is missing.`;
  if ('“”‘’'.includes(character))
    return `${character} is a curly quotation mark. Use a straight one.`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `the character \`${character}\` (U+${code}) cannot be used in code.`;
}

function readAt(source: string, at: number, line: number): [Token['kind'] | 'space', string] {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = at;
    if (pattern.test(source)) return [kind, source.slice(at, pattern.lastIndex)];
  }
  return failSyntax({ line }, explainStray([...source.slice(at, at + 2)][0]));
}

/** Splits source into tokens, and drops its comments. */
export function tokenise(source: string, firstLine: number, isPlainJava: boolean): Token[] {
  const tokens: Token[] = [];
  let line = firstLine;
  let lineStart = 0;
  let indent = 0;
  for (let at = 0; at < source.length;) {
    const [kind, text] = readAt(source, at, line);
    if (kind !== 'space') {
      const startsLine = tokens.at(-1)?.line !== line;
      if (startsLine) indent = source.slice(lineStart, at).replaceAll('\t', '  ').length;
      tokens.push({ kind, text, line, indent, startsLine, isPlainJava });
    }
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      line++;
      lineStart = at + end + 1;
    }
    at += text.length;
  }
  return tokens;
}
