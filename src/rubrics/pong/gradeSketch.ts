import { loadSketch } from '../../runner/loadSketch';
import { SketchError } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import type { Grade, Note, RowResult } from '../../checks/grade';
import { gradePlayable } from './gradePlayable';
import { judgeStyle } from './rows/style';
import { RUBRIC, STYLE_ROW } from './rubric';

/** Grades a student's sketch. A fault in the sketch is part of the grade, and is never thrown. */
export async function gradeSketch(
  source: SketchSource,
  options: { onProgress?: (done: number, total: number) => void } = {},
): Promise<Grade> {
  try {
    const skipped: Note[] = [];
    const playable = await loadSketch(source, {
      notice: (text) => skipped.push({ text, breaksHandout: false }),
    });
    const grade = gradePlayable(playable, source.files, options.onProgress);
    return { ...grade, notes: [...grade.notes, ...skipped] };
  } catch (error) {
    if (!(error instanceof SketchError)) throw error;
    const { row, style } = judgeStyle(source.files);
    const fault = { kind: error.kind, message: error.message };
    return { rows: [...unplayedRows(error), row], style, notes: [], fault };
  }
}

/** Code that does not compile earns nothing. Any other reason is left to a person. */
function unplayedRows({ kind, message }: SketchError): RowResult[] {
  const isBroken = kind === 'syntax' || kind === 'type';
  const seen = isBroken
    ? `The sketch does not compile: ${message}`
    : `The judge could not run the sketch: ${message} A person needs to look.`;
  return RUBRIC.filter(({ number }) => number !== STYLE_ROW).map(({ asks, ...row }) => ({
    ...row,
    points: 0,
    status: isBroken ? 'zero' : 'notReached',
    findings: [{ expected: asks, seen }],
    notes: [],
  }));
}
