// Seeded matches give all that they gave in release 1.0.0.
import * as arcade from '../../src/index';
import {
  CALLS,
  HERE,
  matchOf,
  playThrough,
  readJson,
  readLike,
  REPLAYS,
  rulesIn,
} from '../fixtures/release/probes';

const { keyDown, keyUp, click, Match, pong } = arcade;
const RECORDED = readJson(`${HERE}/matches.json`);

/** As docs/formats.md describes it. */
function checksumOf(game) {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(game.summary()))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

test.each(Object.entries(REPLAYS))('%s has its values, events and checksum', (name, file) => {
  const replay = readJson(file);
  const { frames, events } = RECORDED.matches[name];
  const match = matchOf(arcade, replay);
  const seen = {};
  const heard = playThrough(match, () => {
    if (match.frame in frames) seen[match.frame] = readLike(frames[match.frame], match.game);
  });
  expect(seen).toEqual(frames);
  expect(heard).toEqual(events);
  expect(checksumOf(match.game)).toBe(replay.checksum);

  const earlier = Number(Object.keys(frames).at(-2));
  match.seek(earlier);
  expect(readLike(frames[earlier], match.game)).toEqual(frames[earlier]);
});

test.each(Object.entries(CALLS))('the methods of %s do what they did', (name, [frame, calls]) => {
  const match = matchOf(arcade, readJson(REPLAYS[name]));
  match.seek(frame);
  for (const [call, make] of Object.entries(calls)) {
    const recorded = RECORDED.matches[name].calls[call];
    expect({ [call]: readLike(recorded, make(match.game)) }).toEqual({ [call]: recorded });
  }
});

test.each(Object.entries(RECORDED.rules))(
  'the rules of %s have their fields',
  (name, { defaults, keys }) => {
    const rules = rulesIn(arcade).find((each) => each.name === name);
    const { validate } = rules.settingsSchema['~standard'];
    expect(rules.defaults).toMatchObject(defaults);
    expect(validate(defaults)).toMatchObject({ value: defaults });
    expect(validate(defaults).issues).toBeUndefined();
    expect(validate('nonsense').issues).not.toHaveLength(0);
    expect(keys.filter((key) => rules.usesKey(key))).toEqual(keys);
    expect(rules.usesKey('Tab')).toBe(false);

    const { random } = new Match(arcade.centipede, 1).game;
    expect(rules.create(defaults, random).summary()).not.toHaveLength(0);
    expect(new Match(rules, 7).game.summary()).toEqual(
      new Match(rules, 7, defaults).game.summary(),
    );
  },
);

test('input is plain data', () => {
  expect([keyDown('w'), keyUp('W'), click(1, 2)]).toEqual([
    { type: 'keyDown', key: 'w' },
    { type: 'keyUp', key: 'W' },
    { type: 'click', x: 1, y: 2 },
  ]);
});

test('a match logs, seeks and forgets', () => {
  const match = new Match(pong, 42);
  const place = () => [match.frame, match.length, match.atEnd, match.log.length];
  expect(match.rules).toBe(pong);
  expect(match).toMatchObject({ seed: 42, settings: pong.defaults, log: [] });
  expect(place()).toEqual([0, 0, true, 0]);

  match.send(keyDown('t'), keyUp('t'));
  expect(match.game.phase).toBe('ready');
  while (match.frame < 20) match.step();
  match.send(keyDown('w'));
  while (match.frame < 30) match.step();
  expect(match.log).toEqual([
    { frame: 0, input: keyDown('t') },
    { frame: 0, input: keyUp('t') },
    { frame: 20, input: keyDown('w') },
  ]);

  match.seek(-5);
  expect(place()).toEqual([0, 30, false, 3]);
  match.seek(99);
  expect(place()).toEqual([30, 30, true, 3]);
  match.seek(25.5);
  match.forgetFuture();
  expect(place()).toEqual([25, 25, true, 3]);
  match.seek(10);
  match.send(keyDown('s'));
  expect(place()).toEqual([10, 10, true, 3]);
  expect(match.log[2]).toEqual({ frame: 10, input: keyDown('s') });
});
