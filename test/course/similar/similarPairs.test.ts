import Papa from 'papaparse';
import { similarCsv } from '../../../src/course/similar/similarCsv';
import { similarPairs } from '../../../src/course/similar/similarPairs';
import {
  independentPongs,
  partsOf,
  randomFrom,
  renamed,
  renumbered,
  reordered,
  submissionOf,
} from './disguise';

const PONGS = independentPongs();
const CLASS = PONGS.map(([name, text]) => submissionOf(name, text));
const [A, B, C, D, E, F] = PONGS.map(([, text]) => text);
const namesOf = (pairs) => pairs.map(({ first, second }) => `${first} ${second}`);
const classOf = (texts) => texts.map((text, at) => submissionOf('abcdefgh'[at], text));

test('independent solutions are not flagged', () => {
  expect(CLASS.length).toBeGreaterThanOrEqual(30);
  expect(similarPairs(CLASS)).toEqual([]);
  expect(similarPairs(CLASS.slice(0, 6))).toEqual([]);
});

test.each([
  ['new names and comments', (text) => renamed(text)],
  ['a new order too', (text, random) => reordered(renamed(text), random)],
  ['new numbers too', (text, random) => renumbered(reordered(renamed(text), random), random)],
  ['the statements in each block shuffled', (text, random) => reordered(renamed(text), random, 3)],
  ['no new lines', (text) => renamed(text).replaceAll('\n', ' ')],
])('a copy with %s is paired with its original, and no other', (_, disguise) => {
  const random = randomFrom(1);
  const copies = PONGS.slice(0, 12).map(([name, text]) =>
    submissionOf(`copy-${name}`, disguise(text, random)),
  );
  expect(namesOf(similarPairs([...CLASS, ...copies])).sort()).toEqual(
    PONGS.slice(0, 12)
      .map(([name]) => `${name} copy-${name}`)
      .sort(),
  );
});

test('a copy is not hidden by twice as much other code', () => {
  const pairs = similarPairs(classOf([A, `${B}\n${renamed(A)}\n${C}`, D]));
  expect(pairs).toMatchObject([{ first: 'a', second: 'b', percent: 100 }]);
});

test('the passages are the lines that match, in whichever file they are', () => {
  const parts = partsOf(renamed(A)).filter((part) => part.split('\n').length > 6);
  const files = parts.map((text, at) => ({ name: `Tab${at}.pde`, text: `\n\n${text}` }));
  const [pair] = similarPairs([
    submissionOf('a', parts.join('\n')),
    { name: 'b', files: files.toReversed() },
  ]);
  expect(pair.percent).toBe(100);
  const cut = (text, { from, to }) =>
    text
      .split('\n')
      .slice(from - 1, to)
      .join('\n');
  for (const { first, second } of pair.passages) {
    expect(cut(files.find(({ name }) => name === second.file).text, second)).toBe(
      cut(parts.join('\n'), first),
    );
  }
  expect(pair.passages).toHaveLength(parts.length);
});

describe('starter code', () => {
  const starter = `${E}\n${F}`;
  const [a, b, c, d] = [A, B, C, D].map((text) => `${starter}\n${text}`);

  test('is ignored when it is given', () => {
    expect(namesOf(similarPairs(classOf([a, b])))).toEqual(['a b']);
    const given = { starter: [submissionOf('starter', starter)] };
    expect(similarPairs(classOf([a, b, starter, starter]), given)).toEqual([]);
    expect(namesOf(similarPairs(classOf([a, b, renamed(a)]), given))).toEqual(['a c']);
  });

  test('is ignored when most of the class has it', () => {
    expect(namesOf(similarPairs(classOf([a, b, c, d, renamed(b)])))).toEqual(['b e']);
  });

  test('is not what three of four share', () => {
    expect(namesOf(similarPairs(classOf([A, A, A, B])))).toEqual(['a b', 'a c', 'b c']);
  });
});

test('an earlier term is compared with the class, and not with itself', () => {
  const pairs = similarPairs(classOf([A, renamed(B)]), { earlier: classOf([B, C, C]) });
  expect(pairs).toMatchObject([{ first: 'b', second: 'a', isEarlier: true }]);
});

test('short sketches, empty ones and tables of numbers are no evidence', () => {
  const blank =
    'void setup() { size(800, 600); }\nvoid draw() { background(0); rect(1, 2, 3, 4); }';
  const table = (seed) => `int[] picture = {${Array.from({ length: 3000 }, randomFrom(seed))}};`;
  expect(similarPairs(classOf([blank, blank, '', '', A + table(1), B + table(2)]))).toEqual([]);
});

test('each of many copies is listed, but not every pair of them', () => {
  const copies = Array.from({ length: 25 }, (_, at) => submissionOf(`copy${at}`, A));
  const pairs = similarPairs([...CLASS.slice(1), ...copies]);
  expect(new Set(pairs.flatMap(({ first, second }) => [first, second])).size).toBe(25);
  expect(pairs.length).toBeLessThan(250);
});

describe("a header with another student's ID", () => {
  const signed = (id, text) => `// University ID: ${id}\n${text}`;

  test('is flagged, in any file, however unlike the code is', () => {
    const tabs = [signed(222222222, B), signed(111111111, 'int x;')];
    const files = tabs.map((text, at) => ({ name: `Tab${at}.pde`, text }));
    const pairs = similarPairs([
      submissionOf('a', signed(111111111, A)),
      { name: 'b', files },
      submissionOf('c', C),
    ]);
    expect(pairs).toMatchObject([
      { first: 'a', second: 'b', why: expect.stringContaining('111111111') },
    ]);
  });

  test("is flagged when it is the other's login on the course site", () => {
    const account = { logins: ['SOne@example.org'] };
    const submissions = [
      submissionOf('a', A, { account }),
      submissionOf('b', `// Directory ID: sone\n${B}`),
    ];
    expect(similarPairs(submissions)).toMatchObject([
      { why: expect.stringContaining('A header of b') },
    ]);
  });

  test('is not flagged when it is a placeholder', () => {
    const texts = [A, B, C, D].map((text) => signed(123456789, text));
    expect(similarPairs(classOf(texts))).toEqual([]);
    const starter = [submissionOf('starter', signed(123456789, ''))];
    expect(similarPairs(classOf(texts.slice(0, 2)), { starter })).toEqual([]);
  });
});

test('similar.csv has a line for each pair, and no formula', () => {
  const lines = (from, to) => ({ file: 'Pong.pde', from, to });
  const passages = [
    { first: lines(1, 5), second: lines(20, 24) },
    { first: lines(6, 9), second: lines(3, 6) },
  ];
  const pair = {
    first: '=1+1',
    second: 'b',
    isEarlier: false,
    percent: 90,
    why: 'Alike.',
    passages,
  };
  expect(Papa.parse(similarCsv([pair]), { header: true, skipEmptyLines: true }).data).toEqual([
    {
      first: "'=1+1",
      second: 'b',
      second_is_earlier: 'no',
      percent: '90',
      why: 'Alike.',
      first_lines: 'Pong.pde 1-9',
      second_lines: 'Pong.pde 3-6 20-24',
    },
  ]);
});
