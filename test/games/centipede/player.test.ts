import { centreOf } from '../../../src/games/centipede/field';
import { DOWN, FIRE, LEFT, RIGHT, UP } from '../../../src/games/centipede/keys';
import { Scorpion } from '../../../src/games/centipede/scorpion';
import { BOTH, chainAt, emptyField, expectStrip, framesUntil, hold, lengthsOf } from './scene';
import { plant, press, release, run, shoot, started } from './scene';

const placeOf = ({ player }) => [player.x, player.y];
const shotsFired = (game) => game.events.filter(({ kind }) => kind === 'shot').length;

describe('moving', () => {
  test('opposite arrows cancel, and a released one stops', () => {
    const game = emptyField();
    hold(game, [LEFT, RIGHT, UP], 3);
    expect(placeOf(run(game, 5))).toEqual([124, 246]);
  });

  test.each([
    ['course', 172],
    ['arcade', 212],
  ])('stops at the corners of the %s zone', (ruleSet, top) => {
    const game = emptyField(ruleSet);
    hold(game, [LEFT, UP], 130);
    expect(placeOf(game)).toEqual([4, top]);
    hold(game, [RIGHT, DOWN], 130);
    expect(placeOf(game)).toEqual([236, 252]);
  });

  test('a diagonal move slides along a row of mushrooms', () => {
    const game = emptyField();
    for (let column = 10; column < 20; column++) plant(game, column, 30);
    hold(game, [LEFT, UP], 10);
    expect(placeOf(game)).toEqual([104, 250]);
  });

  test('the player fits through a gap one cell wide', () => {
    const game = emptyField();
    plant(game, 14, 30);
    plant(game, 16, 30);
    hold(game, [LEFT], 1);
    hold(game, [UP], 12);
    expect(placeOf(game)).toEqual([122, 228]);
  });
});

describe.each(BOTH)('firing, %s', (ruleSet) => {
  test('a shot rises 7 px a frame from the player, and ends at the top', () => {
    const game = emptyField(ruleSet);
    press(game, FIRE);
    expect(run(game, 2).gun.shots[0].box).toEqual({ x: 123.5, y: 238, width: 1, height: 7 });
    expect(framesUntil(game, () => game.gun.shots.length === 0)).toBe(34);
    expect(shotsFired(run(game, 50))).toBe(1);
  });

  test('holding fire repeats, 6 frames apart at the quickest', () => {
    const game = emptyField(ruleSet);
    plant(game, 15, 30, { hits: -99 });
    hold(game, [FIRE], 19);
    expect(shotsFired(game)).toBe(4);
    hold(run(game, 10), [FIRE], 18);
    expect(shotsFired(game)).toBe(4 + 3);
  });

  test('a shot hits the lowest thing in its way, and nothing else', () => {
    const game = emptyField(ruleSet);
    const [upper, lower] = [plant(game, 5, 9), plant(game, 5, 10)];
    const scorpion = Object.assign(new Scorpion(9, 0), { x: 44 });
    game.bugs = [scorpion];
    shoot(game, { x: 44, y: 77 });
    expect([upper.hits, lower.hits, game.bugs]).toEqual([0, 1, [scorpion]]);
    expect(game.events).toEqual([{ kind: 'bounce' }]);
    expect(game.effects.all).toMatchObject([{ kind: 'chip', ...centreOf(lower) }]);
  });

  test('a segment that is still above the field cannot be hit', () => {
    const game = emptyField(ruleSet);
    shoot(game, { x: 124, y: -5 });
    expect(lengthsOf(game)).toEqual([12]);
    release(game, chainAt(15, 0, 1, 2));
    shoot(game, { x: 124, y: 2 });
    expect(lengthsOf(game)).toEqual([1]);
    expect(game.events).toEqual([{ kind: 'hit' }]);
    expect(game.effects.all).toMatchObject([{ kind: 'burst', x: 126, y: 4 }]);
  });

  test('a head is worth 100 and a body 10', () => {
    const head = `
      ooo>..   .oo>M.
      ...^..   ......`;
    const tail = `
      ooo>..   .Moo>.
      ^.....   ......`;
    expect(expectStrip(head, { ruleSet }).score.points).toBe(100);
    expect(expectStrip(tail, { ruleSet }).score.points).toBe(10);
  });
});

test('in the Course, held fire repeats every 15 frames while a shot is in the air', () => {
  const game = emptyField('course');
  hold(game, [FIRE], 31);
  expect(game.gun.shots.map(({ y }) => y)).toEqual([35, 140, 245]);
});

test('the Arcade has one shot in the air, and a mushroom takes four', () => {
  const game = emptyField('arcade');
  const mushroom = plant(game, 15, 11);
  hold(game, [FIRE], 20);
  expect(shotsFired(game)).toBe(1);
  hold(game, [FIRE], 50);
  expect([mushroom.hits, game.score.points]).toEqual([3, 0]);
  hold(game, [FIRE], 25);
  expect([game.mushrooms.all, game.score.points]).toEqual([[], 1]);
});

describe('mushrooms', () => {
  test('a game starts with up to 46, anywhere but the top and bottom rows', () => {
    const fields = Array.from({ length: 20 }, (_, seed) => started('arcade', seed).mushrooms.all);
    expect(Math.max(...fields.map((field) => field.length))).toBe(46);
    const rows = fields.flat().map(({ row }) => row);
    expect([Math.min(...rows), Math.max(...rows)]).toEqual([1, 30]);
  });

  test('none grows off the field, in the bottom row, on the player or on another', () => {
    const game = emptyField();
    hold(game, [UP], 4);
    const first = plant(game, 0, 6, { hits: 1 });
    const cells = [
      [-1, 5],
      [30, 5],
      [3, -1],
      [3, 32],
      [3, 31],
      [15, 30],
      [0, 6],
    ];
    for (const [column, row] of cells) game.mushrooms.grow({ column, row }, game.player);
    expect(game.mushrooms.all).toEqual([{ column: 0, row: 6, hits: 1, poisoned: false }]);
    expect(game.mushrooms.at({ column: 0, row: 6 })).toBe(first);
    expect(game.mushrooms.at({ column: 30, row: 5 })).toBeUndefined();
  });

  test('m does nothing in the Arcade', () => {
    const game = started('arcade');
    const before = game.mushrooms.all;
    press(game, 'm');
    expect([run(game, 1).mushrooms.all, game.scattered]).toEqual([before, false]);
  });
});
