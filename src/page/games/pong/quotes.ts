import { findFunction, withoutIndent } from '../../ui/excerpt';

/** A few lines of code, short enough to read from the back of a room. */
export interface Quoted {
  title: string;
  /** Where the lines come from. */
  source: string;
  text: string;
}

/** The body of one of the port's functions, or a part of it. */
export interface Pointer {
  file: string;
  name: string;
  /** The part begins at the first line that holds `from`. */
  part?: { title: string; from: string; lines: number };
}

export type Quote = Pointer | Quoted;

export function quoted(quote: Quote, sources: Record<string, string>): Quoted {
  if ('text' in quote) return quote;
  const { file, name, part } = quote;
  const excerpt = findFunction(file, sources[file], name);
  if (!excerpt) throw new Error(`${file} has no function named ${name}.`);

  const lines = excerpt.code.split('\n');
  const heading = lines.findIndex((line) => line.includes(`${name}(`));
  const first = part ? lines.findIndex((line) => line.includes(part.from)) : heading + 1;
  return {
    title: part?.title ?? `${name}()`,
    source: `${name}() in ${file}, line ${excerpt.line + first}`,
    text: withoutIndent(lines.slice(first, part ? first + part.lines : -1)),
  };
}
