import { lack } from './mistake';
import type { Token } from './tokens';

const LONGEST_QUOTE = 12;

/** A piece of the syntax tree. Its kinds are those of @lezer/java's grammar. */
export class Node {
  constructor(
    readonly kind: string,
    /** Without brackets, commas and dots. */
    readonly children: Node[],
    private readonly tokens: readonly Token[],
    private readonly start: number,
    private readonly end: number,
  ) {}

  /** The first token: all there is of a name, a literal or an operator. */
  get token(): Token {
    return this.tokens[this.start];
  }

  get text(): string {
    return this.token.text;
  }

  get line(): number {
    return this.token.line;
  }

  get last(): Node {
    return this.children[this.children.length - 1];
  }

  /** The code, short enough for a message. */
  get quote(): string {
    const shown = this.tokens.slice(this.start, Math.min(this.end + 1, this.start + LONGEST_QUOTE));
    const text = shown.map((token) => token.text).join('');
    return this.end - this.start < LONGEST_QUOTE ? text : `${text}…`;
  }

  /** A name that the code implies, at this place. */
  renamed(text: string): Node {
    return new Node('Identifier', [], [{ ...this.token, text }], 0, 0);
  }

  find(kind: string): Node | undefined {
    return this.children.find((child) => child.kind === kind);
  }

  all(...kinds: string[]): Node[] {
    return this.children.filter((child) => kinds.includes(child.kind));
  }

  /** A child that every usual form of this node has. */
  get(kind: string): Node {
    return this.find(kind) ?? lack(this, `This way of writing \`${this.quote}\``);
  }

  hasModifier(word: string): boolean {
    return this.find('Modifiers')?.find(word) !== undefined;
  }
}
