import { CANVAS, fill, graded, saying } from './sheets';

const A = graded('astudent_101_9001_P3.zip');
const HEADINGS = 'Student,ID,SIS User ID,SIS Login ID,Section,Pong (4321)';

test("only the graded students' rows go back, and only their one column", () => {
  const { lines, notes } = fill(CANVAS, 'Pong', [A]);
  expect(lines).toEqual([
    HEADINGS,
    'Points Possible,,,,,100.00',
    '"A, Student",101,9000101,sa,0101,92.5',
  ]);
  expect(notes).toEqual([]);
});

test('two students of one name are told apart by ID', () => {
  const { rows } = fill(CANVAS, 'Pong', [graded('astudent_LATE_104_9002_P3-1.zip', 0), A]);
  expect(rows.slice(1).map((row) => [row.ID, row['Pong (4321)']])).toEqual([
    ['101', '92.5'],
    ['104', '0'],
  ]);
});

test.each([
  ['Student,ID,Section', '"A, Student",101,0101'],
  ['Student,ID,SIS Login ID,Section', '"A, Student",101,sa,0101'],
  [
    'Student,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section',
    '"A, Student",101,,,,,',
  ],
  ['LastName,FirstName,ID,SIS Login ID,Section', 'A,Student,101,sa,0101'],
])('the headings %s are kept in their places', (headings, row) => {
  expect(fill(`${headings},Pong (1)\n${row},\n`, 'Pong', [A]).lines).toEqual([
    `${headings},Pong (1)`,
    `${row},92.5`,
  ]);
});

test('semicolons and decimal commas are kept, and no thousands separator is written', () => {
  const sheet = 'Student;ID;Section;Pong (1)\nPoints Possible;;;2.000,00\nA, Student;101;x;\n';
  const { lines } = fill(sheet, 'Pong', [graded(A.submission, 1234.5)], { maximum: 2000 });
  expect(lines[2]).toBe('A, Student;101;x;1234,5');
});

test.each(['Current Score', 'Unposted Final Score', 'ID', 'Pnog'])(
  '%s takes no grade',
  (column) => {
    expect(() => fill(CANVAS, column, [A])).toThrow(/can take a grade[^]*Pong \(4321\)/);
  },
);

test('an excused student stays excused, and one who has left gets no row', () => {
  const students = [A, graded('cstudent_103_9003_P3.zip'), graded('gone_999_9004_P3.zip')];
  const { rows, heldBack, paths } = fill(CANVAS, 'Pong', students);
  expect(rows.map((row) => row.ID)).toEqual(['', '101']);
  expect(heldBack).toEqual([saying('EX'), saying('No row')]);
  expect(paths).toHaveLength(1);
});

test("a group's grade goes to the one member that the download names, and says so", () => {
  const { rows, notes, paths } = fill(CANVAS, 'Pong', [graded('team_2_101_9001_P3.zip')]);
  expect(rows[1].ID).toBe('101');
  expect(notes).toEqual([saying("group's")]);
  expect(paths).toEqual(['team2_101_9001_report.zip']);
});

test('an anonymous student gets their report, but no grade', () => {
  const { rows, heldBack, paths } = fill(CANVAS, 'Pong', [graded('LATE_anon_aB3xZ_9001_P3.zip')]);
  expect(rows).toHaveLength(1);
  expect(heldBack).toEqual([saying('anonymous')]);
  expect(paths).toEqual(['anon_aB3xZ_9001_report.zip']);
});

test.each([
  ['astudent_LATE_101_9001_P3-1.zip', ['astudent_101_9001_report.zip'], []],
  ['astudent_101_9001_link to it.zip', ['astudent_101_9001_report.zip'], []],
  ['2026_101_9001_P3.zip', ['student_101_9001_report.zip'], [saying("group's")]],
  ['astudent_101_9001_Pong.pde', ['astudent_101_9001_report.html'], [saying('rename')]],
  ['astudent_101_link.html', [], [saying('No report')]],
  ['astudent_101_text.html', [], [saying('No report')]],
])('the report for %s is sent as %j', (upload, paths, notes) => {
  expect(fill(CANVAS, 'Pong', [graded(upload)])).toMatchObject({ paths, notes, heldBack: [] });
});
