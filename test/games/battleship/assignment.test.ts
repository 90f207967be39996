import fc from 'fast-check';
import { CellList, NOT_FOUND } from '../../../src/games/battleship/assignment/lists';
import { LABEL_FRAMES, Labels } from '../../../src/games/battleship/assignment/lists';
import { command, keyUp, tap } from '../../../src/games/core/input';
import { check } from '../../support/properties';
import { cellsOf, clickOn, listOf, newGame, send, SHIP, withKnownShip } from './play';

const keys = (...names) => names.flatMap(tap);

describe('a list of cells', () => {
  test('finds a cell by both of its numbers, and only among the entries in use', () => {
    const list = listOf(SHIP, 5);
    expect([list.search(2, 1), list.search(4, 1)]).toEqual([0, 2]);
    expect([list.search(2, 0), list.search(1, 1), list.search(0, 0)]).toEqual([-1, -1, -1]);
    expect(NOT_FOUND).toBe(-1);
  });

  test('behaves as a set that keeps its order, and its arrays never change size', () => {
    const step = fc.tuple(fc.constantFrom('add', 'delete'), fc.nat(2), fc.nat(2));
    const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const list = new CellList(9);
      const model = new Set();
      for (const [action, column, row] of steps) {
        list[action](column, row);
        model[action](`${column},${row}`);
      }
      expect(String(list)).toBe([...model].join(' '));
      expect([list.columns.length, list.rows.length]).toEqual([9, 9]);
    });
    check(property);
  });
});

test('a label that is shown again restarts its counter, and leaves its neighbours alone', () => {
  const labels = new Labels();
  labels.show('a', 1, 1);
  labels.show('b', 1, 2);
  labels.show('c', 2, 1);
  labels.countDown();
  labels.show('d', 1, 1);
  expect(labels.showing.map(({ text }) => text)).toEqual(['b', 'c', 'd']);
  for (let frame = 1; frame < LABEL_FRAMES; frame++) labels.countDown();
  expect(labels.showing).toEqual([{ text: 'd', column: 1, row: 1, framesLeft: 1 }]);
});

describe('the keyboard', () => {
  test('has a cursor that shows from its first key until the next click', () => {
    const game = withKnownShip();
    expect(send(game, keys('r'), keyUp('ArrowDown'))).toEqual([]);
    expect(game.cursor.visible).toBe(false);
    send(game, keys('ArrowDown'));
    expect(game.cursor).toMatchObject({ column: 0, row: 1, visible: true });
    send(game, clickOn([7, 6]));
    expect(game.cursor).toMatchObject({ column: 7, row: 6, visible: false });
  });

  test('stops the cursor at every edge', () => {
    const game = withKnownShip();
    send(game, Array(20).fill(keys('ArrowRight', 'ArrowDown')).flat());
    expect(game.cursor).toMatchObject({ column: 11, row: 9 });
    send(game, Array(20).fill(keys('ArrowLeft', 'ArrowUp')).flat());
    expect(game.cursor).toMatchObject({ column: 0, row: 0 });
  });

  test('plays a whole game, and each step is announced', () => {
    const right = 'ArrowRight';
    const inputs = keys('ArrowDown', ' ', ' ', right, right, 'Enter', right, ' ', right, ' ');
    expect(send(withKnownShip(), inputs, keys(right, 'Enter'))).toEqual([
      'bounce: Column 0, row 1: not guessed.',
      'miss: Miss! Column 0, row 1.',
      'miss: Miss! Column 0, row 1, again.',
      'bounce: Column 1, row 1: not guessed.',
      'bounce: Column 2, row 1: not guessed.',
      'hit: Hit! Column 2, row 1.',
      'bounce: Column 3, row 1: not guessed.',
      'hit: Hit! Column 3, row 1.',
      'bounce: Column 4, row 1: not guessed.',
      'hit: Hit! Column 4, row 1.',
      'ending: Game Over! You sank the ship in 4 guesses.',
    ]);
  });

  test.each([
    [1, ['coloured', 'empty', 'empty', 'empty']],
    [2, ['not guessed', 'ship', 'ship', 'ship']],
    [4, ['miss', 'hit', 'ship', 'ship']],
    [5, ['miss', 'hit', 'not guessed', 'not guessed']],
  ])('after question %i, reads out just what the canvas shows', (question, expected) => {
    const game = withKnownShip(question);
    send(game, [SHIP[0], [1, 1], [0, 1]].map(clickOn));
    const heard = expected.map(() => send(game, keys('ArrowRight'))[0]);
    expect(heard).toEqual(expected.map((what, i) => `bounce: Column ${i + 1}, row 1: ${what}.`));
  });

  test.each(['n', 'N'])('starts a new game with %s, at the same question', (key) => {
    const game = withKnownShip(4);
    send(game, clickOn(SHIP[0]));
    expect(send(game, keys(key))).toEqual(['start: New game, as it is after question 4.']);
    expect(game.guessCount).toBe(0);
    expect(cellsOf(game.ship)).not.toEqual(SHIP);
  });
});

test.each([
  command('question', 0),
  command('question', 2.5),
  command('question', '3'),
  command('question'),
  command('fire', 3),
  { type: 'keyUp', key: 'n', name: 'newGame' },
])('%j does nothing', (input) => {
  const game = newGame('assignment');
  send(game, input);
  expect(game).toEqual(newGame('assignment'));
});

test("a replay's checksum is made from the question and the three lists", () => {
  const game = withKnownShip();
  send(game, [SHIP[1], [7, 6]].map(clickOn));
  expect(game.summary()).toEqual(['assignment', 5, '2,1 4,1', '3,1', '7,6']);
});
