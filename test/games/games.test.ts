// What the demo and replays need of every game.
import fc from 'fast-check';
import { SHORTCUTS } from '../../src/page/demo/shortcuts';
import { click, command, keyDown, keyUp } from '../../src/games/core/input';
import { Match } from '../../src/games/core/match';
import { readReplay } from '../../src/games/replay/readReplay';
import { writeReplay } from '../../src/games/replay/writeReplay';
import { ALL_GAMES, ALL_MODES } from '../support/games';
import { anySeed, check } from '../support/properties';
import { randomLog } from '../support/randomPlay';

const FRAMES = 900;

describe.each(ALL_MODES)('%s', (_, rules, settings) => {
  function playedTo(frame, seed, log = randomLog(rules, seed, FRAMES)) {
    const match = new Match(rules, seed, settings, log, FRAMES);
    while (match.frame < frame) match.step();
    return match;
  }
  const stateOf = ({ game }) => JSON.stringify({ ...game, events: [] });

  test('a jump back gives the state that playing gave, and plays on to the same end', () => {
    const jumps = fc.property(anySeed, fc.integer({ min: 0, max: FRAMES }), (seed, frame) => {
      const match = playedTo(FRAMES, seed);
      const end = stateOf(match);
      match.seek(frame);
      expect(stateOf(match)).toBe(stateOf(playedTo(frame, seed)));
      match.seek(FRAMES);
      expect(stateOf(match)).toBe(end);
    });
    check(jumps, 6);
  });

  test('its replay opens to the same end', async () => {
    const original = playedTo(FRAMES, 42);
    const { match, endsAsRecorded } = await readReplay(
      new Blob([writeReplay(original)]),
      ALL_GAMES,
    );
    match.seek(FRAMES);
    expect([endsAsRecorded, stateOf(match)]).toEqual([true, stateOf(original)]);
  });

  test('input that makes no sense changes nothing', () => {
    const words = ['', '__proto__', 'constructor', 'toString', 'length', 'İ', 'Dead', '🙂'];
    const nonsense = [
      ...words.flatMap((word) => [keyDown(word), keyUp(word), command(word), command(word, word)]),
      ...['lives', 'question', 'opponent'].flatMap((name) =>
        [-1, 0.5, 1e308, ...words].map((value) => command(name, value)),
      ),
    ].filter((input) => input.type !== 'keyDown' || !rules.usesKey(input.key));
    const log = randomLog(rules, 7, FRAMES);
    const added = nonsense.map((input, index) => ({ frame: index * 10, input }));
    const mixed = [...log, ...added].sort((a, b) => a.frame - b.frame);
    expect(playedTo(FRAMES, 7, mixed).game.summary()).toEqual(playedTo(FRAMES, 7).game.summary());
  });

  test('a click far off the canvas does no harm', () => {
    const log = [-1e308, -1, 1e308].map((x, frame) => ({ frame, input: click(x, x) }));
    expect(playedTo(60, 7, log).game.summary().join()).not.toMatch(/NaN|Infinity|undefined/);
  });

  test("it uses none of the demo's shortcuts", () => {
    expect(Object.values(SHORTCUTS).filter((key) => rules.usesKey(key))).toEqual([]);
  });
});
