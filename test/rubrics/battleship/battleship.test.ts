// `npm run test:corpus` grades all the labelled Battleships.
import { gradeBattleship, misjudgedRows } from './labelled';

test('the model answer in Processing has full marks', async () => {
  const { rows, style } = await gradeBattleship('sketch/original/Battleship');
  expect(rows.map(({ points }) => points)).toEqual(new Array(8).fill(10));
  expect(style.at(-1).summary).toBe('It has randomShip and delete.');
});

test.each(['b03', 'b13'])('%s is graded as labelled', async (name) => {
  expect(await misjudgedRows(name)).toEqual([]);
});
