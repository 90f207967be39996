import { type Node, parse } from 'acorn';
import { LONGEST_STEP } from '../sandbox/limits';
import type { Script } from '../sandbox/script';
import { gap, SketchError } from '../source/sketchError';
import type { SourceFile } from '../source/sketchSource';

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

const LOOPS = new Set(['WhileStatement', 'DoWhileStatement', 'ForStatement']);
const STEP = ';(()=>{})();';

function isNode(value: unknown): value is Node {
  return typeof (value as Node | null)?.type === 'string';
}

/** Where to put a call that does nothing. `limits.ts` says why. */
function stepPlaces(program: Node): number[] {
  const places: number[] = [];
  for (const waiting = [program]; waiting.length > 0;) {
    const node = waiting.pop() as Node;
    const children = Object.values(node).flat().filter(isNode);
    for (const child of children) waiting.push(child);
    if (node.type !== 'BlockStatement' && node.type !== 'Program') continue;
    let counted = node.start;
    for (const { type, start } of children.filter((child) => !('directive' in child))) {
      // Source is about half as long as translated code.
      if (LOOPS.has(type) || start - counted > LONGEST_STEP / 2) places.push((counted = start));
    }
  }
  return places.sort((a, b) => a - b);
}

/** A p5 file keeps its lines, once its syntax is known to be good. */
export function p5Script(file: SourceFile): Script {
  const text = file.text.replace(/\r\n?/g, '\n');
  let program: Node;
  try {
    program = parse(text, { ecmaVersion: 'latest' });
  } catch (error) {
    throw explain(error as AcornError, { name: file.name, text });
  }
  const cuts = [0, ...stepPlaces(program)];
  const code = cuts.map((start, i) => text.slice(start, cuts[i + 1])).join(STEP);
  return { code, placeOf: (line) => ({ file: file.name, line }) };
}
