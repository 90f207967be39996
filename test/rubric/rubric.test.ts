// The graded suite. It judges the port, or the submission that `npm run grade -- PATH` names.
import { writeFileSync } from 'node:fs';
import { pongPlayable } from '../../src/page/compare/pongPlayable';
import { readSketch } from '../../src/cli/readSketch';
import { gradePlayable } from '../../src/rubrics/pong/gradePlayable';
import { gradeSketch } from '../../src/rubrics/pong/gradeSketch';
import { RUBRIC } from '../../src/rubrics/pong/rubric';
import { explain } from '../../tools/gradeTable';
import { portFiles } from './port';

const { ARCADE_SUBMISSION, ARCADE_GRADE_FILE } = process.env;
let grade;

beforeAll(async () => {
  grade = ARCADE_SUBMISSION
    ? await gradeSketch(await readSketch(ARCADE_SUBMISSION))
    : gradePlayable(pongPlayable(), portFiles());
  if (ARCADE_GRADE_FILE) writeFileSync(ARCADE_GRADE_FILE, JSON.stringify(grade));
});

describe.each(RUBRIC)('Row $number: $name ($maxPoints points)', ({ number, maxPoints, asks }) => {
  test(asks, () => {
    const row = grade.rows[number - 1];
    expect(explain(row)).toEqual([]);
    expect(row.points).toBe(maxPoints);
  });
});
