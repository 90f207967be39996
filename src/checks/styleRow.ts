import { sumBy } from 'es-toolkit';
import type { SourceFile } from '../runner/source/sketchSource';
import type { CourseSettings, Note, RowResult, StyleMeasure } from './grade';
import type { Row } from './rubric';
import { readCode, type Code } from './style/code';
import { MEASURES } from './style/measures';

const PLEDGE = /pledge\W+on\W+my\W+hono|unauthori[sz]ed\W+assistance/i;
/** A header says who wrote the file: by a label that is filled in, or with a university ID. */
const HEADER = /\b(name|author|by|u?id|section)\b[^\p{L}\d\n]{0,40}(\p{L}|\d{3})|\d{9}/iu;

/** Measures of the source, and the mark that they suggest. A person has the last word. */
export function judgeStyle(
  { number, name, maxPoints, functions }: Row,
  files: SourceFile[],
  settings: CourseSettings,
): { row: RowResult; style: StyleMeasure[] } {
  const codes = files.map(readCode);
  const style: StyleMeasure[] = MEASURES.map(({ measure, expected }) => ({
    ...measure(codes),
    expected,
  }));
  const earned = sumBy(MEASURES, (measure, i) => (style[i].good ? measure.points : 0));
  const points = Number(((maxPoints * earned) / sumBy(MEASURES, (each) => each.points)).toFixed(2));
  const findings = MEASURES.flatMap(({ expected }, i) =>
    style[i].good ? [] : { expected, seen: style[i].summary },
  );
  if (functions) style.push(namedFunctions(functions, codes));
  const status = findings.length === 0 ? 'full' : points === 0 ? 'zero' : 'half';
  const notes = missingFromTop(codes, settings);
  return { row: { number, name, maxPoints, points, status, findings, notes }, style };
}

/** A longer name counts, since JavaScript does not allow a function to be named `delete`. */
function namedFunctions(names: readonly string[], codes: Code[]): StyleMeasure {
  const has = (name: string): boolean =>
    codes.some(({ tokens }) =>
      tokens.some(({ text }, i) => text.startsWith(name) && tokens[i + 1]?.text === '('),
    );
  const missing = names.filter((name) => !has(name));
  return {
    name: "The handout's functions",
    good: missing.length === 0,
    summary:
      missing.length === 0
        ? `It has ${names.join(' and ')}.`
        : `It has no ${missing.join(' or ')}.`,
    expected: `The code has ${names.join(' and ')}.`,
    examples: [],
  };
}

function missingFromTop(codes: Code[], { header, pledge }: CourseSettings): Note[] {
  const lacking = (what: string, has: (code: Code) => boolean): Note[] => {
    const files = codes.filter((code) => !has(code)).map(({ file }) => file);
    if (files.length === 0) return [];
    return [{ text: `There is no ${what} in ${files.join(', ')}.`, breaksHandout: true }];
  };
  const textOf = (comments: Code['comments']): string =>
    comments.map(({ text }) => text).join('\n');
  const hasHeader = ({ comments, tokens }: Code): boolean => {
    const firstBlock = tokens.find(({ text }) => text === '{')?.line ?? Infinity;
    return HEADER.test(textOf(comments.filter(({ line }) => line < firstBlock)));
  };
  return [
    ...(header ? lacking("header comment with the author's name, IDs and section", hasHeader) : []),
    ...(pledge ? lacking('honor pledge', ({ comments }) => PLEDGE.test(textOf(comments))) : []),
  ];
}
