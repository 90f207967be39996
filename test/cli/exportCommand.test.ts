import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { exportCommand } from '../../src/cli/exportCommand';
import { gradeWith } from '../course/reports/samples';
import { BLACKBOARD, CANVAS, MOODLE } from '../course/sites/sheets';
import { zipOf } from '../runner/submission/samples';
import { runGrade, sketchBy } from './grading';
import { folderWith, textAt } from './scratch';

const p3 = (who) => zipOf({ 'Pong/Pong.pde': sketchBy(who) });
const judge = async () => gradeWith({});

async function graded(files, marks = []) {
  const folder = folderWith(files);
  await runGrade(folder, { judge, marks });
  return folder;
}

/** Gives what the command says. */
function exportFrom(folder, column, out = 'upload', more = {}) {
  const write = jest.spyOn(process.stdout, 'write').mockImplementation(() => true);
  try {
    const [dir, sheet] = [join(folder, 'out'), join(folder, 'Fall grades.csv')];
    exportCommand(dir, { sheet, column, out: join(folder, out), ...more });
    return write.mock.calls.join('');
  } finally {
    write.mockRestore();
  }
}

const feedbackIn = (folder) => unzipSync(readFileSync(join(folder, 'upload/feedback.zip')));

test("a Canvas class goes back with a person's marks, and without those who wait for one", async () => {
  const files = {
    'Fall grades.csv': CANVAS,
    'class/astudent_101_9001_P3.zip': p3('the first A'),
    'class/astudent_104_9002_P3.zip': p3('the second A'),
    'class/bstudent_102_link.html': '',
  };
  const folder = await graded(files, 'astudent_101,Style,2.5,Name things.');
  const said = exportFrom(folder, 'Pong');

  const lines = textAt(folder, 'upload/Fall grades.csv').trim().split('\r\n');
  expect(lines.slice(2)).toEqual([
    '"A, Student",101,9000101,sa,0101,92.5',
    expect.stringMatching(/^"A, Student",104,/),
  ]);
  expect(textAt(folder, 'Fall grades.csv')).toBe(CANVAS);
  const feedback = feedbackIn(folder);
  expect(Object.keys(feedback)).toEqual([
    'astudent_101_9001_report.zip',
    'astudent_104_9002_report.zip',
  ]);
  const report = strFromU8(unzipSync(feedback['astudent_101_9001_report.zip'])['report.html']);
  expect(report).toMatch(/Name things[^]*the first A/);
  expect(said).toContain('Filled in 2 grades');
  expect(said).toContain('only suggestions: 1.');
  expect(said).toMatch(/Held back: 1\.\s+bstudent_102_link: Provisional/);
});

test("Moodle's zip has the reports and nothing else", async () => {
  const files = {
    'Fall grades.csv': MOODLE,
    'class/Student A_11_assignsubmission_file/P3.zip': p3('a'),
  };
  const folder = await graded(files);
  expect(exportFrom(folder, 'Grade')).toContain('worksheet" first');
  expect(Object.keys(feedbackIn(folder))).toEqual([
    'Student A_11_assignsubmission_file_/report.html',
  ]);
});

test('Blackboard gets a sheet alone, and a refusal writes nothing', async () => {
  const files = {
    'Fall grades.csv': BLACKBOARD,
    'class/P3_sa_attempt_2026-10-05-14-22-31_P3.zip': p3('a'),
  };
  const folder = await graded(files);
  expect(() => exportFrom(folder, 'Pnog')).toThrow('Nothing was written');
  expect(() => exportFrom(folder, 'Pong', '.')).toThrow('would replace');
  expect(() => exportFrom(folder, 'Pong', 'out')).toThrow('holds the results');
  expect(existsSync(join(folder, 'upload'))).toBe(false);
  exportFrom(folder, 'Pong');
  expect(readdirSync(join(folder, 'upload'))).toEqual(['Fall grades.csv']);
});

test("another assignment's column is pointed out, and its grades stay unless asked", async () => {
  const folder = await graded({
    'Fall grades.csv':
      'Student,ID,Section,Lab 2 (1),P3: Pong (2)\nPoints Possible,,,100,100\n"A, Student",101,1,61,',
    'class/astudent_101_9001_P3.zip': p3('a'),
  });
  expect(exportFrom(folder, 'Lab 2')).toMatch(/has 61 already[^]*also has "P3: Pong \(2\)"/);
  expect(textAt(folder, 'upload/Fall grades.csv')).not.toContain('101');
  expect(exportFrom(folder, 'Lab 2', 'upload', { replace: true })).toContain('had 61, and now');
  expect(exportFrom(folder, 'P3: Pong')).not.toContain('Check the column');
});
