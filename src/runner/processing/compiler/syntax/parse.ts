import type { Tree, TreeCursor } from '@lezer/common';
import { parser } from '@lezer/java';
import { lack } from './mistake';
import { checkBrackets } from './brackets';
import { Node } from './node';
import { type Import, outline } from './outline';
import { plainJava } from './plainJava';
import { explainSyntaxError } from './syntaxError';
import type { Token } from './tokens';

export interface ParsedSketch {
  imports: Import[];
  /** A class's members if the sketch has functions, and statements if it has none. */
  body: Node[];
  hasFunctions: boolean;
}

/** A long `else if` chain or a long sum is as deep as it is long. */
export const DEEPEST_TREE = 400;
const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',', '.', ':']);
/** A mend must get the parser at least this many tokens further. */
const CONVINCING = 3;

/** For each character of the stand-ins, once they are joined by spaces, the index of its token. */
function ownersOf(standIns: readonly string[]): number[] {
  const owners: number[] = [];
  standIns.forEach(({ length }, index) => {
    for (let i = 0; i <= length; i++) owners.push(index);
  });
  return owners;
}

/** Gives the tree, or the index of the token at which the parser gave up. */
function tryParse(standIns: readonly string[], hasFunctions: boolean): Tree | number {
  const strict = parser.configure({ top: hasFunctions ? 'ClassContent' : 'Program', strict: true });
  try {
    return strict.parse(standIns.join(' '));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const offset = Number(error.message.split(' ').at(-1));
    return ownersOf(standIns)[offset + 1] ?? standIns.length;
  }
}

function toNode(cursor: TreeCursor, tokens: Token[], owners: number[], depth: number): Node {
  const { name, from, to } = cursor;
  if (depth > DEEPEST_TREE)
    lack(tokens[owners[from]], `Code that is nested or chained more than ${DEEPEST_TREE} deep`);
  const children: Node[] = [];
  if (cursor.firstChild()) {
    do {
      if (!PUNCTUATION.has(cursor.name)) children.push(toNode(cursor, tokens, owners, depth + 1));
    } while (cursor.nextSibling());
    cursor.parent();
  }
  return new Node(name, children, tokens, owners[from], owners[to - 1]);
}

export function parse(tokens: Token[]): ParsedSketch {
  checkBrackets(tokens);
  const { imports, code, hasFunctions } = outline(tokens);
  const standIns = plainJava(code);
  const tree = tryParse(standIns, hasFunctions);
  if (typeof tree === 'number') {
    return explainSyntaxError(code, tree, hasFunctions, (at, text) => {
      const outcome = tryParse(standIns.toSpliced(at, 0, text), hasFunctions);
      return typeof outcome !== 'number' || outcome > tree + CONVINCING;
    });
  }
  const { children } = toNode(tree.cursor(), code, ownersOf(standIns), 0);
  return { imports, body: children, hasFunctions };
}
