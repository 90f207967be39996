// A glance at a file, to tell a sketch from a tab. It must work on code that does not compile.

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[\w$]+|[{}()=.]/g;
const DECLARING_WORDS = new Set(
  'class interface enum function void int float boolean char color String'.split(' '),
);
const CONSTANT = /^[A-Z][A-Z\d_]+$/;
const NAME = /^[\w$]/;

export interface Outline {
  /** The classes, functions and constants at the top level. */
  declares: Set<string>;
  mentions: Set<string>;
  /** Whether it has a `setup()` of its own: a method of that name in a class does not count. */
  hasSetup: boolean;
}

export function outline(text: string): Outline {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^["'/]/.test(token));
  const declares = new Set<string>();
  let depth = 0;
  let startsP5 = false;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const after = tokens[index + 1];
    if (token === '{') depth++;
    if (token === '}') depth = Math.max(0, depth - 1);
    if (
      (token === 'p5' && before === 'new' && after === '(') ||
      (token === 'setup' && after === '=')
    ) {
      startsP5 = true;
    }
    if (depth > 0 || !NAME.test(token)) continue;
    const isType = ['class', 'interface', 'enum'].includes(before);
    const isFunction = DECLARING_WORDS.has(before) && after === '(';
    if (isType || isFunction || (CONSTANT.test(token) && after === '=')) declares.add(token);
  }
  return { declares, mentions: new Set(tokens), hasSetup: startsP5 || declares.has('setup') };
}
