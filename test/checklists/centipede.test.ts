// One line for each rule in the student's log, played by the Course rules.
import { Flea } from '../../src/games/centipede/flea';
import { DOWN, FIRE, LEFT, RIGHT, UP } from '../../src/games/centipede/keys';
import { Nest } from '../../src/games/centipede/nest';
import { centipede } from '../../src/games/centipede/rules';
import { Scorpion } from '../../src/games/centipede/scorpion';
import { Spider } from '../../src/games/centipede/spider';
import { command } from '../../src/games/core/input';
import { Random } from '../../src/games/core/random';
import {
  chainAt,
  emptyField,
  expectStrip,
  framesUntil,
  hold,
  lengthsOf,
} from '../games/centipede/scene';
import { plant, press, release, run, shoot, started } from '../games/centipede/scene';

const BOTTOM_THIRD_Y = (256 * 2) / 3;

describe('A Start button begins the game', () => {
  test('the centipede waits for it', () => {
    const game = centipede.create(centipede.defaults, new Random(1));
    const headRow = () => run(game, 100).centipede.chains[0].head.row;
    expect(headRow()).toBeLessThan(0);
    game.handle(command('start'));
    expect(headRow()).toBeGreaterThanOrEqual(0);
  });
});

describe('The arrow keys move the player', () => {
  test.each([
    [[LEFT], 118, 220],
    [[RIGHT], 130, 220],
    [[UP], 124, 214],
    [[DOWN], 124, 226],
    [[LEFT, UP], 118, 214],
  ])('%j', (keys, x, y) => {
    const game = emptyField();
    game.player.y = 220;
    hold(game, keys, 3);
    expect(game.player).toMatchObject({ x, y });
  });
});

describe('The player stays in the bottom third', () => {
  test('and can reach the top of it', () => {
    const game = emptyField();
    hold(game, [UP], 200);
    expect(game.player.y).toBeGreaterThan(BOTTOM_THIRD_Y);
    expect(game.player.y).toBeLessThan(BOTTOM_THIRD_Y + 8);
  });
});

describe('Space fires a shot straight up', () => {
  test('which keeps its column when the player moves on', () => {
    const game = emptyField();
    press(game, FIRE);
    hold(run(game, 1), [LEFT], 9);
    expect(game.gun.shots).toEqual([{ x: 124, y: 182 }]);
  });
});

describe('Up to five shots are in the air at once', () => {
  test('however fast Space is tapped', () => {
    const game = emptyField();
    const counts = Array.from({ length: 100 }, () => {
      press(game, FIRE);
      return run(game, 3).gun.shots.length;
    });
    expect(Math.max(...counts)).toBe(5);
  });
});

describe('Mushrooms grow in random places, and M scatters new ones', () => {
  test('each game has its own field', () => {
    expect(started('course', 1).mushrooms.all).not.toEqual(started('course', 2).mushrooms.all);
  });

  test.each(['m', 'M'])('%s replaces the field once', (key) => {
    const game = started();
    const before = game.mushrooms.all;
    press(game, key);
    const after = run(game, 1).mushrooms.all;
    expect(after).not.toEqual(before);
    expect(Math.abs(after.length - 43)).toBeLessThanOrEqual(3);
    expect(run(game, 1).mushrooms.all).toEqual(after);
  });
});

describe('One hit damages a mushroom, and a second clears it', () => {
  test('with two shots, one behind the other', () => {
    expectStrip(`
      M   m   .
      .   .   .
      .   .   .
      ^   ^   .
      .   .   .
      .   .   .
      ^   .   .
    `);
  });
});

describe('The centipede crosses the field, and changes row at an edge', () => {
  test('going down', () => {
    expectStrip(`
      oo>.|   .oo>|   ..oo|   ...o|   ....|
      ....|   ....|   ...<|   ..<o|   .<oo|
    `);
  });

  test('climbing from the bottom', () => {
    expectStrip(`
      ...|   ..<|   .<o|
      .o>|   ..o|   ...|
      ====   ====   ====
    `);
  });
});

