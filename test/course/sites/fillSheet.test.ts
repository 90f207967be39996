import { strFromU8, unzipSync } from 'fflate';
import { feedbackZip } from '../../../src/course/sites/feedbackZip';
import { BLACKBOARD, BRIGHTSPACE, CANVAS, fill, graded, MOODLE, saying } from './sheets';

const A = graded('astudent_101_9001_P3.zip');
const attempt = (username) => graded(`Project_3_${username}_attempt_2026-10-05-14-22-31_P3.zip`);
const dropped = (who) => graded(`3901-2557 - ${who} - Oct 5, 2026 926 PM`);

describe('Blackboard', () => {
  test("every cell is quoted, the column's ID is kept, and other columns are left out", () => {
    expect(fill(BLACKBOARD, 'Pong', [attempt('sa'), attempt('20260004')]).lines).toEqual([
      '"Last Name","First Name","Username","Student ID","Pong [Total Pts: 100 Score] |409586","Grading Notes","Notes Format","Feedback to Learner","Feedback Format"',
      '"A","Student","sa","9000101","92.5","","","",""',
      '"D","Student","20260004","9000104","92.5","","","",""',
    ]);
  });

  test('tabs go back with no quotes', () => {
    const sheet = 'Username\tPong [Total Pts: 100 Score] |409586\nsa\t\n';
    expect(fill(sheet, 'Pong', [attempt('sa')]).lines[1]).toBe('sa\t92.5');
  });

  test('a username with an underscore needs the receipt if it ends as another does', () => {
    const unsure = attempt('s_b');
    expect(fill(BLACKBOARD, 'Pong', [attempt('sa'), unsure]).heldBack).toEqual([
      saying('More than one'),
    ]);
    const sure = { ...unsure, account: { ...unsure.account, logins: ['s_b'] }, comment: 'Good.' };
    expect(fill(BLACKBOARD, 'Pong', [sure]).rows).toMatchObject([
      { Username: 's_b', 'Grading Notes': 'Mine', 'Feedback to Learner': '<p>Good.</p>' },
    ]);
  });

  test('a calculated column, or one with no ID, takes no grade', () => {
    expect(() => fill(BLACKBOARD, 'Total', [attempt('sa')])).toThrow('No column');
    expect(() => fill(BLACKBOARD.replace(' |409586', ''), 'Pong', [attempt('sa')])).toThrow(
      'No column',
    );
  });
});

describe('Brightspace', () => {
  test('students are found by name, and names, e-mail and weighted grades are left out', () => {
    expect(fill(BRIGHTSPACE, 'Pong', [dropped('Student A')])).toMatchObject({
      lines: [
        'OrgDefinedId,Username,Pong Points Grade <Numeric MaxPoints:100 Weight:20>,End-of-Line Indicator',
        '#9000101,#sa,92.5,#',
      ],
      paths: [],
    });
  });

  test('two of one name are held back, unless the download has a student number', () => {
    const students = [dropped('Student A'), dropped('Student C'), dropped('9000104 - Student C')];
    const { rows, heldBack } = fill(BRIGHTSPACE, 'Pong Points Grade', students);
    expect(rows.map((row) => row.Username)).toEqual(['#sa', '#sc2']);
    expect(heldBack).toEqual([saying('More than one row')]);
  });

  test("the download's own numbers are not taken for a student's", () => {
    const sheet = 'OrgDefinedId,Pong Points Grade,End-of-Line Indicator\n#3901,,#\n';
    expect(() => fill(sheet, 'Pong', [dropped('Student A')])).toThrow('Last Name and First Name');
  });
});

test.each([
  [{ totals: { total: 40, provisional: true } }, 'waits'],
  [{ hasTotal: false }, 'could not be graded'],
  [{ hasOutdatedMarks: true }, 'has changed'],
])('a result with %j is held back, with its report', (state, why) => {
  const { rows, heldBack, paths } = fill(CANVAS, 'Pong', [
    A,
    graded('bstudent_102_9002_P3.zip', 40, state),
  ]);
  expect(rows.map((row) => row.ID)).toEqual(['', '101']);
  expect(heldBack).toEqual([saying(why)]);
  expect(paths).toEqual([saying('_101_')]);
});

