// What each grading process runs.
import type { Canvas } from '@napi-rs/canvas';
import { memoize } from 'es-toolkit';
import type { Moment } from '../checks/grade';
import { gradeWith } from '../checks/grader';
import { RubricError } from '../checks/outcomes';
import { momentsOf } from '../course/reports/gradescope';
import { markedPicture } from '../course/reports/moment';
import { BUILT_IN } from '../rubrics/builtIn';
import { newCanvas } from '../runner/drawing/canvas';
import { paint } from '../runner/drawing/paint';
import type { Answer, Task } from './gradePool';
import { loadRubric } from './loadRubric';

const LONGEST_SIDE = 480;

const rubricCalled = memoize(loadRubric);

export async function gradeTask(task: Task): Promise<Answer> {
  try {
    const rubric = await rubricCalled(task.rubric);
    const grade = await gradeWith(rubric, task.source);
    const pictures = grade.rows.map((row) => momentsOf(row).map(pngOf));
    return { grade, pictures, fingerprint: rubric.fingerprint };
  } catch (error) {
    // A mistake in a rubric of ours is a gap for this student alone. No teacher could mend it.
    const isTeachers = !BUILT_IN.has(task.rubric.toLowerCase());
    if (error instanceof RubricError && isTeachers) return { rubricError: error.message };
    throw error;
  }
}

/** For Gradescope, which shows no SVG. */
function pngOf(moment: Moment): string {
  const { width, height, shapes } = markedPicture(moment);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const context = newCanvas(Math.ceil(width * scale) || 1, Math.ceil(height * scale) || 1);
  context.scale(scale, scale);
  paint(context, shapes);
  return (context.canvas as unknown as Canvas).toBuffer('image/png').toString('base64');
}
