import { uniq } from 'es-toolkit';
import fc from 'fast-check';
import { isOnBoard, nameOf } from '../../../src/games/battleship/fleet/board';
import { allBerths, randomFleet } from '../../../src/games/battleship/fleet/ships';
import { command, keyUp, tap } from '../../../src/games/core/input';
import { Random } from '../../../src/games/core/random';
import { anySeed, check } from '../../support/properties';
import { battle, namesOf, newGame, send, squares } from './play';

const place = (name) => command('place', name);
const fire = (name) => command('fire', name);
const answer = (name) => command('computerFire', name);
const berthsOf = (ships) => ships.map(({ berth }) => namesOf(berth));

const ALL_SHIPS = 'A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 B5'.split(' ');
const OPEN_WATER = ALL_SHIPS.map((_, i) => nameOf(99 - i));

describe('the board', () => {
  test('runs from A1 to J10', () => {
    expect(namesOf([0, 1, 10, 99])).toBe('A1 B1 A2 J10');
    const has = (column, row) => isOnBoard({ column, row });
    expect([has(0, 0), has(9, 9)]).toEqual([true, true]);
    expect([has(-1, 0), has(0, -1), has(10, 0), has(0, 10)]).not.toContain(true);
  });

  test.each([2, 3, 4, 5])('lists each berth for a ship of length %i once', (length) => {
    const berths = allBerths(length).map(namesOf);
    expect(berths).toHaveLength(2 * 10 * (11 - length));
    expect(uniq(berths)).toEqual(berths);
  });

  test('any random fleet is five straight ships that do not overlap', () => {
    const property = fc.property(anySeed, (seed) => {
      const berths = randomFleet(new Random(seed)).map(({ berth }) => berth);
      expect(berths.map(({ length }) => length)).toEqual([5, 4, 3, 3, 2]);
      expect(uniq(berths.flat())).toHaveLength(17);
      for (const berth of berths) {
        expect(namesOf(berth)).toMatch(/^([A-J])\d+( \1\d+)+$|^[A-J](\d+)( [A-J]\3)+$/);
        expect([1, 10].map((gap) => berth.map((_, i) => berth[0] + i * gap))).toContainEqual(berth);
      }
    });
    check(property);
  });
});