test('folders named by username, and groups from Gradescope, are found in any sheet', () => {
  const logins = ['9000102', 'sb@example.org', '9000104', 'sd@example.org'];
  const group = graded('submission_7', 80, { account: { site: 'gradescope', id: 'x', logins } });
  const { rows } = fill(CANVAS, 'Pong', [graded('SA'), group]);
  expect(rows.slice(1).map((row) => [row.ID, row['Pong (4321)']])).toEqual([
    ['101', '92.5'],
    ['102', '80'],
    ['104', '80'],
  ]);
});

test('two submissions for one row are both held back', () => {
  const students = [A, graded('sa'), graded('bstudent_102_9002_P3.zip')];
  const { rows, heldBack } = fill(CANVAS, 'Pong', students);
  expect(rows.map((row) => row.ID)).toEqual(['', '102']);
  expect(heldBack).toEqual([saying('same row'), saying('same row')]);
});

test("one site's number is never looked up in another's sheet", () => {
  expect(() => fill(MOODLE, 'Grade', [graded('astudent_11_9001_P3.zip')])).toThrow(
    'came from Canvas',
  );
});

test('a column with another maximum is refused, or else scaled to', () => {
  expect(() => fill(CANVAS, 'Quiz', [A])).toThrow('out of 10.00, and the rubric is out of 100');
  expect(fill(CANVAS, 'Quiz', [A], { scale: true }).rows[1]['Quiz (4320)']).toBe('9.25');
});

test('two columns of one title need the whole heading', () => {
  const sheet = CANVAS.replace('Quiz', 'Pong');
  expect(() => fill(sheet, 'Pong', [A])).toThrow(/could be[^]*4320[^]*4321/);
  expect(fill(sheet, 'pong (4321)', [A]).rows[1]['Pong (4321)']).toBe('92.5');
});

test.each([
  ['Windows line ends', CANVAS.replaceAll('\n', '\r\n')],
  ['a title and empty rows', `Fall 2026\n\n${CANVAS.replaceAll('\n', '\n,,,\n')}`],
  ['empty cells at the ends', CANVAS.replaceAll('\n', ',,\n')],
  ['spaces after the commas', CANVAS.replaceAll(/,(?! )/g, ', ')],
  ['tabs', CANVAS.replaceAll(/,(?! )/g, '\t')],
  ['headings in lower case', CANVAS.replace('Student,ID,SIS User ID', 'student,id,sis user id')],
  ['a row twice', CANVAS + CANVAS.split('\n')[3]],
])('a sheet with %s gives the same', (_, sheet) => {
  expect(fill(sheet, 'Pong', [A]).text).toBe(fill(CANVAS, 'Pong', [A]).text);
});

test.each([
  ['', 'not a sheet of grades'],
  ['submission,name,a,b,c,total\ns1,,,,,90\ns2,,,,,80\n', 'not a sheet of grades'],
  [Buffer.from(CANVAS, 'utf16le').toString(), 'not UTF-8'],
  [CANVAS.replace('"B, Student"', '"B, Student'), 'Row 5 has a quotation mark'],
  [CANVAS.replace('"B, Student"', 'B, Student'), 'Row 5 has more cells'],
])('a sheet that cannot be trusted is refused: %#', (sheet, message) => {
  expect(() => fill(sheet, 'Pong', [A])).toThrow(message);
});

test('a report that will be called P3.zip is a real zip', () => {
  const addresses = [{ path: 'a.zip', isZipped: true }, { path: 'Zoë/report.html' }];
  const files = unzipSync(Buffer.concat(feedbackZip(addresses, ({ path }) => `for ${path}`)));
  expect(strFromU8(unzipSync(files['a.zip'])['report.html'])).toBe('for a.zip');
  expect(strFromU8(files['Zoë/report.html'])).toBe('for Zoë/report.html');
});
