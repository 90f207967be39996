import fc from 'fast-check';
import { CentipedeComputer } from '../../../src/games/centipede/computer';
import { BOTTOM_ROW, COLUMNS, cellNumber, isOnField } from '../../../src/games/centipede/field';
import { PLAYING_KEYS } from '../../../src/games/centipede/keys';
import { centipede } from '../../../src/games/centipede/rules';
import { Match } from '../../../src/games/core/match';
import { Session } from '../../../src/games/core/session';
import { anySeed, check } from '../../support/properties';
import { randomKeyLog } from '../../support/randomPlay';
import { BOTH, chainAt, emptyField, framesUntil, release, segmentsOf } from './scene';

const MINUTE = 3600;
/** Enter is common enough that a lost game is soon started again. */
const KEYS = [...Array(20).fill(PLAYING_KEYS).flat(), ...Array(10).fill('Enter'), 'm', 'x'];

const randomMatch = (ruleSet: string, seed: number, frames: number) =>
  new Match(centipede, seed, { ruleSet }, randomKeyLog(seed, frames, KEYS), frames);

function computerPlaying(match) {
  const session = new Session(match);
  session.sources.add(new CentipedeComputer());
  return session;
}

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** What must be so on every frame. */
const ALWAYS = {
  'chains stay joined': ({ centipede }) =>
    centipede.chains.every((chain) =>
      chain.segments.slice(1).every((segment, index) => {
        const ahead = chain.segments[index];
        const follows =
          segment.column === ahead.column - ahead.across && segment.row === ahead.row - ahead.down;
        return follows && distance(chain.placeOf(segment), chain.placeOf(ahead)) <= 8;
      }),
    ),
  'segments stay between the walls and above the floor': (game) =>
    segmentsOf(game).every(({ column, row }) => column >= 0 && column < COLUMNS && row < 32),
  'a climbing head stays in the zone': ({ centipede, player }) =>
    centipede.chains.every(({ head }) => !head.climbing || head.row >= player.topRow),
  'the player stays in its zone, and out of mushrooms': ({ player, mushrooms }) =>
    player.x >= 4 &&
    player.x <= 236 &&
    player.y >= player.topRow * 8 + 4 &&
    player.y <= 252 &&
    !mushrooms.blocks(player.box),
  'mushrooms are on the field, above the bottom row, and not used up': ({ mushrooms, rules }) =>
    mushrooms.all.every(
      (one) => isOnField(one) && one.row < BOTTOM_ROW && one.hits < rules.hitsToClearMushroom,
    ),
  'bugs that have left are gone': ({ bugs }) =>
    bugs.every(({ x, y }) => x >= -8 && x <= 248 && y >= -4 && y < 260),
  'shots are few enough, and on the field': ({ gun, rules }) =>
    gun.shots.length <= rules.mostShots && gun.shots.every(({ y }) => y > 0),
  'there is always a centipede': ({ centipede }) => centipede.chains.length > 0,
  'lives are 0 to 6, and 0 at Game Over': ({ score: { lives }, phase }) =>
    lives >= (phase === 'playing' ? 1 : 0) && lives <= (phase === 'over' ? 0 : 6),
};

function expectAlways(game, step: () => void, frames: number) {
  const rules = Object.entries(ALWAYS);
  let framesStacked = 0;
  for (let frame = 0; frame < frames; frame++) {
    step();
    const broken = rules.find(([, holds]) => !holds(game));
    if (broken) throw new Error(`Not so on frame ${game.frame}: ${broken[0]}.`);

    // A body can cross a head's cell, and be made a head just there. They part at the next move.
    const cells = game.centipede.chains.map(({ head }) => cellNumber(head));
    const stacked = game.phase === 'playing' && new Set(cells).size < cells.length;
    framesStacked = stacked ? framesStacked + 1 : 0;
    if (framesStacked > 16) throw new Error(`Heads are stacked on frame ${game.frame}.`);
  }
}

