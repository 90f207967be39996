import type { SourceFile } from '../../runner/source/sketchSource';
import { type Token, tokenise } from '../../runner/source/tokens';

export interface Code {
  file: string;
  lines: string[];
  /** All but the comments. */
  tokens: Token[];
  comments: Token[];
}

/** A line to show as evidence. */
export interface Example {
  file: string;
  line: number;
  text: string;
}

export function readCode({ name, text }: SourceFile): Code {
  const lines = text.split(/\r\n?|\n/);
  const all = tokenise(text);
  return {
    file: name,
    lines,
    tokens: all.filter(({ kind }) => kind !== 'comment'),
    comments: all.filter(({ kind }) => kind === 'comment'),
  };
}

export function exampleAt({ file, lines }: Code, line: number): Example {
  const LONGEST = 120;
  return { file, line, text: lines[line - 1].trimEnd().slice(0, LONGEST) };
}

export function linesOfCode({ tokens }: Code): number {
  return new Set(tokens.map(({ line }) => line)).size;
}

/** For each bracket, by its index among the tokens, the index of its partner. */
export function pairBrackets(tokens: Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach(({ kind, text }, i) => {
    if (kind !== 'symbol') return;
    if ('([{'.includes(text)) open.push(i);
    const opener = ')]}'.includes(text) ? open.pop() : undefined;
    if (opener !== undefined) partners.set(opener, i).set(i, opener);
  });
  return partners;
}
