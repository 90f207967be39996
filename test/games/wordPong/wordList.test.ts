import { MOST_WORDS } from '../../../src/games/wordPong/settings';
import {
  checkListFile,
  MOST_LIST_BYTES,
  readWordList,
  WordListError,
} from '../../../src/games/wordPong/wordList';
import { madeUpWords } from './madeUpWords';

const WORDS = ['fig', 'ice cream', 'jalapeño'];

test.each([
  ['one a line', 'fig\nice cream\njalapeño\n'],
  ['Windows line ends and a byte-order mark', '\ufefffig\r\nice cream\r\njalapeño\r\n'],
  ["old Mac and Word's line ends", 'fig\rice cream\vjalapeño'],
  ['commas', 'fig, ice cream,jalapeño,'],
  ['semicolons', 'fig;ice cream ; jalapeño'],
  ['tabs', 'fig\tice cream\t\tjalapeño'],
  ['bars', '| fig | ice cream | jalapeño |'],
  ['any letter case', 'FIG\nIce Cream\nJALAPEÑO'],
  ['blank rows and empty cells', '\n\nfig,,\n,,\n  \n"",ice cream\n\njalapeño'],
  ['odd spaces', ' fig \nice \u00a0 cream\njala\u200bpeño'],
  ['an accent stored apart from its letter', 'fig\nice cream\njalapen\u0303o'],
  ['quotes', `"fig", 'ice cream', “jalapeño”`],
  ['tripled quotes from a spreadsheet', '"""fig""","""ice cream""",jalapeño'],
  ['an array from a program', '["fig", "ice cream", "jalapeño"];'],
  ['a sentence', 'Fig, ice cream, jalapeño.'],
  ['numbering', '9. fig\n10) ice cream\n(11) jalapeño'],
  ['other numbering', '10 - fig\n#11 ice cream\n12 : jalapeño'],
  ['yet other numbering', '#1. fig\n(b) ice cream\nc) jalapeño'],
  ['bare numbers', '9 fig\n10 ice cream\n11-jalapeño'],
  ['lettering', 'a. fig\nb. ice cream\nc. jalapeño'],
  ['numbering on one line', '9. fig 10. ice cream 11)jalapeño'],
  ['numbering and quotes', '1. "fig"\n"2. ice cream"\n3."jalapeño"'],
  ['bullets', '- fig\n• ice cream\n* jalapeño'],
  ['Markdown', '```text\n1. **fig**\n2. `ice cream`\n3. *jalapeño*\n```'],
])('reads %s', (_, text) => expect(readWordList(text)).toEqual({ words: WORDS, leftOut: [] }));

test.each([
  ['Shepherd’s pie\nstir–fry', ["shepherd's pie", 'stir-fry']],
  ['fig, "ready, steady" ,"eat, drink"', ['fig', 'ready, steady', 'eat, drink']],
  ['"ready, steady"\n"fig" roll', ['ready, steady']],
  ['"ice\r\ncream",fig', ['ice cream', 'fig']],
  ['"say ""cheese"", please"\nfig', ['say cheese, please', 'fig']],
  ['"fig\npear', ['fig', 'pear']],
  ['J. Smith\nfig', ['j. smith', 'fig']],
  ['Dr. No\nSt. Ives', ['dr. no', 'st. ives']],
  ['İstanbul, ox', ['istanbul', 'ox']],
])('reads %j as %j', (text, words) => expect(readWordList(text).words).toEqual(words));

test('a title is read as a word, for the teacher to strike', () => {
  expect(readWordList('Spelling words\nfig').words).toEqual(['spelling words', 'fig']);
});

test.each([
  ['FIG', 'fig', 'Already in the list'],
  ['a', 'a', 'Fewer than 2 letters'],
  ['12.', '12', 'Has a digit or a symbol'],
  ['3)', '3)', 'Has a digit or a symbol'],
  ['3 little pigs', '3 little pigs', 'Has a digit or a symbol'],
  ['<b>pear</b>', '<b>pear</b>', 'Has a digit or a symbol'],
  ['кошка', 'кошка', 'Has letters that A to Z cannot uncover'],
  ['x'.repeat(101), 'x'.repeat(101), 'Longer than 100 characters'],
])('leaves out %s, and says why', (entry, text, reason) => {
  expect(readWordList(`fig\n${entry}`)).toEqual({ words: ['fig'], leftOut: [{ text, reason }] });
});

test('a list with nothing playable still says what it held', () => {
  expect(readWordList('42')).toMatchObject({ words: [], leftOut: [{ text: '42' }] });
});

test('a list may be right at each limit', () => {
  expect(readWordList(madeUpWords(MOST_WORDS).join()).words).toHaveLength(MOST_WORDS);
  expect(readWordList('x'.repeat(100).padEnd(MOST_LIST_BYTES)).words).toHaveLength(1);
});

const asRead = (text, encoding) => Buffer.from(text, encoding).toString();

test.each([
  ['nothing', '', 'The list is empty.'],
  ['only separators', ' ,;\r\n', 'The list is empty.'],
  ['10,001 words', madeUpWords(MOST_WORDS + 1).join(), 'over the limit of 10,000 words'],
  ['over 1 MB', 'é'.repeat(2 ** 19 + 1), 'over the limit of 1 MB'],
  ['UTF-16', asRead('fig', 'utf16le'), 'not plain UTF-8'],
  ['Windows-1252', asRead('jalapeño', 'latin1'), 'not plain UTF-8'],
])('refuses %s', (_, text, message) => {
  expect(() => readWordList(text)).toThrow(WordListError);
  expect(() => readWordList(text)).toThrow(message);
});

describe('before a file is read', () => {
  test.each(['words.txt', 'week.1.CSV', 'words.tsv', 'words'])('%s passes', (name) => {
    expect(() => checkListFile({ name, size: MOST_LIST_BYTES })).not.toThrow();
  });

  test.each([
    ['words.xlsx', 9, 'words.xlsx is not a text or CSV file'],
    ['words.txt.docx', 9, 'words.txt.docx is not a text or CSV file'],
    ['words.txt', MOST_LIST_BYTES + 1, 'over the limit of 1 MB'],
  ])('%s of %d bytes is refused', (name, size, message) => {
    expect(() => checkListFile({ name, size })).toThrow(message);
  });
});
