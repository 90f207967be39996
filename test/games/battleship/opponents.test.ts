import { mean, range, sum, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { ALL_SQUARES, nameOf, squaresMarked } from '../../../src/games/battleship/fleet/board';
import { densityMap } from '../../../src/games/battleship/fleet/density';
import { Opponent, THINKING_FRAMES } from '../../../src/games/battleship/fleet/opponent';
import { allBerths, randomFleet } from '../../../src/games/battleship/fleet/ships';
import { STRATEGIES } from '../../../src/games/battleship/fleet/strategies';
import { Waters } from '../../../src/games/battleship/fleet/waters';
import { battleship } from '../../../src/games/battleship/rules';
import { command, keyDown } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { Random } from '../../../src/games/core/random';
import { Session } from '../../../src/games/core/session';
import { anySeed, check } from '../../support/properties';
import { battle, chartOf, namesOf, newGame, send, shotsToSink, squares } from './play';

const NAMES = Object.keys(STRATEGIES);

/** Every square that a strategy picks in many tries. */
function choices(name, chart, tries = 40) {
  const random = new Random(1);
  return uniq(range(tries).map(() => STRATEGIES[name](chart, random))).sort((a, b) => a - b);
}

/** A game at the moment when the computer is ready to fire. */
function readyToFire(opponent, yours) {
  const game = Object.assign(battle(), { phase: 'computerTurn', opponent, yours });
  game.theirs.framesSinceShot = THINKING_FRAMES;
  return game;
}

describe.each(NAMES)('the %s opponent', (name) => {
  test('cannot see the ships: moving any that it has not hit changes none of its shots', () => {
    let fleetsThatDiffered = 0;
    const property = fc.property(anySeed, (seed) => {
      const random = new Random(seed);
      const real = new Waters(randomFleet(random));
      const game = readyToFire(name, real);
      for (let turn = 0; turn < 30 && real.afloat.length > 0; turn++) {
        const decoy = Object.assign(new Waters(moveUnhitShips(real, random)), {
          marks: real.marks,
        });
        if (decoy.ships.some((ship, i) => ship.berth !== real.ships[i].berth)) fleetsThatDiffered++;
        const [shot] = new Opponent(seed + turn).inputs(game);
        expect(new Opponent(seed + turn).inputs(readyToFire(name, decoy))).toEqual([shot]);
        real.fireAt(squares(shot.value)[0]);
      }
    });
    check(property, 4);
    expect(fleetsThatDiffered).toBeGreaterThan(60);
  });

  test('sinks any fleet, and never fires at a square twice', () => {
    const property = fc.property(anySeed, (seed) => {
      const shots = shotsToSink(STRATEGIES[name], seed);
      const fleet = randomFleet(new Random(seed)).flatMap(({ berth }) => berth);
      expect(uniq(shots)).toEqual(shots);
      expect(shots).toEqual(expect.arrayContaining(fleet));
    });
    check(property, 5);
  });
});

/** Another fleet that would have given the same answer to every shot so far. */
function moveUnhitShips({ ships, marks }, random) {
  const moved = [...ships];
  moved.forEach(({ name, berth }, i) => {
    if (berth.some((square) => marks[square] !== 'untried')) return;
    const taken = moved.flatMap((ship, other) => (other === i ? [] : ship.berth));
    const isFree = (square) => marks[square] === 'untried' && !taken.includes(square);
    const free = allBerths(berth.length).filter((place) => place.every(isFree));
    moved[i] = { name, berth: random.pick(free) };
  });
  return moved;
}

test('a chart holds the answers to shots and the lengths afloat, and is a copy', () => {
  const { yours } = battle();
  squares('A1 J1 A5 B5').forEach((square) => yours.fireAt(square));
  const expected = chartOf('x........o . . . ##', [5, 4, 3, 3]);
  expect(yours.chart).toEqual(expected);
  yours.chart.marks.fill('miss');
  expect(yours.chart).toEqual(expected);
});

test('each opponent needs fewer shots than the one before', () => {
  const [random, hunt, density] = NAMES.map((name) =>
    mean(range(8).map((seed) => shotsToSink(STRATEGIES[name], seed * 1000).length)),
  );
  expect(random).toBeGreaterThan(85);
  expect(hunt).toBeLessThan(65);
  expect(density).toBeLessThan(hunt);
});

test('random fire takes any untried square, even beside a hit', () => {
  expect(namesOf(choices('random', chartOf('x..o.', [2], 'o')))).toBe('B1 C1 E1');
});

test.each([
  ['hunts on one colour', '.... ....', 'A1 C1 B2 D2'],
  ['takes the other colour when that is all there is', 'o.o.', 'B1 D1'],
  ['tries all round a hit', '.... .x.. ....', 'B1 A2 C2 B3'],
  ['follows a line across', '.... .xx. ....', 'A2 D2'],
  ['follows a line down', '... .x. .x. ...', 'B1 B4'],
  ['turns aside when a line was two ships', '.... oxxo', 'B1 C1'],
  ['does not follow a line round the edge', '.........x ..........', 'I1 J2'],
  ['leaves a wreck alone', '##.. ....', 'C1 B2 D2'],
])('hunt and target %s', (_, picture, expected) => {
  expect(namesOf(choices('hunt', chartOf(picture, [2, 3], 'o')))).toBe(expected);
});

describe('the density map', () => {
  const percents = (chart, count) =>
    densityMap(chart)
      .slice(0, count)
      .map((chance) => Math.round(100 * chance));

  test.each([
    ['is the share of places that cover a square', '.....', [3], [33, 67, 100, 67, 33]],
    ['leaves out places on a miss or a wreck', '..o.#...', [2], [33, 33, 0, 0, 0, 33, 67, 33]],
    ['counts only places that account for a hit', '..x...', [2], [0, 50, 0, 50, 0, 0]],
    [
      'knows that a ship on nothing but hits would have sunk',
      'xx.o..',
      [2, 3],
      [0, 0, 100, 0, 100],
    ],
    ['gives one hit to one ship', '.xo....', [2, 2], [100, 0, 0, 33, 67, 67, 33]],
    ['shares two hits between two ships', '.x.o.x', [2, 2], [50, 0, 50, 0, 100, 0]],
    ['is never over 100%', '....', [2, 2], [67, 100, 100, 67]],
  ])('%s', (_, picture, lengths, expected) => {
    expect(percents(chartOf(picture, lengths, 'o'), expected.length)).toEqual(expected);
  });

  test('of an empty board adds up to the 17 cells of the fleet, and peaks in the middle', () => {
    const chart = chartOf('.', [5, 4, 3, 3, 2]);
    expect(sum(densityMap(chart))).toBeCloseTo(17);
    expect(squares('E5 F5 E6 F6')).toEqual(expect.arrayContaining(choices('density', chart, 5)));
  });

  test('agrees with a count of every way that three ships can account for the hits', () => {
    const chart = chartOf('.x..o .xx.. o.... ...x.', [4, 3, 2], 'o');
    const is = (mark) => (square) => chart.marks[square] === mark;
    const [first, second, third] = chart.lengthsAfloat.map((length) =>
      allBerths(length).filter((berth) => !berth.some(is('miss')) && !berth.every(is('hit'))),
    );
    const fleets = first
      .flatMap((a) => second.flatMap((b) => third.map((c) => [...a, ...b, ...c])))
      .filter((cells) => String(cells.filter(is('hit')).sort((a, b) => a - b)) === '1,11,12,33');
    const map = densityMap(chart);
    for (const square of squaresMarked('untried', chart)) {
      const covers = fleets.flat().filter((cell) => cell === square).length;
      expect(map[square]).toBeCloseTo(Math.min(1, covers / fleets.length));
    }
  });

  test('never rules out a square that has a ship, wherever the shots went', () => {
    const property = fc.property(anySeed, fc.shuffledSubarray([...ALL_SQUARES]), (seed, shots) => {
      const waters = new Waters(randomFleet(new Random(seed)));
      shots.forEach((square) => waters.fireAt(square));
      const map = densityMap(waters.chart);
      const cells = waters.ships.flatMap(({ berth }) => berth);
      expect(cells.filter((cell) => !(map[cell] > 0) && !shots.includes(cell))).toEqual([]);
    });
    check(property, 20);
  });
});

test.each([
  ['keeps to the stripe with least left to search', '.....o.', [2], 'B1 D1'],
  ['spaces its stripes by the shortest ship', '........o....', [3, 5], 'C1 F1'],
  ['forgets the stripes when it has a hit', '.x.', [2], 'A1 C1'],
  ['takes both ends of a line alike, whatever their stripes', '..xx..', [4], 'B1 E1'],
])('the density opponent %s', (_, picture, lengths, expected) => {
  expect(namesOf(choices('density', chartOf(picture, lengths, 'o'), 12))).toBe(expected);
});

describe('the computer at the table', () => {
  function seated() {
    const session = new Session(new Match(battleship, 1, { mode: 'fleet' }));
    session.sources.add(new Opponent(2));
    const pass = (frames) => range(frames).forEach(() => session.step());
    [...'as'].forEach((key) => session.send(keyDown(key)));
    pass(100);
    return { session, pass };
  }

  test('waits for its turn, thinks, and fires once', () => {
    const { session, pass } = seated();
    session.send(command('fire', 'A1'));
    pass(THINKING_FRAMES);
    expect(session.game.yours.shotCount).toBe(0);
    pass(100);
    expect(session.game.yours).toMatchObject({ shotCount: 1, framesSinceShot: 100 });
    expect(session.match.log).toHaveLength(4);
  });

  test('lets nobody else take its shot', () => {
    const { session, pass } = seated();
    session.send(command('fire', 'A1'));
    session.send(command('computerFire', 'A1'));
    pass(1);
    expect(session.game.phase).toBe('computerTurn');
  });

  test('has no part in the assignment', () => {
    expect(new Opponent(1).inputs(newGame('assignment'))).toEqual([]);
  });

  test('plays a match to its end, which then replays without it', () => {
    const { session, pass } = seated();
    for (const square of ALL_SQUARES) {
      session.send(command('fire', nameOf(square)));
      pass(THINKING_FRAMES + 1);
    }
    const { log, length } = session.match;
    const replay = new Match(battleship, 1, { mode: 'fleet' }, log, length);
    replay.seek(length);
    expect(session.game.phase).toBe('lost');
    expect(replay.game.summary()).toEqual(session.game.summary());
  });

  test('fires as the opponent that was chosen would', () => {
    const game = readyToFire('random', battle().yours);
    send(game, command('opponent', 'density'));
    expect(new Opponent(1).inputs(game)[0].value).toMatch(/^[EF][56]$/);
  });
});
