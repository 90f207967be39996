import { notGraded } from '../../../src/course/reports/result';
import { gradeWith, hiddenRow, lostRow, PONG, resultOf } from './samples';

const noted = (breaksHandout) => ({ notes: [{ text: 'A note.', breaksHandout }] });
const mark = (row, points, comment = '') => ({ submission: 'alice', row, points, comment });

test('strict grading halves only a row whose note breaks the handout', () => {
  const grade = gradeWith({
    2: noted(false),
    3: noted(true),
    5: { ...hiddenRow(), ...noted(true) },
  });
  expect(resultOf(grade).totals).toMatchObject({ total: 90, goodFaith: 'yes' });
  const { rows, totals } = resultOf(grade, { strict: true });
  expect(rows.filter((row) => row.halved)).toMatchObject([{ number: 3, points: 7.5 }]);
  expect(totals).toMatchObject({ total: 82.5, goodFaith: 'no', provisional: true });
});

test("a person's mark beats the judge and strictness, and a comment alone changes nothing", () => {
  const grade = gradeWith({ 1: lostRow(), 2: lostRow(), 3: noted(true) });
  const marks = [mark(1, 10), mark(2, undefined, 'Close!'), mark(3, 15)];
  const { rows, totals } = resultOf(grade, { strict: true, marks });
  expect(rows.slice(0, 3)).toMatchObject([
    { points: 10, judgePoints: 0, byPerson: true, status: 'full' },
    { points: 0, byPerson: false, comment: 'Close!' },
    { points: 15, halved: false },
  ]);
  expect(totals).toMatchObject({ total: 90, goodFaith: 'yes' });
});

test('a row that was not reached waits for a person, until one marks it', () => {
  const grade = gradeWith({ 4: hiddenRow() });
  expect(resultOf(grade).needsALook).toEqual(['Row 4 could not be judged: The ball never starts.']);
  expect(resultOf(grade, { marks: [mark(4, 0)] })).toMatchObject({
    needsALook: [],
    totals: { provisional: false, goodFaith: 'no' },
  });
});

test.each([
  ['unsupported', false],
  ['submission', false],
  ['syntax', true],
])('after a fault of kind %s, having a total is %s', (kind, hasTotal) => {
  const result = resultOf(notGraded(PONG, { kind, message: 'The reason.' }));
  expect(result.hasTotal).toBe(hasTotal);
  expect(result.needsALook[0]).toContain('The reason.');
});

test('a fault is shown until a person has marked every row that it may have cost', () => {
  const fault = { kind: 'crash', message: 'The reason.' };
  const grade = { ...gradeWith({ 1: lostRow(), 2: lostRow() }), fault };
  expect(resultOf(grade, { marks: [mark(1, 5)] }).needsALook[0]).toContain('The reason.');
  expect(resultOf(grade, { marks: [mark(1, 5), mark(2, 0)] }).needsALook).toEqual([]);
});
