import { readFileSync } from 'node:fs';
import { HighScores } from '../../../src/page/games/centipede/highScores';

const KEY = 'classroom-arcade.centipede-scores.course';
const SAMPLE = readFileSync('test/fixtures/centipede/high-scores-v1.json', 'utf8').trim();
const SAMPLE_SCORES = [20707, 4120, 315];

let stored;
let minutes;

function refuse() {
  throw new Error('Storage is not allowed.');
}

beforeEach(() => {
  stored = new Map();
  minutes = 0;
  globalThis.localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  };
});

const scoresOf = (table) => table.best.map(({ score }) => score);
const afterReload = (ruleSet = 'course') => scoresOf(new HighScores(ruleSet));

/** Ends a game with this score, a minute after the last one. */
function finish(table, score: number) {
  const place = table.enter(score, new Date(Date.UTC(2027, 0, 1, 0, minutes++)));
  return { place, saved: table.save() };
}

describe('the stored format, version 1', () => {
  test('is read', () => {
    stored.set(KEY, SAMPLE);
    expect(new HighScores('course').best).toEqual(JSON.parse(SAMPLE).scores);
  });

  test('is what is written', () => {
    const table = new HighScores('course');
    for (const { score, at } of JSON.parse(SAMPLE).scores.reverse()) {
      table.enter(score, new Date(at));
    }
    table.save();
    expect([...stored]).toEqual([[KEY, SAMPLE]]);
  });
});

test('the best ten are kept, a tie goes to the earlier, and 0 is no score', () => {
  const table = new HighScores('course');
  const games = [0, 50, 90, 50, 10, 20, 30, 40, 60, 70, 80, 10, 100];
  const places = games.map((score) => finish(table, score).place);
  expect(places).toEqual([0, 1, 1, 3, 4, 4, 4, 4, 2, 2, 2, 0, 1]);
  expect(afterReload()).toEqual([100, 90, 80, 70, 60, 50, 50, 40, 30, 20]);
});

test('each rule set has its own scores', () => {
  finish(new HighScores('course'), 10);
  finish(new HighScores('arcade'), 20);
  expect([afterReload('course'), afterReload('arcade')]).toEqual([[10], [20]]);
});

describe('damaged storage', () => {
  test('cut off anywhere, it keeps each whole score and invents none', () => {
    for (let length = 0; length < SAMPLE.length; length++) {
      const text = SAMPLE.slice(0, length);
      stored = new Map([[KEY, text]]);
      finish(new HighScores('course'), 7);
      const whole = SAMPLE_SCORES.filter((score) => text.includes(`:${score},`));
      expect(afterReload()).toEqual([...whole, 7]);
    }
  });

  test.each([
    ['a score that is text', SAMPLE.replace('4120', '"<b>"'), [20707, 315]],
    ['a negative score', SAMPLE.replace('4120', '-4120'), [20707, 315]],
    ['a score with a fraction', SAMPLE.replace('4120', '41.20'), [20707, 315]],
    ['a score too large to be exact', SAMPLE.replace('4120', '9'.repeat(20)), [20707, 315]],
    ['a lost date', SAMPLE.replace(/,"at":"[^"]*"/, ''), SAMPLE_SCORES],
    ['a hole in the list', SAMPLE.replace('[', '[null,'), SAMPLE_SCORES],
    ['stray characters', `\0${JSON.stringify(JSON.parse(SAMPLE), null, 2)}}`, SAMPLE_SCORES],
    ['a later version', SAMPLE.replace('"version":1', '"version":2'), SAMPLE_SCORES],
    ['null', 'null', []],
    ['nothing readable', 'centipede', []],
  ])('with %s, the rest is kept and the original is set aside', (_, text, readable) => {
    stored.set(KEY, text);
    const table = new HighScores('course');
    expect([scoresOf(table), table.save(), stored.get(KEY)]).toEqual([readable, true, text]);
    finish(table, 7);
    expect(afterReload()).toEqual([...readable, 7]);
    expect(stored.get(`${KEY}.unreadable-1`)).toBe(text);
  });

  test('is not written over when there is no room to set it aside', () => {
    stored.set(KEY, 'centipede');
    localStorage.setItem = (key, text) => (key === KEY ? stored.set(key, text) : refuse());
    expect(finish(new HighScores('course'), 7)).toEqual({ place: 1, saved: false });
    expect(stored.get(KEY)).toBe('centipede');
  });
});

describe('blocked storage', () => {
  test('still leaves a table for this visit', () => {
    Object.assign(localStorage, { getItem: refuse, setItem: refuse });
    const table = new HighScores('course');
    finish(table, 20);
    expect(finish(table, 10)).toEqual({ place: 2, saved: false });
    expect(scoresOf(table)).toEqual([20, 10]);
  });

  test('when only full, shows old and new scores, and stores the new once there is room', () => {
    stored.set(KEY, SAMPLE);
    const { setItem } = localStorage;
    localStorage.setItem = refuse;
    const table = new HighScores('course');
    expect(finish(table, 5000)).toEqual({ place: 2, saved: false });
    localStorage.setItem = setItem;
    finish(table, 7);
    expect(afterReload()).toEqual([20707, 5000, 4120, 315, 7]);
  });
});

describe('two tabs', () => {
  test('keep each other’s scores', () => {
    const [one, other] = [new HighScores('course'), new HighScores('course')];
    finish(one, 10);
    finish(other, 30);
    expect(finish(one, 20).place).toBe(2);
    expect([afterReload(), scoresOf(other)]).toEqual(Array(2).fill([30, 20, 10]));
  });

  test('that write at the same instant put it right, and then stop writing', () => {
    const [one, other] = [new HighScores('course'), new HighScores('course')];
    finish(one, 10);
    stored.clear(); // The other tab reads before that write has reached it.
    finish(other, 30);
    one.save();
    expect(afterReload()).toEqual([30, 10]);
    localStorage.setItem = refuse;
    expect([one.save(), other.save()]).toEqual([true, true]);
  });
});
