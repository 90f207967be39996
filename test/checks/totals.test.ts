import { totalsOf } from '../../src/checks/totals';
import { PONG } from '../course/reports/samples';

const totals = (rows, options) => totalsOf(PONG, rows, options);

/** Full marks, but for the rows given as points or as `notReached`. */
function rowsWith(changes) {
  return PONG.rows.map((row) => {
    const points = changes[row.number] ?? row.maxPoints;
    return points === 'notReached'
      ? { ...row, points: 0, status: points }
      : { ...row, points, status: points === row.maxPoints ? 'full' : 'half' };
  });
}

test('full marks are 90 measured points and 10 for style', () => {
  expect(totals(rowsWith({}))).toEqual({
    measured: 90,
    style: 10,
    total: 100,
    provisional: false,
    goodFaith: 'yes',
  });
});

test.each([1, 3, 4, 7])('a Good Faith Attempt needs all of row %i', (row) => {
  expect(totals(rowsWith({ [row]: 2.5 })).goodFaith).toBe('no');
  expect(totals(rowsWith({ [row]: 'notReached' })).goodFaith).toBe('undecided');
});

test('a row not reached counts 0, and makes the total provisional', () => {
  const { total, provisional, goodFaith } = totals(rowsWith({ 5: 'notReached' }));
  expect([total, provisional, goodFaith]).toEqual([90, true, 'yes']);
});

test('the verdict is undecided while the style mark could change it', () => {
  const rows = rowsWith({ 2: 0, 5: 0, 6: 0, 8: 0, 9: 0, 10: 5 });
  expect(totals(rows)).toMatchObject({ total: 50, goodFaith: 'undecided' });
  expect(totals(rows, { styleIsFinal: true }).goodFaith).toBe('yes');
});
