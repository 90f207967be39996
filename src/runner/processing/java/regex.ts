// Java's regular expressions are JavaScript's, but for the few differences that are met here.
import { raise } from './errors';

const NAMED_SETS: Record<string, string> = {
  Alpha: 'a-zA-Z',
  Upper: 'A-Z',
  Lower: 'a-z',
  Digit: '0-9',
  Alnum: 'a-zA-Z0-9',
  Space: '\\s',
  Punct: '!-/:-@\\[-`{-~',
  L: 'a-zA-ZÀ-ÖØ-öø-ɏ',
};

function withoutNamedSets(pattern: string): string {
  let isInSet = false;
  return pattern.replace(/\\p\{(\w+)\}|\\.|[[\]]/g, (piece, name: string | undefined) => {
    if (piece === '[' || piece === ']') isInSet = piece === '[';
    if (!name) return piece;
    return isInSet ? NAMED_SETS[name] : `[${NAMED_SETS[name]}]`;
  });
}

export function regex(pattern: string, flags: string, isWhole = false): RegExp {
  const ignoresCase = pattern.startsWith('(?i)');
  const source = withoutNamedSets(ignoresCase ? pattern.slice('(?i)'.length) : pattern);
  try {
    return new RegExp(isWhole ? `^(?:${source})$` : source, ignoresCase ? `${flags}i` : flags);
  } catch {
    return raise('PatternSyntaxException', `"${pattern}" is not a regular expression`);
  }
}

export function replacePattern(text: string, pattern: RegExp, replacement: string): string {
  return text.replace(pattern, (...groups: (string | undefined)[]) =>
    replacement.replace(
      /\\(.)|\$(\d)/g,
      (_, escaped?: string, group?: string) => escaped ?? groups[Number(group)] ?? '',
    ),
  );
}

/** With no limit, empty pieces at the end are dropped. */
export function splitByPattern(text: string, pattern: string, limit = 0): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: found, index } of text.matchAll(regex(pattern, 'g'))) {
    if (pieces.length === limit - 1) break;
    if (index + found.length > 0) pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  pieces.push(text.slice(start));
  while (limit === 0 && text !== '' && pieces.at(-1) === '') pieces.pop();
  return pieces;
}