describe('placing ships', () => {
  test('a ship goes across or down, and slides back from an edge', () => {
    const game = newGame('fleet');
    expect(send(game, place('I2'), command('rotate'), place('A10'))).toEqual([
      'turn: Carrier from F2 to J2. Place your Battleship: 4 cells, across.',
      'turn: Rotated. Place your Battleship: 4 cells, down.',
      'turn: Battleship from A7 to A10. Place your Cruiser: 3 cells, down.',
    ]);
    expect(berthsOf(game.dock.placed)).toEqual(['F2 G2 H2 I2 J2', 'A7 A8 A9 A10']);
    expect(game.cursor).toMatchObject({ column: 0, row: 9, visible: false });
  });

  test('a ship cannot cross another', () => {
    const game = newGame('fleet');
    send(game, place('A2'), tap('R'), place('C1'));
    expect(game.note).toBe('The Carrier is in the way.');
    expect(game.dock.placed).toHaveLength(1);
  });

  test('a ship can be picked up again, and lies in the hand as it lay on the board', () => {
    const game = newGame('fleet');
    send(game, place('A1'), tap('r'), place('J1'));
    expect(game.dock.berthAt(squares('C1')[0])).toBeUndefined();
    expect(send(game, place('C1'), place('J2'))).toEqual([
      'turn: Picked up the Carrier. Place your Carrier: 5 cells, across.',
      'turn: Picked up the Battleship. Place your Battleship: 4 cells, down.',
    ]);
    send(game, place('B2'), place('D2'));
    expect(berthsOf(game.dock.placed)).toEqual(['B2 B3 B4 B5', 'D2 D3 D4 D5 D6']);
  });

  test('a random fleet takes the place of any ships so far, and is read out', () => {
    const game = newGame('fleet');
    const [, heard] = send(game, place('A1'), tap('a'));
    expect(heard).toMatch(
      /^turn: (\w+ from \w+ to \w+\. ){5}Your fleet is ready. Press S to start.$/,
    );
    expect(game.dock.placed).toHaveLength(5);
    expect(game.dock.placed).not.toEqual(game.theirs.ships);
  });

  test('with every ship down, there is nothing to place or rotate', () => {
    const game = newGame('fleet');
    send(game, ['A1', 'A2', 'A3', 'A4', 'A5'].map(place), place('J10'));
    expect(game.note).toBe('J10 is open water.');
    send(game, tap('r'));
    expect(game.note).toBe('Pick up a ship to rotate it.');
  });

  test('the battle starts only when the fleet is ready', () => {
    const game = newGame('fleet');
    send(game, tap('s'), fire('A1'), answer('A1'));
    expect(game).toMatchObject({ phase: 'placing', note: 'Place all of your ships first.' });
    expect(send(game, tap('a'), tap('s'))[1]).toBe('start: The battle begins. Your turn.');
    expect(game).toMatchObject({ phase: 'yourTurn', note: '', gameOver: false });
    expect(game.yours.ships).toEqual(game.dock.placed);
  });

  test('the cursor places ships, and reads them out', () => {
    expect(send(newGame('fleet'), ['ArrowDown', 'Enter', 'ArrowRight'].flatMap(tap))).toEqual([
      'bounce: A2: open water.',
      'turn: Carrier from A2 to E2. Place your Battleship: 4 cells, across.',
      'bounce: B2: Carrier.',
    ]);
  });
});

describe('the battle', () => {
  test('goes one shot a turn, hit or miss, and a sinking is announced', () => {
    const turns = [fire('A5'), fire('J1'), answer('A5'), answer('J1'), fire('B5'), answer('B5')];
    expect(send(battle(), turns, fire('J1'), answer('J2'))).toEqual([
      'hit: You fire at A5: hit.',
      'hit: The computer fires at A5: hit.',
      'turn: Your turn.',
      'hit: You fire at B5: hit. You sank their Destroyer!',
      'hit: The computer fires at B5: hit. It sank your Destroyer!',
      'turn: Your turn.',
      'miss: You fire at J1: miss.',
      'miss: The computer fires at J2: miss.',
      'turn: Your turn.',
    ]);
  });

  test('firing at a cell again costs no turn, and sinks nothing', () => {
    const game = battle();
    send(game, fire('A5'), answer('A5'));
    expect(send(game, fire('A5'))).toEqual(['bounce: You have already fired at A5.']);
    expect(game).toMatchObject({ phase: 'yourTurn', theirs: { shotCount: 1 } });
    send(game, fire('J1'), answer('A5'));
    expect(game).toMatchObject({ phase: 'computerTurn', note: '', yours: { shotCount: 1 } });
  });

  test.each([
    ['won', ALL_SHIPS, OPEN_WATER, 'You win, in 17 shots.'],
    ['lost', OPEN_WATER, ALL_SHIPS, 'The computer wins, in 17 shots.'],
  ])('is %s when the last ship sinks, and then takes no shots', (phase, mine, its, result) => {
    const game = battle();
    const heard = send(game, ...mine.map((name, i) => [fire(name), answer(its[i])]));
    expect(heard.at(-1)).toBe(`ending: Game Over! ${result}`);
    expect(game).toMatchObject({ phase, gameOver: true });
    expect(send(game, fire('J1'), answer('J1'))).toEqual([]);
  });

  test('the cursor fires, and names a ship only when it has sunk or the game is over', () => {
    const game = battle();
    const press = (key) => send(game, tap(key))[0];
    expect(press('ArrowUp')).toBe('bounce: A4: untried.');
    expect(press(' ')).toBe('hit: You fire at A4: hit.');
    send(game, answer('J1'), fire('A5'), answer('J2'));
    expect(press('ArrowUp')).toBe('bounce: A4: hit.');
    send(game, fire('B5'));
    expect(press('ArrowLeft')).toBe('bounce: A5: sunk, Destroyer.');
    game.phase = 'lost';
    expect(press('ArrowUp')).toBe('bounce: A4: hit, Submarine.');
    press('ArrowDown');
    expect(press('ArrowDown')).toBe('bounce: A6: untried.');
  });

  test('a new game keeps the opponent and nothing else', () => {
    const game = battle();
    expect(game.opponent).toBe('hunt');
    send(game, command('opponent', 'density'), fire('A1'), answer('A1'));
    expect(send(game, tap('n'))).toEqual(['start: New game. Place your Carrier: 5 cells, across.']);
    expect(game).toMatchObject({ phase: 'placing', opponent: 'density', note: '' });
    expect([game.dock.placed, game.yours.ships, game.theirs.shotCount]).toEqual([[], [], 0]);
  });
});

