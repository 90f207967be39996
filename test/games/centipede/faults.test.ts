// Faults that other versions of Centipede have.
import { BOTTOM_ROW, cellNumber, centreOf } from '../../../src/games/centipede/field';
import { Flea } from '../../../src/games/centipede/flea';
import { Shot } from '../../../src/games/centipede/gun';
import { DOWN, FIRE, LEFT, RIGHT, UP } from '../../../src/games/centipede/keys';
import { Spider } from '../../../src/games/centipede/spider';
import { BOTH, chainAt, emptyField, expectStrip, framesUntil, hold, lengthsOf } from './scene';
import { plant, press, release, run, segmentsOf, shoot } from './scene';

describe.each(BOTH)('%s', (ruleSet) => {
  test('the chain does not come apart at two turns in a row', () => {
    expectStrip(
      `
      ooo>M   .oooM   ..ooM   ...oM   ....M
      .M...   .M.<.   .M<o.   .Moo.   .Moo.
      .....   .....   .....   ..>..   ..o>.`,
      { ruleSet },
    );
  });

  test.each([0, 1, 2, 3, 4, 5])('the chain splits at the segment that was hit: %i', (index) => {
    const game = emptyField(ruleSet);
    release(game, chainAt(12, 9, 1, 6));
    shoot(game, centreOf({ column: 12 - index, row: 9 }));
    expect(lengthsOf(game)).toEqual([index, 5 - index].filter((length) => length > 0));
    expect(game.mushrooms.all).toMatchObject([{ column: 13 - index, row: 9 }]);
  });

  test('a shot does not slip between two segments, and kills only one', () => {
    for (const speed of [1, 2]) {
      for (let x = 80; x < 96; x++) {
        for (let y = 84; y < 91; y++) {
          const game = emptyField(ruleSet);
          release(game, chainAt(14, 9, 1, 10, speed));
          game.gun.shots = [new Shot(x, y)];
          expect(segmentsOf(run(game, 4))).toHaveLength(9);
        }
      }
    }
  });

  test('a shot does not slip through the fastest bug coming toward it', () => {
    for (let y = 100; y < 111; y++) {
      const game = emptyField(ruleSet);
      game.bugs = [Object.assign(new Flea(15), { y, isHit: true })];
      press(game, FIRE);
      expect(run(game, 20).score.points).toBe(200);
    }
  });

  test('heads do not stack on one cell', () => {
    expectStrip(
      `
      ..>M   .<.M   <..M
      .>..   ..>.   ...>`,
      { ruleSet, prepare: (game) => game.centipede.chains.reverse() },
    );
  });

  test.each([
    [0, -1],
    [29, 1],
  ])('heads do not stick in the corner of column %i', (column, heading) => {
    const game = emptyField(ruleSet);
    const rows = Array.from({ length: game.rules.playerRows }, (_, i) => BOTTOM_ROW - i);
    for (const row of rows.slice(1)) plant(game, column - heading, row);
    const chains = rows.map((row) => chainAt(column, row, heading));
    release(game, ...chains);
    const stuck = new Set(chains);
    for (let frame = 0; frame < 600; frame++) {
      game.centipede.move(game.mushrooms, game.random);
      for (const chain of stuck) if (chain.head.column !== column) stuck.delete(chain);
      const cells = game.centipede.chains.map(({ head }) => cellNumber(head));
      if (new Set(cells).size < cells.length) throw new Error('Two heads share a cell.');
    }
    expect(stuck.size).toBe(0);
  });

  test('a head that drops into the corner leaves along the floor, and not up the wall', () => {
    expectStrip(
      `
      |>M.   |.M.   |.M.   |.M.
      |...   |<..   |.>.   |..>
      ====   ====   ====   ====`,
      { ruleSet },
    );
  });

  test('a head in the corner, with its body beside it and a diver above, gets out', () => {
    const game = emptyField(ruleSet);
    const [cornered, diver] = [chainAt(0, BOTTOM_ROW, -1, 3), chainAt(0, BOTTOM_ROW - 1)];
    diver.segments[0] = { ...diver.head, diving: true };
    release(game, cornered, diver);
    run(game, 20);
    expect(cornered.head).toMatchObject({ column: 5, row: BOTTOM_ROW });
    expect(diver.head).toMatchObject({ diving: false });
  });

  test('a head does not climb the wall that it entered by', () => {
    const game = emptyField(ruleSet);
    release(game, chainAt(5, 1));
    game.centipede.reachedBottom = true;
    framesUntil(game, () => game.centipede.chains.length === 2);
    const chain = game.centipede.chains[1];
    const { column, row, heading } = chain.head;
    run(game, 20);
    expect(chain.head).toMatchObject({ column: column + 5 * heading, row });
  });

  test('dying along with the last segment starts the next wave once', () => {
    const game = emptyField(ruleSet);
    release(game, chainAt(5, 9));
    game.bugs = [Object.assign(new Spider(21, 1, 0), { x: 124, y: 252 })];
    shoot(game, centreOf({ column: 5, row: 9 }));
    expect([game.phase, game.score.lives]).toEqual(['dying', 2]);
    framesUntil(game, () => game.phase === 'playing');
    expect([run(game, 60).wave.number, lengthsOf(game)]).toEqual([2, [11, 1]]);
    expect(game.events.filter(({ kind }) => kind === 'turn')).toEqual([
      { kind: 'turn', message: 'Wave 2. Score: 100.' },
    ]);
  });

  test('a dead spider does not kill, even on the frame that it is shot', () => {
    const game = emptyField(ruleSet);
    game.bugs = [Object.assign(new Spider(21, 1, 2), { x: 122, y: 246 })];
    press(game, FIRE);
    hold(game, [UP], 20);
    expect(game.score).toEqual({ points: 900, lives: 3 });
  });

  test.each([
    [LEFT, 114, 228],
    [RIGHT, 134, 228],
    [UP, 124, 218],
    [DOWN, 124, 238],
  ])('the player does not pass through a mushroom: %s', (key, x, y) => {
    const game = emptyField(ruleSet);
    game.player.y = 228;
    for (const [column, row] of [
      [13, 28],
      [17, 28],
      [15, 26],
      [15, 30],
    ])
      plant(game, column, row);
    hold(game, [key], 30);
    expect(game.player).toMatchObject({ x, y });
  });

  test('the player does not pass through a bug that comes head on', () => {
    for (let gap = 0; gap < 6; gap++) {
      const [flea, head] = [emptyField(ruleSet), emptyField(ruleSet)];
      flea.bugs = [Object.assign(new Flea(15), { y: 200 + gap, isHit: true })];
      hold(flea, [UP], 20);
      release(head, chainAt(5 + gap, BOTTOM_ROW));
      hold(head, [LEFT], 30);
      expect([flea.score.lives, head.score.lives]).toEqual([2, 2]);
    }
  });

  test('a quick tap on fire is not lost, even while no more shots fit in the air', () => {
    const game = emptyField(ruleSet);
    const taps = game.rules.mostShots + 1;
    for (let tap = 0; tap < taps; tap++) {
      press(game, FIRE);
      run(game, 1);
    }
    expect(game.gun.shots).toHaveLength(taps - 1);
    expect(run(game, 100).events).toEqual(Array(taps).fill({ kind: 'shot' }));
  });
});