describe.each(BOTH)('long play, %s', (ruleSet) => {
  test('chains stay joined, and nothing leaves the field', () => {
    const phases = new Set();
    const property = fc.property(anySeed, (seed) => {
      const match = randomMatch(ruleSet, seed, 2 * MINUTE);
      expectAlways(match.game, () => (match.step(), phases.add(match.game.phase)), match.length);
    });
    check(property, 4);
    expect(phases).toEqual(new Set(['ready', 'playing', 'dying', 'restoring', 'over']));
  });

  test('the computer clears four waves with the lives that it is given', () => {
    const session = computerPlaying(new Match(centipede, 1, { ruleSet }));
    const { game } = session;
    framesUntil(session, () => game.wave.number === 5 || game.phase === 'over', 5 * MINUTE);
    expect([game.phase, game.wave.number]).toEqual(['playing', 5]);
  });

  test('any wave can be finished, on any field, from wherever random play has left it', () => {
    const wave = fc.record({
      number: fc.integer({ min: 1, max: 30 }),
      loneHeads: fc.integer({ min: 0, max: 11 }),
      slow: fc.boolean(),
    });
    const property = fc.property(anySeed, wave, fc.nat(200), (seed, first, extraMushrooms) => {
      const match = randomMatch(ruleSet, seed, 600);
      const { game } = match;
      game.handle({ type: 'command', name: 'start' });
      game.wave = first;
      game.beginWave();
      for (let i = 0; i < extraMushrooms; i++) {
        const cell = { column: game.random.below(COLUMNS), row: game.random.below(BOTTOM_ROW) };
        game.mushrooms.grow(cell, game.player);
      }
      match.seek(match.length);

      const session = computerPlaying(match);
      session.seek(match.length);
      const { number } = game.wave;
      const withLivesToSpare = () => ((game.score.lives = 3), session.step());
      const player = { step: () => expectAlways(game, withLivesToSpare, 6) };
      framesUntil(player, () => game.wave.number > number, MINUTE);
    });
    check(property, 4);
  });

  test('heads that are crowded into a corner, some of them diving, all get out', () => {
    const piece = fc.record({
      column: fc.nat(1),
      row: fc.integer({ min: BOTTOM_ROW - 3, max: BOTTOM_ROW }),
      length: fc.integer({ min: 1, max: 3 }),
      diving: fc.boolean(),
    });
    const pieces = fc.uniqueArray(piece, { selector: cellNumber, minLength: 2, maxLength: 8 });
    const property = fc.property(pieces, (crowd) => {
      const game = emptyField(ruleSet);
      const chains = crowd.map(({ column, row, length, diving }) => {
        const chain = chainAt(column, row, -1, length);
        chain.segments[0] = { ...chain.head, diving: diving && row < BOTTOM_ROW };
        return chain;
      });
      release(game, ...chains);
      const inCorner = new Set(chains);
      for (let frame = 0; frame < 240; frame++) {
        game.centipede.move(game.mushrooms, game.random);
        for (const chain of inCorner) if (chain.head.column > 3) inCorner.delete(chain);
      }
      expect([...inCorner]).toEqual([]);
    });
    check(property, 100);
  });

  test('the same log gives the same state, played straight through or by jumps', () => {
    const frames = fc.array(fc.nat(MINUTE), { minLength: 3, maxLength: 3 });
    const property = fc.property(anySeed, frames, (seed, jumps) => {
      const [straight, jumping] = [1, 2].map(() => randomMatch(ruleSet, seed, MINUTE));
      for (const frame of [MINUTE, ...jumps]) jumping.seek(frame);
      straight.seek(jumps.at(-1));
      expect(jumping.game).toEqual(straight.game);
    });
    check(property, 4);
  });

  test('input that makes no sense changes nothing', () => {
    const text = fc.oneof(fc.constantFrom('', '__proto__', 'constructor', 'START'), fc.string());
    const nonsense = fc.oneof(
      fc.record({
        type: fc.constantFrom('keyDown', 'keyUp'),
        key: text.filter((key) => !centipede.usesKey(key)),
      }),
      fc.record({ type: fc.constant('click'), x: fc.double(), y: fc.double() }),
      fc.record({ type: fc.constant('command'), name: text, value: fc.double() }),
    );
    const property = fc.property(anySeed, fc.array(nonsense), (seed, inputs) => {
      const [plain, pestered] = [1, 2].map(() => randomMatch(ruleSet, seed, 300));
      for (const input of inputs) pestered.game.handle(input);
      for (const match of [plain, pestered]) match.seek(300);
      expect(pestered.game).toEqual(plain.game);
    });
    check(property, 10);
  });
});
