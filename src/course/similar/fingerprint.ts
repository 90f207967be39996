// Turns code into numbers that stay the same when its names, numbers, comments and layout are changed.
import type { SourceFile } from '../../runner/source/sketchSource';
import { type Token, tokenise } from '../../runner/source/tokens';

/** A phrase is this many tokens in a row: about two short statements. */
export const PHRASE_LENGTH = 16;

/** The words of Java and JavaScript, and the variables of Processing and p5. */
const FIXED_WORDS = new Set(
  `if else for while do switch case default break continue return new class extends function void
  true false null of in length width height key keyCode mouseX mouseY frameCount`.split(/\s+/),
);
/** One can be put for another, or left out, with no need to understand the code. */
const TYPE_WORDS = new Set(
  'int float double long boolean char color String let var const'.split(' '),
);
const FILLERS = new Set('; { } final static public private protected export'.split(' '));

/** All the tokens of a sketch that count, file after file. */
export interface Fingerprint {
  /** For each token, a hash of the phrase that starts there, or 0 if its file ends too soon. */
  phrases: Int32Array;
  lines: Int32Array;
  files: { name: string; start: number }[];
}

export function fingerprintOf(sources: SourceFile[]): Fingerprint {
  const tokensByFile = sources.map(({ text }) =>
    tokenise(text)
      .filter(({ kind }) => kind !== 'comment')
      .filter(counts),
  );
  const size = tokensByFile.reduce((sum, tokens) => sum + tokens.length, 0);
  const print: Fingerprint = {
    phrases: new Int32Array(size),
    lines: new Int32Array(size),
    files: [],
  };
  let start = 0;
  tokensByFile.forEach((tokens, at) => {
    print.files.push({ name: sources[at].name, start });
    print.phrases.set(phrasesOf(tokens), start);
    print.lines.set(
      tokens.map(({ line }) => line),
      start,
    );
    start += tokens.length;
  });
  return print;
}

function counts({ text }: Token, at: number, tokens: Token[]): boolean {
  const isThisDot = text === 'this' || (text === '.' && tokens[at - 1]?.text === 'this');
  return (
    !FILLERS.has(text) && !isThisDot && !joinsNumbers(tokens, at) && !joinsNumbers(tokens, at - 1)
  );
}

/** A list of numbers counts as one, or any two pictures typed as tables would look alike. */
function joinsNumbers(tokens: Token[], at: number): boolean {
  return (
    tokens[at]?.text === ',' &&
    tokens[at - 1]?.kind === 'number' &&
    tokens[at + 1]?.kind === 'number'
  );
}

/**
 * A name counts only by where it was last used in the phrase. So `x = x + dx` is the same as
 * `a = a + b`, and not the same as `a = b + c`.
 */
function phrasesOf(tokens: Token[]): number[] {
  const lastSeen = new Map<string, number>();
  const stepsBack: number[] = [];
  const codes = tokens.map((token, at) => {
    const word = wordFor(token);
    stepsBack.push(
      word === 'name' ? at - (lastSeen.get(token.text) ?? -PHRASE_LENGTH) : PHRASE_LENGTH,
    );
    lastSeen.set(token.text, at);
    return hashOf(word);
  });

  const phrases: number[] = [];
  for (let start = 0; start + PHRASE_LENGTH <= tokens.length; start++) {
    let hash = 0;
    for (let step = 0; step < PHRASE_LENGTH; step++) {
      const back = stepsBack[start + step];
      hash = mix(hash, back <= step ? back : codes[start + step]);
    }
    phrases.push(hash);
  }
  return phrases;
}

function wordFor({ kind, text }: Token): string {
  if (kind === 'string' || kind === 'number') return kind;
  if (kind !== 'name' || FIXED_WORDS.has(text)) return text;
  return TYPE_WORDS.has(text) ? 'type' : 'name';
}

function hashOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  return hash;
}

/** One step of a multiplicative hash, in 32 bits. */
function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
