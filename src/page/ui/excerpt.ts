import { escapeRegExp } from 'es-toolkit';

/** Some lines of a source file. */
export interface Excerpt {
  file: string;
  /** Of the first line, counted from 1. */
  line: number;
  code: string;
}

/** A comment, or a string on one line, in Java or JavaScript. */
export const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'`])(?:\\.|(?!\1)[^\\\n])*\1?/g;

/** The function or method of this name, with the comment above it. For display only. */
export function findFunction(file: string, source: string, name: string): Excerpt | undefined {
  // With comments and strings blanked out, every brace that is left is a real one.
  const code = source.replace(COMMENT_OR_STRING, (text) => text.replace(/[^\n]/g, ' '));
  const parameters = String.raw`\([^()]{0,200}\)(?::[\w ]{1,40})?`;
  const assigned = String.raw`\s{0,9}=\s{0,9}(?:function[\w ]{0,40})?`;
  const heading = new RegExp(
    String.raw`\b${escapeRegExp(name)}(?:${assigned}| ?)${parameters}\s{0,99}(?:=>\s?)?\{`,
  ).exec(code);
  if (!heading) return undefined;

  let end = heading.index + heading[0].length;
  for (let depth = 1; depth > 0 && end < code.length; end++) {
    if (code[end] === '{') depth++;
    if (code[end] === '}') depth--;
  }

  const lineAt = (index: number): number => code.slice(0, index).split('\n').length - 1;
  const lines = source.split(/\r?\n/);
  let first = lineAt(heading.index);
  while (first > 0 && /^\s*(\/\/|\/?\*)/.test(lines[first - 1])) first--;
  return { file, line: first + 1, code: withoutIndent(lines.slice(first, lineAt(end) + 1)) };
}

export function withoutIndent(lines: string[]): string {
  const indent = /^\s*/.exec(lines[0])?.[0] ?? '';
  return lines
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n');
}
