import { sumBy } from 'es-toolkit';
import type { SourceFile } from '../../../runner/source/sketchSource';
import type { Note, RowResult, StyleMeasure } from '../../../checks/grade';
import { RUBRIC, STYLE_ROW } from '../rubric';
import { readCode, type Code } from '../../../checks/style/code';
import { MEASURES } from '../../../checks/style/measures';

const PLEDGE = /pledge\W+on\W+my\W+hono|unauthori[sz]ed\W+assistance/i;
/** A header says who wrote the file: by a label that is filled in, or with a university ID. */
const HEADER = /\b(name|author|by|u?id|section)\b[^\p{L}\d\n]{0,40}(\p{L}|\d{3})|\d{9}/iu;

/** Row 10: measures of the source, and the mark that they suggest. A person has the last word. */
export function judgeStyle(files: SourceFile[]): { row: RowResult; style: StyleMeasure[] } {
  const codes = files.map(readCode);
  const style = MEASURES.map(({ measure, expected }) => ({ ...measure(codes), expected }));
  const points = sumBy(MEASURES, (measure, i) => (style[i].good ? measure.points : 0));
  const { number, name, maxPoints } = RUBRIC[STYLE_ROW - 1];
  const findings = MEASURES.flatMap(({ expected }, i) =>
    style[i].good ? [] : { expected, seen: style[i].summary },
  );
  // Only a student's work needs a header and a pledge, and no student hands in TypeScript.
  const notes = missingFromTop(codes.filter(({ file }) => !file.endsWith('.ts')));
  const status = points === maxPoints ? 'full' : points === 0 ? 'zero' : 'half';
  return {
    row: { number, name, maxPoints, points, status, findings, notes },
    style,
  };
}

function missingFromTop(codes: Code[]): Note[] {
  const lacking = (what: string, has: (code: Code) => boolean): Note[] => {
    const files = codes.filter((code) => !has(code)).map(({ file }) => file);
    return files.length > 0
      ? [{ text: `There is no ${what} in ${files.join(', ')}.`, breaksHandout: true }]
      : [];
  };
  const textOf = (comments: Code['comments']): string =>
    comments.map(({ text }) => text).join('\n');
  const headerOf = ({ comments, tokens }: Code): string =>
    textOf(
      comments.filter(
        ({ line }) => line < (tokens.find(({ text }) => text === '{')?.line ?? Infinity),
      ),
    );
  return [
    ...lacking("header comment with the author's name, IDs and section", (code) =>
      HEADER.test(headerOf(code)),
    ),
    ...lacking('honor pledge', ({ comments }) => PLEDGE.test(textOf(comments))),
  ];
}
