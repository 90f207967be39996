// Runs of `grade` with a judge that plays nothing, so that they take no time.
import { join } from 'node:path';
import { changeGradebook, withEdit } from '../../src/cli/gradebook/changeGradebook';
import { gradeClass } from '../../src/cli/gradeClass';
import { isOutFolder, OutFolder } from '../../src/cli/outFolder';
import { readRoster } from '../../src/cli/readRoster';
import { gradeWith, lostRow, PONG } from '../course/reports/samples';

export const sketchBy = (who) => `// ${who}\nvoid setup() {}\nvoid draw() {}\n`;

/** Grades `paths` in `folder` into its `out`. Each of `marks` is the lines of one file. */
export function runGrade(folder, options = {}) {
  const { paths = ['class'], marks = [], rubric = PONG, out = 'out', ...rest } = options;
  const { judge = async () => gradeWith({ 1: lostRow() }, {}, rubric) } = options;
  const typed = paths.map((path) => join(folder, path));
  return gradeClass({
    roster: readRoster(typed, { single: false, isOutput: isOutFolder, rubric }),
    graders: { count: 1, grade: async (source) => ({ grade: await judge(source) }) },
    out: new OutFolder(join(folder, out)),
    marks: [marks]
      .flat()
      .map((lines) => ({ name: 'marks.csv', text: `submission,row,points,comment\n${lines}` })),
    ...{ rubric, fingerprint: 'pong', graderVersion: '1', strict: false },
    ...{ signal: new AbortController().signal, onStart() {}, onGraded() {} },
    ...rest,
  });
}

/** Gives one mark, as the marking page does. */
export function giveMark(location, by, submission, subject, mark) {
  return changeGradebook(new OutFolder(location), ({ book, history }) => {
    const { key, code } = book.students.find((entry) => entry.submission === submission);
    return withEdit(book, by, [
      history.change(key, subject, mark && { comment: '', code, ...mark }),
    ]);
  });
}
