import { parser } from '@lezer/javascript';

/** An error as acorn and sucrase throw it. */
export interface ParseError extends SyntaxError {
  pos: number;
  loc?: { line: number };
}

/**
 * Sucrase tries an arrow function twice, and blames its first line for any mistake inside it.
 * A parser that never goes back says where the mistake really is.
 */
export function placedProperly(error: ParseError, text: string): ParseError {
  const cursor = parser.configure({ dialect: 'ts' }).parse(text).cursor();
  while (!cursor.type.isError || cursor.from < error.pos) if (!cursor.next()) return error;
  // What is missing belongs after the code before it, which may be on an earlier line.
  const before = text.slice(0, cursor.from);
  const line = (cursor.from === cursor.to ? before.trimEnd() : before).split(/\r\n?|\n/).length;
  if (line === error.loc?.line) return error;
  return Object.assign(new SyntaxError('Unexpected token'), { pos: cursor.from, loc: { line } });
}
