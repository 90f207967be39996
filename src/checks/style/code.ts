import type { SourceFile } from '../../runner/source/sketchSource';

/** Java, JavaScript and TypeScript agree on all that the measures need, so one pattern reads them. */
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[\s\S]*?(?:\*/|$))`,
    String.raw`(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60(?:\\.|[^\x60\\])*\x60)`,
    String.raw`(?<number>#[\da-fA-F]{6}\b|0x[\da-fA-F]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:e-?\d+)?[fFdDlL]?)`,
    String.raw`(?<name>[\p{L}_$][\p{L}\d_$]*)`,
    String.raw`(?<symbol>=>|[=!<>+\-*/]=+|\S)`,
  ].join('|'),
  'gu',
);

export interface Token {
  kind: 'comment' | 'string' | 'number' | 'name' | 'symbol';
  text: string;
  /** From 1. */
  line: number;
}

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
  const joined = lines.join('\n');
  const all: Token[] = [];
  let [line, lineEnd] = [1, lines[0].length];
  for (const match of joined.matchAll(TOKEN)) {
    while (match.index > lineEnd) lineEnd += 1 + lines[line++].length;
    const [kind] =
      Object.entries(match.groups ?? {}).find(([, found]) => found !== undefined) ?? [];
    all.push({ kind: kind as Token['kind'], text: match[0], line });
  }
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
