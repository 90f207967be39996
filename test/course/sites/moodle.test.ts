import { fill, GERMAN_MOODLE, graded, MOODLE, saying } from './sheets';

const A = graded('Student A_11_assignsubmission_file');
const gradesIn = ({ rows }) => rows.map((row) => [row.Identifier, row.Grade]);

test("a graded student's row goes back whole, with the site's own date and comment", () => {
  const { rows, paths, notes } = fill(MOODLE, 'Grade', [
    graded('Student B_12_assignsubmission_file_P3.zip'),
  ]);
  expect(rows).toMatchObject([
    {
      Identifier: 'Participant 12',
      Grade: '92.5',
      'Last modified (grade)': 'Tuesday, 6 October 2026, 9:00 AM',
      'Feedback comments': 'See me.\r\nBring "it".',
    },
  ]);
  expect(paths).toEqual(['Student B_12_assignsubmission_file_/report.html']);
  expect(notes).toEqual(['The sheet had 55.00, and now has 92.5.']);
});

test('a comment on the whole is sent as text', () => {
  const { rows } = fill(MOODLE, 'Grade', [{ ...A, comment: '=1 <b>\nGood.' }]);
  expect(rows[0]['Feedback comments']).toBe('<p>=1 &lt;b&gt;<br>Good.</p>');
});

test("a sheet in the teacher's language keeps its headings and its decimal mark", () => {
  const student = graded('Student A\u0308_11_assignsubmission_file_');
  const { rows, paths } = fill(GERMAN_MOODLE, 'Bewertung', [student]);
  expect(rows).toMatchObject([
    { ID: 'Teilnehmer/in11', Bewertung: '92,5', 'Zuletzt geändert (Bewertung)': '-' },
  ]);
  expect(paths).toEqual(['Teilnehmer in_11_assignsubmission_file_/report.html']);
  expect(() => fill(GERMAN_MOODLE, 'Bestwertung', [student])).toThrow(/These can:\s+Bewertung$/);
});

test('the three required columns do, in any order', () => {
  const sheet = 'Grade,Last modified (grade),Identifier\n,-,Participant 11\n,-,Participant 111\n';
  expect(fill(sheet, 'Grade', [A]).lines.slice(1)).toEqual(['92.5,-,Participant 11']);
  expect(() => fill('Identifier,Grade\nParticipant 11,\n', 'Grade', [A])).toThrow('Last modified');
});

test('anonymous marking goes by the number', () => {
  const filled = fill(MOODLE, 'Grade', [graded('Participant_12_assignsubmission_file')]);
  expect(gradesIn(filled)).toEqual([['Participant 12', '92.5']]);
});

test("a group's grade and report go to its members, and not to the student who has its number", () => {
  const filled = fill(MOODLE, 'Grade', [graded('Team 1_5_assignsubmission_file')]);
  expect(gradesIn(filled)).toEqual([
    ['Participant 11', '92.5'],
    ['Participant 12', '92.5'],
  ]);
  expect(filled.paths).toEqual([saying('A_11_'), saying('B_12_')]);
});

test('an older group download has a folder for each member', () => {
  const filled = fill(MOODLE, 'Grade', [graded('Team 2-Student C_5_assignsubmission_file_')]);
  expect(gradesIn(filled)).toEqual([['Participant 5', '92.5']]);
});

test.each([
  ['Team 9_5_assignsubmission_file', 'the name Team 9'],
  ['Default group_assignsubmission_file', 'no group'],
  ['Student D_14_assignsubmission_file', 'locked'],
])('%s is held back', (upload, why) => {
  const filled = fill(MOODLE, 'Grade', [A, graded(upload)]);
  expect(gradesIn(filled)).toEqual([['Participant 11', '92.5']]);
  expect(filled).toMatchObject({ heldBack: [saying(why)], paths: [saying('_11_')] });
});

test('a name in the zip has no underscore or slash', () => {
  const { paths } = fill(MOODLE.replace('Student A', '.Student_/A'), 'Grade', [A]);
  expect(paths).toEqual(['Student A_11_assignsubmission_file_/report.html']);
});

test('a scale is refused, and so is a maximum that would make Moodle skip the grade', () => {
  expect(() => fill(MOODLE.replace('"Maximum Grade"', 'Scale'), 'Grade', [A])).toThrow('scale');
  expect(() => fill(MOODLE.replaceAll('100.00', '50.00'), 'Grade', [A])).toThrow('out of 50.00');
});
