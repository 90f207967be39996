import { battleship, centipede, keyDown, Match, pong, wordPong } from '../../../src/index';

test('settings that are left out take their defaults, and the ball has a place', () => {
  const match = new Match(pong, 1, { lives: 5, ballSpeed: undefined });
  expect(match.settings).toEqual({ ...pong.defaults, lives: 5 });
  match.send(keyDown('t'));
  match.step();
  expect(match.game.playerOne.lives).toBe(5);
  expect(Math.abs(match.game.ball.x - 400)).toBe(4);
  expect(new Match(wordPong, 1, { words: ['while'] }).game.puzzle.word).toBe('while');
});

describe.each([pong, battleship, wordPong, centipede])('$name', (rules) => {
  test('with no setting given, plays as by default', () => {
    expect(new Match(rules, 3, {}).game).toEqual(new Match(rules, 3).game);
  });

  test('names a setting that it does not have, and those that it has', () => {
    const names = Object.keys(rules.defaults).join(', ');
    expect(() => new Match(rules, 1, { livs: 5 })).toThrow(
      `“livs” is not a setting of ${rules.name}, which has ${names}.`,
    );
  });

  test.each([[null], [5], ['fleet']])('refuses %j as its settings', (settings) => {
    expect(() => new Match(rules, 1, settings)).toThrow(`The settings of ${rules.name} cannot`);
  });
});

test.each([
  ['lives', pong, { lives: 0 }],
  ['lives', pong, { lives: '5' }],
  ['ballSpeed', pong, { ballSpeed: NaN }],
  ['paddleSpeed', pong, { ...pong.defaults, paddleSpeed: Infinity }],
  ['trailLength', pong, { trailLength: 1e9 }],
  ['mode', battleship, { mode: 'Fleet' }],
  ['words', wordPong, { words: [] }],
  ['words.1', wordPong, { words: ['loop', '42'] }],
  ['ruleSet', centipede, { ruleSet: 'hard' }],
])('a bad %s is named', (name, rules, settings) => {
  expect(() => new Match(rules, 1, settings)).toThrow(`The setting “${name}” of ${rules.name}`);
});

test("a program may go beyond the demo's sliders", () => {
  const { game } = new Match(pong, 1, { ...pong.defaults, lives: 20, ballSpeed: 2.5, note: 'x' });
  expect([game.playerTwo.lives, Math.abs(game.ball.xVelocity)]).toEqual([20, 2.5]);
});

test.each([[undefined], [null], [1.5], [NaN], [{ lives: 5 }]])('%p is not a seed', (seed) => {
  expect(() => new Match(pong, seed)).toThrow('needs a whole number as its seed');
});

test.each([[undefined], ['pong']])('%p is not the rules of a game', (rules) => {
  expect(() => new Match(rules, 1)).toThrow('needs the rules of a game');
});
