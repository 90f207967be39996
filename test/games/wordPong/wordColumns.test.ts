import { MOST_WORDS } from '../../../src/games/wordPong/settings';
import { readColumns } from '../../../src/games/wordPong/wordColumns';
import { madeUpWords } from './madeUpWords';

const WORDS = ['fig', 'ice cream'];

function offered(text) {
  const { choices, likeliest } = readColumns(text);
  return choices[likeliest].list;
}

test.each([
  ['commas', 'Term,Definition\nFig,"A fruit; soft, and sweet"\nIce cream,A cold dessert\n'],
  ['semicolons', 'Term;Definition\r\nFig;A fruit, soft, sweet\r\nIce cream;Cold, sweet\r\n'],
  ['tabs', 'Word\tMeaning\nFig\tA fruit; soft, sweet\nIce cream\tCold; sweet'],
  ['bars', '| Term | Definition |\n|---|---|\n| Fig | Fruit |\n| Ice cream | Dessert |'],
  ['line ends and quotes in cells', 'Term,Notes\nFig,"Say ""fig"",\nslowly"\n"Ice\ncream",Cold'],
  ['a space before each quote', 'Term, Notes\nFig, "Soft, sweet"\nIce cream, "Cold, sweet"'],
  ['a stray quote', 'Term,Notes\nFig,"Soft\nIce cream,Cold'],
  ['a title and empty rows', '\ufeffWeek three,\n,\n\nTERM,NOTES\nFig,Soft\n\nIce cream,Cold'],
  ['a byte-order mark', '\ufeff"Term","Notes"\n"Fig","Soft"\n"Ice cream","Cold"'],
  ['the terms last', 'No.,Clue,Word\n1,Soft,Fig\n2,Cold,Ice cream'],
  ['one column', 'Words\nFig\nIce cream'],
  ['no headings', 'Fig,A soft and sweet fruit\nIce cream,A dessert that is cold'],
  ['other headings', 'Food,Clue\nFig,A soft and sweet fruit\nIce cream,A dessert that is cold'],
])('offers the terms of a sheet with %s', (kind, text) => {
  expect(offered(text).words).toEqual(kind === 'other headings' ? ['food', ...WORDS] : WORDS);
});

test('each column can be chosen, and a heading is named as left out', () => {
  const { choices } = readColumns('Term,Definition\nfig,"a soft\nfruit"\nox,cattle');
  expect(choices.map(({ title, list }) => [title, list.words])).toEqual([
    ['Column A: Term', ['fig', 'ox']],
    ['Column B: Definition', ['a soft fruit', 'cattle']],
    ['Every cell', ['term', 'definition', 'fig', 'a soft fruit', 'ox', 'cattle']],
  ]);
  expect(choices[0].list.leftOut).toContainEqual({ text: 'term', reason: 'Title or heading' });
});

test.each(['fig\nice cream', 'fig, ice cream'])('%j has no columns to choose from', (text) => {
  expect(readColumns(text).choices).toMatchObject([{ list: { words: WORDS } }]);
});

test.each([
  ['fig, pear\nplum, kiwi', ['fig', 'pear', 'plum', 'kiwi']],
  ['loop, array\nword, byte\nbit, stack', ['loop', 'array', 'word', 'byte', 'bit', 'stack']],
  ['1,2\n3,4', []],
])('a grid of words, %j, is offered whole', (text, words) => {
  expect(offered(text).words).toEqual(words);
});

test('the limit on words counts the terms, and not their definitions', () => {
  const rows = madeUpWords(MOST_WORDS).map((word) => `${word},about ${word}`);
  expect(offered(['Term,Definition', ...rows].join('\n')).words).toHaveLength(MOST_WORDS);
});
