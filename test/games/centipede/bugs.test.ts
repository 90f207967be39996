import { centreOf } from '../../../src/games/centipede/field';
import { Flea } from '../../../src/games/centipede/flea';
import { Nest } from '../../../src/games/centipede/nest';
import { Scorpion } from '../../../src/games/centipede/scorpion';
import { Spider } from '../../../src/games/centipede/spider';
import { BOTH, emptyField, framesUntil, messagesOf, plant, run, shoot } from './scene';

/** The bugs of one kind that a nest sends in `frames`, each taken away as soon as it comes. */
function hatched(game, kind: string, frames: number) {
  const nest = new Nest();
  const seen = [];
  for (let frame = 1; frame <= frames; frame++) {
    nest.hatch(game);
    seen.push(...game.bugs.filter((bug) => bug.kind === kind).map((bug) => ({ frame, bug })));
    game.bugs = [];
  }
  return seen;
}

function fieldAt(ruleSet: string, wave: number, points = 0) {
  const game = emptyField(ruleSet);
  game.wave = { ...game.wave, number: wave };
  game.score.points = points;
  return game;
}

const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);

describe('the nest', () => {
  test.each([
    ['flea', 30],
    ['spider', 180],
    ['scorpion', 720],
  ])('sends a %s %i frames after the last has gone', (kind, rest) => {
    const frames = hatched(emptyField(), kind, 2 * rest).map(({ frame }) => frame);
    expect(frames).toEqual([rest, 2 * rest]);
  });

  test('sends one of each kind at a time', () => {
    const [game, nest] = [emptyField(), new Nest()];
    for (let frame = 0; frame < 1500; frame++) nest.hatch(game);
    expect(game.bugs.map(({ kind }) => kind)).toEqual(['flea', 'spider', 'scorpion']);
  });

  test.each([
    ['course', 1, 6, 2, true],
    ['course', 1, 7, 2, false],
    ['arcade', 1, 0, 21, false],
    ['arcade', 2, 5, 21, true],
    ['arcade', 2, 6, 21, false],
    ['arcade', 2, 20, 20, true],
  ])('%s wave %i, %i mushrooms in row %i: a flea is %s', (ruleSet, wave, count, row, drops) => {
    const game = fieldAt(ruleSet, wave);
    for (let column = 0; column < count; column++) plant(game, column, row);
    expect(hatched(game, 'flea', 30).length > 0).toBe(drops);
  });

  test.each([
    ['course', 1, true],
    ['arcade', 3, false],
    ['arcade', 4, true],
  ])('%s wave %i: a scorpion is %s', (ruleSet, wave, comes) => {
    expect(hatched(fieldAt(ruleSet, wave), 'scorpion', 720).length > 0).toBe(comes);
  });

  test('scorpions keep to rows 14 to 29 from the bottom', () => {
    const game = emptyField();
    const rows = Array.from({ length: 150 }, () => {
      const nest = new Nest();
      nest.framesUntil.scorpion = 1;
      game.bugs = [];
      nest.hatch(game);
      return 32 - Math.floor(game.bugs[0].y / 8);
    });
    expect(distinct(rows)).toEqual(Array.from({ length: 16 }, (_, i) => 14 + i));
  });

  test.each([
    ['spider', 4999, 1],
    ['spider', 5000, 2],
    ['scorpion', 19_999, 1],
    ['scorpion', 20_000, 2],
  ])('a %s at %i points comes from either side at %i px a frame', (kind, points, speed) => {
    const bugs = hatched(fieldAt('course', 1, points), kind, 5000).map(({ bug }) => bug);
    const starts = new Set(bugs.map(({ x, xVelocity }) => `${x} ${xVelocity}`));
    expect(starts).toEqual(new Set([`-8 ${speed}`, `248 ${-speed}`]));
  });

  test.each([
    ['course', 21],
    ['arcade', 20],
  ])('the %s spider starts in row %i', (ruleSet, row) => {
    expect(hatched(emptyField(ruleSet), 'spider', 180)[0].bug.y).toBe(row * 8 + 4);
  });
});

