import { parse } from 'acorn';
import type { Script } from './sandbox/script';
import { gap, SketchError } from './sketchError';
import type { SourceFile } from './sketchSource';

interface AcornError extends SyntaxError {
  pos: number;
  loc: { line: number };
}

function explain({ message, pos, loc }: AcornError, { name, text }: SourceFile): SketchError {
  const place = { file: name, line: loc.line };
  if (message.includes('sourceType: module')) return gap('Using `import` or `export`', place);
  if (message.includes('stack space')) return gap('Code that is nested this deeply', place);
  const reason =
    pos >= text.trimEnd().length
      ? 'the file ends too soon. Is a `}` or a `)` missing?'
      : `${message.replace(/ \(\d+:\d+\)$/, '')}.`;
  return new SketchError('syntax', `Syntax error: ${reason}`, place);
}

/** A p5 file runs as it is, once its syntax is known to be good. */
export function p5Script(file: SourceFile): Script {
  const text = file.text.replace(/\r\n?/g, '\n');
  try {
    parse(text, { ecmaVersion: 'latest' });
  } catch (error) {
    throw explain(error as AcornError, { name: file.name, text });
  }
  return { code: text, placeOf: (line) => ({ file: file.name, line }) };
}
