import { BOTTOM_ROW } from '../../../src/games/centipede/field';
import { BOTH, chainAt, emptyField, expectStrip, framesUntil, plant } from './scene';
import { release, run, segmentsOf, started } from './scene';

describe('a head turns', () => {
  test('at the left wall', () => {
    expectStrip(`
      |.<oo   |<oo.   |oo..   |o...   |....
      |....   |....   |>...   |o>..   |oo>.
    `);
  });

  test('at another head, and so does that one', () => {
    expectStrip(`
      >..<   .><.   ....   ....
      ....   ....   .<>.   <..>
    `);
  });

  test('at a body', () => {
    expectStrip(`
      oo>M..   .ooM..   ..oM..   ...M..
      .....<   ..<.<.   .<o<..   <oo...
      ......   ......   ......   ...>..
    `);
  });

  test('through a mushroom that lies under it', () => {
    expectStrip(`
      .>M   ..M   ..M
      .M.   .<.   <M.
    `);
  });

  test('again and again down a shaft', () => {
    expectStrip(`
      o>M   .oM   ..M   ..M
      M.M   M<M   MoM   M.M
      ...   ...   .>.   .o>
    `);
  });
});

test('of two heads that want one cell, the second turns', () => {
  expectStrip(`
    >.<   .>.
    ...   ..>
  `);
});

test('a head with heads below it and behind it goes on over the mushroom', () => {
  const game = emptyField();
  plant(game, 6, 8);
  const [boxedIn, ...others] = [chainAt(5, 8), chainAt(4, 8), chainAt(5, 9)];
  release(game, boxedIn, ...others);
  run(game, 1);
  expect(boxedIn.head).toMatchObject({ column: 6, row: 8, heading: 1 });
});

test('a head that is coming in waits for one in the top row', () => {
  const game = emptyField();
  const [chain] = game.centipede.chains;
  release(game, chain, chainAt(15, 0));
  run(game, 1);
  expect([chain.head.column, chain.head.row, chain.hasArrived]).toEqual([15, -1, true]);
});

describe('at the bottom', () => {
  test('the chain climbs, and keeps climbing', () => {
    expectStrip(`
      ....|   ....|   ....|   ....|   ..>.|
      .M..|   .M..|   .M.<|   .M<o|   .Mo.|
      .o>.|   ..o>|   ...o|   ....|   ....|
      =====   =====   =====   =====   =====
    `);
  });

  test.each([
    ['course', 21],
    ['arcade', 26],
  ])('it then goes up and down the whole %s zone, and no higher', (ruleSet, zoneTop) => {
    const game = emptyField(ruleSet);
    const chain = chainAt(5, BOTTOM_ROW, 1, 3);
    release(game, chain);
    const rows = [BOTTOM_ROW];
    for (let frame = 0; frame < 3000; frame++) {
      game.centipede.move(game.mushrooms, game.random);
      game.centipede.chains.length = 1;
      if (chain.head.row !== rows.at(-1)) rows.push(chain.head.row);
    }
    const up = Array.from({ length: BOTTOM_ROW - zoneTop }, (_, i) => BOTTOM_ROW - i);
    const roundTrip = [...up, zoneTop, ...up.toReversed()];
    expect(rows.slice(0, roundTrip.length)).toEqual(roundTrip);
  });
});

describe('poison', () => {
  test('a head that drops onto a poisoned mushroom dives', () => {
    expectStrip(`
      .>M   ..M   ..M
      .P.   .<.   .P.
      ...   ...   .V.
    `);
  });

  test('a dive goes through mushrooms', () => {
    expectStrip(`
      .>P   ..P   ..P
      .M.   .V.   .M.
      .M.   .M.   .V.
    `);
  });

  test('a dive waits for a head below, and then goes on as it was', () => {
    const game = emptyField();
    const [diver, below] = [chainAt(5, 8), chainAt(5, 9)];
    diver.segments[0] = { ...diver.head, diving: true };
    below.pixelsToGo = 4;
    release(game, diver, below);
    run(game, 3);
    expect(diver.head).toMatchObject({ row: 8, heading: 1, diving: true });
    run(game, 1);
    expect(diver.head).toMatchObject({ row: 9, heading: 1, diving: true });
  });
});

describe('movement between cells', () => {
  test.each([1, 2])('is %i px a frame along the row and down the turn', (speed) => {
    const game = emptyField();
    const chain = chainAt(28, 4, 1, 1, speed);
    release(game, chain);
    const placeAfter = (pixels) => (run(game, pixels / speed), chain.placeOf(chain.head));
    expect([2, 6, 2, 6, 2].map(placeAfter)).toEqual([
      { x: 230, y: 36 },
      { x: 236, y: 36 },
      { x: 236, y: 38 },
      { x: 236, y: 44 },
      { x: 234, y: 44 },
    ]);
  });

  test('a wave waits 45 frames, and then comes down into the top row', () => {
    const game = emptyField();
    game.centipede.framesToWait = started().centipede.framesToWait;
    const [chain] = game.centipede.chains;
    expect(segmentsOf(run(game, 45)).map(({ row }) => -row)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
    ]);
    run(game, 4);
    expect(chain.head).toMatchObject({ column: 15, row: 0, diving: false });
    run(game, 4);
    expect(chain.head).toMatchObject({ column: 15 + chain.head.heading, row: 0 });
  });
});

describe.each(BOTH)('heads from the sides, %s', (ruleSet) => {
  function arrivals(count: number, keep: number) {
    const game = emptyField(ruleSet);
    release(game, chainAt(5, BOTTOM_ROW - 1));
    plant(game, 6, BOTTOM_ROW - 1);
    framesUntil(game, () => game.centipede.reachedBottom);
    const { chains } = game.centipede;
    const seen = [];
    for (let gap = 1; seen.length < count && gap < 400; gap++) {
      chains.length = Math.min(chains.length, keep);
      const before = chains.length;
      game.centipede.move(game.mushrooms, game.random);
      if (chains.length === before) continue;
      const chain = chains.at(-1);
      seen.push({ gap, x: chain.placeOf(chain.head).x, row: chain.head.row });
      gap = 0;
    }
    return { seen, game };
  }

  test('come after 192 frames, and 8 sooner each time down to 88', () => {
    expect(arrivals(16, 0).seen.map(({ gap }) => gap)).toEqual([
      192, 184, 176, 168, 160, 152, 144, 136, 128, 120, 112, 104, 96, 88, 88, 88,
    ]);
  });

  test('slide in fast from either wall, at the top of the zone', () => {
    const { seen, game } = arrivals(12, 0);
    expect(new Set(seen.map(({ x }) => x))).toEqual(new Set([-2, 242]));
    expect(new Set(seen.map(({ row }) => row))).toEqual(new Set([game.player.topRow]));
  });

  test('stop at 12 heads', () => {
    expect(arrivals(20, 99).game.centipede.chains).toHaveLength(12);
  });

  test('wait while their way in is taken', () => {
    const game = emptyField(ruleSet);
    const row = game.player.topRow;
    release(game, chainAt(0, row, 1, 1, 0), chainAt(29, row, 1, 1, 0));
    for (const chain of game.centipede.chains) chain.pixelsToGo = 1;
    game.centipede.reachedBottom = true;
    expect(run(game, 300).centipede.chains).toHaveLength(2);
  });

  test('do not come before a chain has reached the bottom', () => {
    const game = emptyField(ruleSet);
    release(game, chainAt(5, 1));
    expect(run(game, 400).centipede.chains).toHaveLength(1);
  });
});
