// Java, JavaScript and TypeScript agree on what a token is, near enough for reading code without
// running it. Nothing here throws, so it serves for code that does not compile.
import jsTokens from 'js-tokens';

export interface Token {
  kind: 'comment' | 'string' | 'number' | 'name' | 'symbol';
  text: string;
  /** Where it starts, from 1. */
  line: number;
}

const LINE_END = /\r\n?|\n/g;
const HEX_COLOUR = /^#[\da-f]{6}$/i;

function kindOf(type: string, text: string): Token['kind'] | undefined {
  if (type === 'WhiteSpace' || type === 'LineTerminatorSequence') return undefined;
  if (type.endsWith('Comment')) return 'comment';
  if (type === 'NumericLiteral' || text === '#' || HEX_COLOUR.test(text)) return 'number';
  if (type.includes('Identifier')) return 'name';
  return type === 'Punctuator' || type === 'Invalid' ? 'symbol' : 'string';
}

export function tokenise(code: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let previous: Token | undefined;
  for (const { type, value: text } of jsTokens(code)) {
    const kind = kindOf(type, text);
    // JavaScript would split Java's `0.5f`, and Processing's `#00FF00`.
    if (previous?.kind === 'number' && (kind === 'name' || kind === 'number')) {
      previous.text += text;
    } else {
      previous = kind && { kind, text, line };
      if (previous) tokens.push(previous);
    }
    line += text.match(LINE_END)?.length ?? 0;
  }
  return tokens;
}