describe.each(BOTH)('a flea, %s', (ruleSet) => {
  test('falls in from above and out at the bottom, at 2 px a frame', () => {
    const game = emptyField(ruleSet);
    game.bugs = [new Flea(3)];
    expect(game.bugs[0].box).toEqual({ x: 24, y: -8, width: 8, height: 8 });
    expect(framesUntil(game, () => game.bugs.length === 0)).toBe(132);
  });

  test('leaves a mushroom in about one cell in four', () => {
    const game = emptyField(ruleSet);
    game.bugs = Array.from({ length: 12 }, (_, column) => new Flea(column));
    const share = run(game, 140).mushrooms.all.length / (12 * 31);
    expect(share).toBeCloseTo(0.25, 1);
  });

  test('speeds up at the first hit, and dies at the second', () => {
    const game = emptyField(ruleSet);
    const flea = Object.assign(new Flea(3), { y: 41 });
    game.bugs = [flea];
    shoot(game, flea);
    expect([game.score.points, flea.yVelocity, game.gun.shots]).toEqual([0, 4, []]);
    expect(game.events).toEqual([{ kind: 'bounce' }]);
    expect(game.effects.all.map(({ kind }) => kind)).toEqual(['chip']);
    shoot(game, { x: flea.x, y: flea.y + 6 });
    expect([game.score.points, game.bugs]).toEqual([200, []]);
  });
});

describe('a scorpion', () => {
  test.each([1, -1])('crosses the field at %i px a frame, and goes', (velocity) => {
    const game = emptyField();
    game.bugs = [new Scorpion(5, velocity)];
    expect(framesUntil(game, () => game.bugs.length === 0)).toBe(257);
  });

  test('is worth 1,000, and dies alone', () => {
    const game = emptyField();
    game.bugs = [new Scorpion(5, 1), new Scorpion(3, -1)];
    shoot(run(game, 50), { x: game.bugs[0].x + 7, y: game.bugs[0].y });
    expect([game.score.points, game.bugs.length]).toEqual([1000, 1]);
    expect(game.events).toEqual([{ kind: 'hit', message: 'Shot the scorpion for 1000 points.' }]);
  });
});

describe('a spider', () => {
  function crossingOf(seed: number, heading: number, speed = 1) {
    const game = emptyField('course', seed);
    const spider = new Spider(21, heading, speed);
    const path = [{ ...spider }];
    while (!spider.hasLeft && path.length < 3000) {
      spider.move(game);
      path.push({ ...spider });
    }
    return path;
  }

  test.each([
    [1, 1],
    [-1, 2],
  ])('heading %i at %i px a frame, it slants or goes straight, and never back', (way, speed) => {
    const path = crossingOf(2, way, speed);
    const steps = (name) => distinct(path.slice(1).map((place, i) => place[name] - path[i][name]));
    expect(steps('x')).toEqual(distinct([0, way * speed]));
    expect(steps('y').filter((step) => step !== 0)).toEqual([-speed, speed]);
    expect(path[1]).toMatchObject({ x: path[0].x + way * speed, y: 172 + speed });
    expect(path.at(-1).x).toBe(way > 0 ? 248 + speed : -8 - speed);
  });

  test('picks a new way every 48 frames, and more often slants than not', () => {
    const paths = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => crossingOf(seed * 99_991, 1));
    const changes = (name) =>
      paths.flatMap((path) =>
        path.flatMap((place, frame) => {
          const bounced = place.y === 172 || place.y === 252;
          return frame > 0 && !bounced && place[name] !== path[frame - 1][name] ? [frame % 48] : [];
        }),
      );
    expect(distinct(changes('xVelocity'))).toEqual([0]);
    expect(distinct(changes('yVelocity'))).toEqual([0]);
    const slanting = paths.flat().filter(({ xVelocity }) => xVelocity !== 0);
    expect(slanting.length / paths.flat().length).toBeGreaterThan(0.5);
  });

  test('eats the mushrooms that it walks over', () => {
    const game = emptyField('arcade');
    plant(game, 1, 23);
    const spared = plant(game, 1, 28);
    game.bugs = [new Spider(21, 1, 1)];
    expect(run(game, 30).mushrooms.all).toEqual([spared]);
  });

  test.each([
    [22, 900],
    [23, 600],
    [64, 600],
    [65, 300],
  ])('shot %i px above the player is worth %i, shown where it died', (distance, points) => {
    const game = emptyField();
    const place = { x: centreOf({ column: 5, row: 0 }).x, y: game.player.y - distance };
    game.bugs = [Object.assign(new Spider(21, 1, 0), place)];
    shoot(game, place);
    expect(game.score.points).toBe(points);
    expect(game.effects.all).toMatchObject([
      { kind: 'burst', ...place },
      { kind: 'points', points, ...place },
    ]);
    expect(messagesOf(game)).toEqual([`Shot the spider for ${points} points.`]);
    expect(run(game, 69).effects.all).toHaveLength(1);
    expect(run(game, 1).effects.all).toEqual([]);
  });
});
