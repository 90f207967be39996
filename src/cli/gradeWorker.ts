// What each grading thread runs.
import type { Grade } from '../checks/grade';
import { momentsOf, type Pictures } from '../course/reports/gradescope';
import { markedPicture } from '../course/reports/moment';
import { toSvg } from '../runner/drawing/svg';
import { gradeSketch } from '../rubrics/pong/gradeSketch';
import type { Answer, Task } from './judgePool';

const LONGEST_SIDE = 480;

export async function judge({ source }: Task): Promise<Answer> {
  try {
    const grade = await gradeSketch(source);
    return { grade, pictures: await picturesOf(grade) };
  } catch (error) {
    if (error instanceof Error && error.name === 'RubricError')
      return { rubricError: error.message };
    throw error;
  }
}

/** Gradescope shows PNG, and not SVG. */
async function picturesOf({ rows }: Grade): Promise<Pictures> {
  const moments = rows.map(momentsOf);
  if (moments.flat().length === 0) return [];
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const pictures: Pictures = rows.map(() => []);
  for (const [index, ofRow] of moments.entries()) {
    for (const drawing of ofRow.map(markedPicture)) {
      const scale = Math.min(1, LONGEST_SIDE / Math.max(drawing.width, drawing.height));
      const [width, height] = [drawing.width, drawing.height].map((side) =>
        Math.ceil(side * scale),
      );
      const canvas = createCanvas(width, height);
      canvas
        .getContext('2d')
        .drawImage(await loadImage(Buffer.from(toSvg(drawing, ''))), 0, 0, width, height);
      pictures[index].push(canvas.toBuffer('image/png').toString('base64'));
    }
  }
  return pictures;
}
