import { readdirSync, readFileSync } from 'node:fs';
import { click, command, tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { Random } from '../../../src/games/core/random';
import { pong } from '../../../src/games/pong/rules';
import { ReplayError } from '../../../src/games/replay/limits';
import { readReplay } from '../../../src/games/replay/readReplay';
import { writeReplay } from '../../../src/games/replay/writeReplay';
import { newMatch, play } from '../pong/play';
import { ALL_GAMES } from '../../support/games';

const SAMPLES = 'test/fixtures/replays';
const samples = readdirSync(SAMPLES).map((name) => [
  name,
  readFileSync(`${SAMPLES}/${name}`, 'utf8'),
]);
const open = (text) => readReplay(new Blob([text]), ALL_GAMES);

function shortMatch() {
  const match = newMatch(42, { lives: 5 });
  play(match, 50, ...tap('t'), click(1.5, 2), command('paddleHeight', 60), command('other'));
  play(match, 150, ...tap('W'));
  return match;
}
const GOOD = writeReplay(shortMatch());
const edited = (changes) => JSON.stringify({ ...JSON.parse(GOOD), ...changes });

test('a saved match opens at its start and plays to the same end', async () => {
  const original = shortMatch();
  const { match, endsAsRecorded } = await open(GOOD);
  expect([endsAsRecorded, match.frame, match.length]).toEqual([true, 0, 200]);
  expect(match.log).toEqual(original.log);
  match.seek(200);
  expect(match.game).toEqual(original.game);
});

test('saving a rewound match saves all of it, and leaves it where it was', () => {
  const match = shortMatch();
  match.seek(7);
  expect(writeReplay(match)).toBe(GOOD);
  expect(match.frame).toBe(7);
});

test('a match too long to open again is not saved', () => {
  expect(() => writeReplay(new Match(pong, 1, pong.defaults, [], 864_001))).toThrow(/4 hours/);
});

describe('the stored samples', () => {
  test.each(samples)('%s ends as it did when it was saved', async (_, text) => {
    const { match, endsAsRecorded } = await open(text);
    expect(endsAsRecorded).toBe(true);
    expect(match.log.length).toBeGreaterThan(5);
  });

  test('cover every game', () => {
    const games = new Set(samples.map(([, text]) => JSON.parse(text).game));
    expect(games).toEqual(new Set(ALL_GAMES.map(({ name }) => name)));
  });
});

test('a replay saved again by a Windows editor is the same replay', async () => {
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(GOOD), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect((await open(resaved)).endsAsRecorded).toBe(true);
});

test('an edited replay still plays, and is known to end differently', async () => {
  expect(await open(edited({ seed: 7 }))).toMatchObject({
    endsAsRecorded: false,
    match: { seed: 7 },
  });
});

test.each([
  ['is empty', '', /empty/],
  ['is cut short', GOOD.slice(0, -9), /cut short/],
  ['is cut short after its settings', GOOD.slice(0, GOOD.indexOf('}') + 1), /cut short/],
  ['is broken in the middle', GOOD.replace(':', ''), /not valid JSON/],
  ['has a comma too many at its end', GOOD.replace(/\}\s*$/, ',}'), /not valid JSON/],
  ['is a picture', '\x89PNG', /not JSON/],
  ['is other JSON', '[1]', /not a Classroom Arcade replay/],
  ['is from a newer version', edited({ version: 3, inputs: 'new' }), /newer version/],
  ['is of another game', edited({ game: 'chess' }), /chess/],
  ['has no seed', edited({ seed: undefined }), /“seed”/],
  [
    'has impossible settings',
    edited({ settings: { ...pong.defaults, trailLength: 1e9 } }),
    /settings.trailLength/,
  ],
  ['has a strange input', edited({ inputs: [[1, 'jump']] }), /input 1 is not/],
  [
    'is out of order',
    edited({
      inputs: [
        [2, 'keyUp', 'w'],
        [1, 'keyUp', 'w'],
      ],
    }),
    /input 2 is out of order/,
  ],
  ['has input after its end', edited({ inputs: [[201, 'keyUp', 'w']] }), /after the last frame/],
  ['is too long', edited({ frames: 864_001 }), /4 hours/],
  ['is too large', edited({ padding: 'x'.repeat(10.5e6) }), /10 MB/],
  [
    'is too dense',
    edited({ inputs: Array(20_001).fill([1, 'keyDown', 'n']) }),
    /inputs in a minute/,
  ],
])('a file that %s is refused with the cause', async (_, text, cause) => {
  await expect(open(text)).rejects.toThrow(cause);
});

test('random edits of good replays give a match or a clear message', async () => {
  const random = new Random(5);
  const pieces = [
    '',
    '-',
    '0',
    '9',
    '1e999',
    '.5',
    '"',
    'null',
    '[]',
    '{}',
    ',',
    '"__proto__"',
    'true',
  ];
  const outcomes = new Set();
  for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 150); run++) {
    let text = random.pick(samples)[1];
    // Most of a file is inputs, so half of the edits are aimed at what comes before them.
    const at = random.below(random.coinFlip() ? text.length : 300);
    const piece = random.coinFlip()
      ? random.pick(pieces)
      : text.substr(random.below(text.length), 3);
    text = text.slice(0, at) + piece + text.slice(at + random.below(4));
    const outcome = await open(text).catch((error) => error);
    if (outcome instanceof Error && !(outcome instanceof ReplayError)) throw outcome;
    outcomes.add(outcome instanceof ReplayError ? 'refused' : 'opened');
  }
  expect(outcomes).toEqual(new Set(['refused', 'opened']));
}, 3_600_000);
