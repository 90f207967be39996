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
  const line = text.slice(0, cursor.from).split(/\r\n?|\n/).length;
  if (line === error.loc?.line) return error;
  return Object.assign(new SyntaxError('Unexpected token'), { pos: cursor.from, loc: { line } });
}
