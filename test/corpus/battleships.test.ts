import { BATTLESHIPS, gradeBattleship, misjudgedRows } from '../rubrics/battleship/labelled';

test.each(BATTLESHIPS)('%s is graded as labelled', async (name) => {
  expect(await misjudgedRows(name)).toEqual([]);
});

test('the port has full marks', async () => {
  const { rows } = await gradeBattleship('sketch/battleship.ts');
  expect(rows.map(({ points }) => points)).toEqual(new Array(8).fill(10));
});