test.each([
  fire('K1'),
  fire('A11'),
  fire(5),
  place(),
  answer('a'),
  command('opponent', 'toString'),
  command('opponent', ['density']),
  command('aim', 'J9'),
  command('aim', 'density'),
  keyUp('n'),
  { type: 'keyDown', key: 'x', name: 'newGame' },
])('%j does nothing in any phase', (input) => {
  const afterYourShot = () => Object.assign(battle(), { phase: 'computerTurn' });
  for (const start of [() => newGame('fleet'), battle, afterYourShot]) {
    const game = start();
    expect(send(game, input)).toEqual([]);
    expect(game).toEqual(Object.assign(start(), { events: [] }));
  }
});

test("a replay's checksum is made from the fleets and the shots", () => {
  const game = battle();
  send(game, fire('B1'), answer('J10'));
  const fleet = '0,1,2,3,4 10,11,12,13 20,21,22 30,31,32 40,41';
  const marks = [`${'u'.repeat(99)}m`, `uh${'u'.repeat(98)}`];
  expect(game.summary()).toEqual(['fleet', 'yourTurn', 'hunt', fleet, fleet, ...marks]);
});

describe('Undo', () => {
  const TWO_SHIPS = ['A1 B1 C1 D1 E1', 'A2 B2 C2 D2'];

  test.each(['a', 'n', 'aaa', 'anr', 'as'])('brings back a hand-placed fleet after %s', (keys) => {
    const game = newGame('fleet');
    send(game, place('A1'), place('A2'), ...[...keys].map(tap));
    expect(send(game, tap('u'))).toEqual(['turn: Your fleet is back as it was.']);
    expect([game.phase, berthsOf(game.dock.placed)]).toEqual(['placing', TWO_SHIPS]);
    expect([game.dock.inHand.name, game.canUndo]).toEqual(['Cruiser', false]);
  });

  test('brings back a battle, shots and all', () => {
    const game = battle();
    send(game, fire('A1'), answer('J10'));
    const before = game.summary();
    send(game, command('newGame'), command('undo'));
    expect(game.summary()).toEqual(before);
  });

  test('can itself be undone', () => {
    const game = newGame('fleet');
    send(game, place('A1'), tap('n'), place('A9'), tap('u'), tap('u'));
    expect(berthsOf(game.dock.placed)).toEqual(['A9 B9 C9 D9 E9']);
  });

  test('does nothing when no work was lost, or once the next battle has had a shot', () => {
    const game = newGame('fleet');
    send(game, tap('a'), tap('n'));
    expect(send(game, tap('u'))).toEqual([]);
    send(game, place('A1'), tap('a'), tap('s'), fire('A1'));
    expect(send(game, tap('u'))).toEqual([]);
  });
});