describe('A mushroom turns the centipede round', () => {
  test('and its body follows', () => {
    expectStrip(`
      oo>.M   .oo>M   ..ooM   ...oM   ....M
      .....   .....   ...<.   ..<o.   .<oo.
    `);
  });
});

describe('A poisoned mushroom sends the centipede to the bottom', () => {
  test('where it recovers', () => {
    expectStrip(`
      oo>P.   .ooP.   ..oP.   ...P.   ...P.
      .....   ..V..   ..o..   ..o..   .....
      ..M..   ..M..   ..V..   ..o..   ..o..
      .....   .....   .....   ..>..   ..o>.
      =====   =====   =====   =====   =====
    `);
  });
});

describe('A shot segment becomes a mushroom, and the centipede splits in two', () => {
  test('the segment behind becomes a head', () => {
    expectStrip(`
      oooo>..   .o>Mo>.   ..oM.o>
      ..^....   .......   ..<....
    `);
  });

  test('no mushroom is left in the bottom row', () => {
    const game = emptyField();
    release(game, chainAt(6, 31, 1, 3));
    shoot(game, { x: 44, y: 250 });
    expect([lengthsOf(game), game.mushrooms.all]).toEqual([[1, 1], []]);
  });
});

describe('The next level begins when every segment is dead', () => {
  test('and not before', () => {
    const game = emptyField();
    release(game, chainAt(5, 9), chainAt(20, 3));
    shoot(game, { x: 44, y: 76 });
    expect(game.wave.number).toBe(1);
    shoot(game, { x: 166, y: 28 });
    expect([game.wave.number, lengthsOf(game)]).toEqual([2, [11, 1]]);
  });
});

describe('Below seven mushrooms, a flea drops and leaves more', () => {
  function fleaColumn(seed: number) {
    const game = Object.assign(emptyField('course', seed), { nest: new Nest() });
    for (let column = 0; column < 7; column++) plant(game, column, 0);
    expect(run(game, 100).bugs).toEqual([]);
    game.mushrooms.remove(game.mushrooms.all[0]);
    const [flea] = run(game, 20).bugs;
    const grown = run(game, 100).mushrooms.all.slice(6);
    expect(new Set(grown.map(({ column }) => column * 8 + 4))).toEqual(new Set([flea.x]));
    return flea.x;
  }

  test('straight down a random column', () => {
    expect(new Set([1, 2, 3].map(fleaColumn)).size).toBeGreaterThan(1);
  });
});

describe('A spider roams the bottom third until it is shot', () => {
  test('from its top to its bottom', () => {
    const game = emptyField();
    const nest = new Nest();
    const heights = [];
    for (let frame = 0; frame < 1500; frame++) {
      nest.hatch(game);
      const spider = game.bugs.find(({ kind }) => kind === 'spider');
      spider?.move(game);
      if (spider) heights.push(spider.y);
    }
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([172, 252]);
  });

  test('one shot kills it', () => {
    const game = emptyField();
    game.bugs = [new Spider(21, 1, 1)];
    shoot(run(game, 30), game.bugs[0]);
    expect(game.bugs).toEqual([]);
  });
});

describe('A scorpion poisons the mushrooms that it passes', () => {
  test('and no others', () => {
    const scorpion = Object.assign(new Scorpion(8, 2), { x: 36 });
    expectStrip(
      `
      .MmM   .PmM   .PPM
      .M..   .M..   .M..`,
      { prepare: (game) => game.bugs.push(scorpion) },
    );
  });
});

describe('Any bug that touches the player costs a life', () => {
  test.each([
    ['centipede', (game) => release(game, chainAt(10, 31, 1, 3))],
    ['flea', (game) => game.bugs.push(new Flea(15))],
    ['spider', (game) => game.bugs.push(Object.assign(new Spider(31, 1, 1), { x: 100 }))],
    ['scorpion', (game) => game.bugs.push(new Scorpion(31, 1))],
  ])('%s', (_, send) => {
    const game = emptyField();
    send(game);
    framesUntil(game, () => game.phase === 'dying', 200);
    expect(run(game, 100).score.lives).toBe(2);
  });
});
