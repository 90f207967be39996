import * as v from 'valibot';
import { FIRE, LEFT } from '../../../src/games/centipede/keys';
import { centipede } from '../../../src/games/centipede/rules';
import { Score } from '../../../src/games/centipede/player';
import { Spider } from '../../../src/games/centipede/spider';
import { FIRST_WAVE, lineUp, waveAfter } from '../../../src/games/centipede/waves';
import { click, command, keyDown } from '../../../src/games/core/input';
import { Random } from '../../../src/games/core/random';
import { chainAt, emptyField, framesUntil, hold, lengthsOf, messagesOf, plant } from './scene';
import { press, release, run, started } from './scene';

function getBitten(game) {
  game.bugs = [Object.assign(new Spider(21, 1, 0), { x: game.player.x, y: game.player.y })];
  return run(game, 1);
}

describe('starting', () => {
  test.each([command('start'), keyDown('Enter')])('nothing moves until %j', (input) => {
    const game = centipede.create(centipede.defaults, new Random(1));
    const before = game.summary();
    for (const other of [command('go'), click(5, 5), keyDown('start')]) game.handle(other);
    hold(game, [LEFT, FIRE], 100);
    expect([game.summary(), game.events]).toEqual([before, []]);
    game.handle(input);
    expect([game.phase, game.startFrame]).toEqual(['playing', 100]);
    expect(game.events).toEqual([{ kind: 'start', message: 'Wave 1, by the Course rules.' }]);
    expect(run(game, 1).gun.shots).toEqual([]);
  });

  test('Start does nothing in the middle of a game', () => {
    const game = run(started('arcade'), 100);
    const before = game.summary();
    press(game, 'Enter');
    expect(game.summary()).toEqual(before);
    expect(messagesOf(game)).toEqual(['Wave 1, by the Arcade rules.']);
  });

  test('after Game Over, Start begins afresh on another field', () => {
    const game = started();
    const field = game.mushrooms.all;
    press(game, 'm');
    Object.assign(game.score, { lives: 1, points: 70 });
    game.wave = waveAfter(FIRST_WAVE, 0);
    framesUntil(getBitten(game), () => game.phase === 'over');
    expect(game.events.at(-1)).toEqual({ kind: 'ending', message: 'Game Over. Score: 70.' });
    press(run(game, 100), 'Enter');
    expect(game).toMatchObject({ phase: 'playing', wave: FIRST_WAVE, scattered: false });
    expect(game.score).toEqual({ points: 0, lives: 3 });
    expect(game.mushrooms.all).not.toEqual(field);
  });
});

describe('losing a life', () => {
  test('stops play for a second, mends the mushrooms one by one, and restarts the wave', () => {
    const game = emptyField();
    game.wave = waveAfter(FIRST_WAVE, 0);
    release(game, chainAt(5, 5));
    plant(game, 1, 1, { hits: 1 });
    plant(game, 2, 1);
    plant(game, 3, 1, { poisoned: true });
    hold(game, [LEFT, FIRE], 3);
    game.events.length = 0;
    getBitten(game);
    expect(game.events).toEqual([{ kind: 'miss', message: 'A bug got you. Lives left: 2.' }]);
    expect([game.gun.shots, game.effects.all]).toMatchObject([[], [{ kind: 'wreck', x: 118 }]]);

    expect(framesUntil(game, () => game.phase === 'restoring')).toBe(60);
    expect(run(game, 5).score.points).toBe(5);
    expect(game.events.at(-1)).toEqual({ kind: 'bounce' });
    expect(game.effects.all).toMatchObject([{ kind: 'sparkle', x: 12, y: 12 }]);
    expect(framesUntil(game, () => game.phase === 'playing')).toBe(10);
    expect(game.mushrooms.all).toMatchObject(Array(3).fill({ hits: 0, poisoned: false }));
    expect(game).toMatchObject({ score: { points: 10, lives: 2 }, bugs: [], player: { x: 124 } });
    expect([game.wave.number, lengthsOf(game)]).toEqual([2, [11, 1]]);
  });

  test('a segment in the next row does not bite', () => {
    const game = emptyField();
    release(game, chainAt(10, 30, 1, 3));
    hold(game, ['ArrowUp'], 1);
    expect(run(game, 50).score.lives).toBe(3);
  });
});

describe('extra lives', () => {
  test('come at every 12,000 points, up to six', () => {
    const score = new Score();
    const steps = [11_999, 1, 11_000, 1100, 11_900, 12_000];
    expect(steps.map((points) => [score.add(points), score.lives])).toEqual([
      [false, 3],
      [true, 4],
      [false, 4],
      [true, 5],
      [true, 6],
      [false, 6],
    ]);
  });

  test('are announced', () => {
    const game = emptyField();
    game.award(11_000);
    game.award(1000);
    expect(game.events).toEqual([{ kind: 'turn', message: 'Extra life. Lives: 4.' }]);
  });
});

describe('waves', () => {
  function described(count: number, score: number) {
    const all = [];
    for (let wave = FIRST_WAVE; wave.number <= count; wave = waveAfter(wave, score)) {
      const [chain, ...heads] = lineUp(wave, score, new Random(wave.number));
      const speeds = new Set([chain, ...heads].map(({ speed }) => speed));
      all.push(`${chain.segments.length}+${heads.length} at ${[...speeds]}`);
    }
    return all;
  }

  test('each mix comes slow and then fast, and after all heads it starts over', () => {
    const waves = described(25, 39_999);
    expect(waves.slice(0, 5)).toEqual([
      '12+0 at 2',
      '11+1 at 1',
      '11+1 at 2',
      '10+2 at 1',
      '10+2 at 2',
    ]);
    expect(waves.slice(22)).toEqual(['1+11 at 2', '12+0 at 1', '12+0 at 2']);
  });

  test('none is slow from 40,000 points, even one that restarts', () => {
    expect(described(3, 40_000)).toEqual(['12+0 at 2', '11+1 at 2', '10+2 at 2']);
    expect(lineUp(waveAfter(FIRST_WAVE, 0), 40_000, new Random(1))[0].speed).toBe(2);
  });

  test('heads come in by different columns, going both ways', () => {
    const heads = lineUp({ loneHeads: 11 }, 0, new Random(1)).map(({ head }) => head);
    expect(new Set(heads.map(({ column }) => column)).size).toBe(12);
    expect(new Set(heads.map(({ heading }) => heading))).toEqual(new Set([-1, 1]));
  });
});

describe('what replays depend on', () => {
  test('the summary', () => {
    const game = emptyField();
    release(game, chainAt(5, 6, 1, 2));
    plant(game, 7, 8, { hits: 1 });
    game.bugs = [new Spider(21, 1, 1)];
    expect(game.summary().join(' ')).toBe('playing 0 3 1 124 252 5 6 4 6 spider -8 172 7 8 1');
  });

  test('the name and the settings', () => {
    const accepts = (settings) => v.is(centipede.settingsSchema, settings);
    expect(centipede).toMatchObject({ name: 'centipede', defaults: { ruleSet: 'course' } });
    expect(['course', 'arcade'].map((ruleSet) => accepts({ ruleSet }))).toEqual([true, true]);
    expect([{}, null, { ruleSet: 'constructor' }].filter(accepts)).toEqual([]);
  });

  test('the keys', () => {
    const used = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', ' ', 'Enter', 'm', 'M'];
    expect([...used, 'Tab', ',', 'a', ''].filter(centipede.usesKey)).toEqual(used);
    const game = started();
    game.handle(keyDown('a'));
    expect(game.held.anyDown).toBe(false);
  });
});
