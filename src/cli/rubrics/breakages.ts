// Small faults of the kinds that students make, each planted in one line of a working sketch.
import type { SketchSource, SourceFile } from '../../runner/source/sketchSource';
import { tokenise, type Token } from '../../runner/source/tokens';

export interface Breakage {
  file: string;
  line: number;
  was: string;
  /** Empty if the line was taken out. */
  now: string;
  source: SketchSource;
}

const OPPOSITES = new Map(
  ['< >', '<= >=', '== !=', '=== !==', '+ -', '+= -=', '++ --', '* /', '&& ||', 'true false']
    .map((pair) => pair.split(' '))
    .flatMap(([one, other]) => [[one, other] as const, [other, one] as const]),
);
/** Lines that only choose a look. A rubric that allows any look is right not to notice them. */
const LOOKS =
  /^\s*(\w+\.)?(fill|noFill|stroke|noStroke|strokeWeight|textSize|textAlign|textFont)\(/;
const NOT_CODE = /^\s*(import|package)\b/;

/** Up to `most` breakages, spread over the sketch. Every line gets one before any line gets two. */
export function breakagesOf(source: SketchSource, most: number): Breakage[] {
  const byLine = source.files.flatMap((file) => breakagesByLine(source, file));
  const chosen: Breakage[] = [];
  for (let round = 0; chosen.length < most; round++) {
    const candidates = byLine.flatMap((breakages) => breakages[round] ?? []);
    if (candidates.length === 0) break;
    const share = Math.min((most - chosen.length) / candidates.length, 1);
    chosen.push(
      ...candidates.filter((_, i) => Math.floor((i + 1) * share) > Math.floor(i * share)),
    );
  }
  return byLine.flat().filter((breakage) => chosen.includes(breakage));
}

function breakagesByLine(source: SketchSource, file: SourceFile): Breakage[][] {
  const lines = file.text.split(/\r\n?|\n/);
  const codeLines = new Set(
    tokenise(file.text).flatMap(({ kind, line }) => (kind === 'comment' ? [] : line)),
  );
  return [...codeLines].map((line) => {
    const was = lines[line - 1];
    const changes = LOOKS.test(was) || NOT_CODE.test(was) ? [] : changesTo(was);
    // Lines start at different places in their lists, so that each kind of change is tried.
    const turn = line % Math.max(changes.length, 1);
    return [...changes.slice(turn), ...changes.slice(0, turn)].map((now) => {
      const text = lines.with(line - 1, now).join('\n');
      const files = source.files.map((each) => (each === file ? { ...file, text } : each));
      return {
        file: file.name,
        line,
        was: was.trim(),
        now: now.trim(),
        source: { ...source, files },
      };
    });
  });
}

function changesTo(line: string): string[] {
  const tokens = tokenise(line);
  let end = 0;
  const changes = tokens.flatMap((token) => {
    const start = line.indexOf(token.text, end);
    end = start + token.text.length;
    const other = otherThan(token);
    return other === undefined ? [] : line.slice(0, start) + other + line.slice(end);
  });
  return isStatement(tokens) ? ['', ...changes] : changes;
}

function otherThan({ kind, text }: Token): string | undefined {
  if (kind === 'string') return /^(['"]).+\1$/.test(text) ? `${text[0]}?${text[0]}` : undefined;
  if (kind === 'number') return /^[\d.]+$/.test(text) ? String(2 * Number(text) || 1) : undefined;
  return OPPOSITES.get(text);
}

/** A declaration starts with two names, as in `int x` or `let x`, and cannot be left out. */
function isStatement(tokens: Token[]): boolean {
  const code = tokens.filter(({ kind }) => kind !== 'comment');
  const isDeclaration = code[1]?.kind === 'name' || code[2]?.text === ']';
  return code[0]?.kind === 'name' && !isDeclaration && /^[;)]$/.test(code[code.length - 1].text);
}
