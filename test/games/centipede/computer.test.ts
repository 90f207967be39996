import { CentipedeComputer } from '../../../src/games/centipede/computer';
import { Flea } from '../../../src/games/centipede/flea';
import { forecast } from '../../../src/games/centipede/forecast';
import { DOWN, FIRE, LEFT, RIGHT, START, UP } from '../../../src/games/centipede/keys';
import { Scorpion } from '../../../src/games/centipede/scorpion';
import { Spider } from '../../../src/games/centipede/spider';
import { command, keyDown, keyUp, tap } from '../../../src/games/core/input';
import { chainAt, emptyField, framesUntil, plant, release, run } from './scene';

/** The keys that the computer presses first, standing at its home unless `place` says otherwise. */
function choice(prepare, place = {}, computer = new CentipedeComputer()) {
  const game = emptyField();
  release(game);
  Object.assign(game.player, { x: 120, y: 244 }, place);
  prepare(game);
  return computer.inputs(game, new Set()).map(({ key }) => key);
}

const sitting = (x: number, y: number) => Object.assign(new Scorpion(0, 0), { x, y });
const spiderAt = (x: number, y: number, xVelocity = 0, yVelocity = 0) =>
  Object.assign(new Spider(21, 1, 1), { x, y, xVelocity, yVelocity });
const withBugs =
  (...bugs) =>
  (game) =>
    (game.bugs = bugs);

describe('between lives and games', () => {
  test('it lets go of its keys, and plays again four seconds after Game Over', () => {
    const [game, computer] = [emptyField(), new CentipedeComputer()];
    game.score.lives = 1;
    game.bugs = [spiderAt(124, 252)];
    expect(computer.inputs(run(game, 1), new Set([LEFT]))).toEqual([keyUp(LEFT)]);
    expect(computer.inputs({ phase: 'restoring', framesInPhase: 500 }, new Set())).toEqual([]);
    framesUntil(game, () => game.phase === 'over');
    expect(computer.inputs(run(game, 239), new Set())).toEqual([]);
    expect(computer.inputs(run(game, 1), new Set())).toEqual(tap(START));
  });

  test('it takes the arrows and Space, and leaves the rest to a person', () => {
    const inputs = [keyDown(LEFT), keyUp(FIRE), keyDown('m'), keyDown(START), command('start')];
    const claimed = inputs.filter((input) => new CentipedeComputer().claims(input));
    expect(claimed).toEqual([keyDown(LEFT), keyUp(FIRE)]);
  });
});

describe('choosing keys', () => {
  test('happens ten times a second', () => {
    const frames = Array.from({ length: 13 }, (_, frame) => frame);
    const chooses = (frame) => choice((game) => (game.frame = frame), { x: 20 }).length > 0;
    expect(frames.filter(chooses)).toEqual([0, 6, 12]);
  });

  test.each([
    [120, 244, []],
    [20, 244, [RIGHT]],
    [220, 244, [LEFT]],
    [20, 180, [RIGHT, DOWN]],
    [126, 244, []],
  ])('with nothing to shoot it goes home, from %i, %i by %j', (x, y, keys) => {
    expect(choice(() => {}, { x, y })).toEqual(keys);
  });

  test('it keeps going a little past where it would have set off', () => {
    const computer = new CentipedeComputer();
    expect(choice(() => {}, { x: 115 })).toEqual([]);
    choice(() => {}, { x: 20 }, computer);
    expect(choice(() => {}, { x: 115 }, computer)).toEqual([RIGHT]);
  });

  test.each([
    ['straight above', [sitting(120, 100)], [FIRE]],
    ['to the left', [sitting(60, 100)], [LEFT, FIRE]],
    ['nearer across', [sitting(20, 100), sitting(160, 100), sitting(40, 100)], [RIGHT, FIRE]],
    ['lower, though further across', [sitting(140, 20), sitting(60, 200)], [LEFT, FIRE]],
    ['higher, but much nearer', [sitting(140, 130), sitting(20, 200)], [RIGHT, FIRE]],
    ['above the field: not at all', [sitting(60, -4)], []],
    ['beside it: not at all', [sitting(60, 244)], []],
  ])('it lines up on a bug that is %s', (_, bugs, keys) => {
    expect(choice(withBugs(...bugs))).toEqual(keys);
  });

  test('it aims ahead of a bug, by more when the shot has further to fly', () => {
    const coming = (y) => withBugs(Object.assign(new Scorpion(0, 2), { x: 100, y }));
    expect(choice(coming(216))).toEqual([FIRE]);
    expect(choice(coming(100))).toEqual([RIGHT, FIRE]);
  });

  test('it steps out from under a flea that is about to land', () => {
    const flea = Object.assign(new Flea(15), { y: 230 });
    expect(choice(withBugs(flea))).toContain(LEFT);
    expect(choice(withBugs(flea), { x: 128 })).toContain(RIGHT);
  });

  test('it climbs over a head in the bottom row', () => {
    const keys = choice((game) => release(game, chainAt(25, 31)), { x: 236, y: 252 });
    expect(keys).toContain(UP);
  });

  test('it gives a spider a wider berth than a flea', () => {
    expect(choice(withBugs(spiderAt(136, 244)))).toEqual([LEFT]);
    expect(choice(withBugs(spiderAt(144, 244)))).toEqual([]);
    expect(choice(withBugs(Object.assign(new Flea(0), { x: 136, y: 244 })))).toEqual([]);
  });

  test('it does not push against a mushroom', () => {
    expect(choice((game) => plant(game, 3, 30), { x: 22 })).not.toEqual([RIGHT]);
  });
});

describe('the forecast', () => {
  test('is where each thing then goes, round a turn and off the floor', () => {
    const game = emptyField();
    plant(game, 8, 22);
    release(game, chainAt(6, 22, 1, 3), chainAt(28, 31));
    game.bugs = [new Flea(1), new Scorpion(5, -2), spiderAt(40, 240, 1, 1)];
    const tracks = forecast(game, 24);
    expect(tracks.map(({ kind }) => kind).join(' ')).toBe(
      'segment segment segment segment flea scorpion spider',
    );

    const seen = tracks.map(() => []);
    for (let frame = 0; frame <= 24; frame++) {
      const segments = game.centipede.chains.flatMap((chain) =>
        chain.segments.map((segment) => chain.placeOf(segment)),
      );
      [...segments, ...game.bugs].forEach(({ x, y }, index) => seen[index].push({ x, y }));
      game.step();
    }
    expect(tracks.map(({ places }) => places)).toEqual(seen);
  });
});
