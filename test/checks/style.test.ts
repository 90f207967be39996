import { readFileSync } from 'node:fs';
import { judgeStyle } from '../../src/checks/styleRow';
import { pongRubric } from '../../src/rubrics/pong';

const ORIGINAL = readFileSync('sketch/original/Pong/Pong.pde', 'utf8');
const { rows, settings } = pongRubric();
const styleOf = (text) => judgeStyle(rows[9], [{ name: 'Pong.pde', text }], settings);
const poorMeasures = (text) => styleOf(text).style.filter(({ good }) => !good);

test.each([
  ['as it is', ORIGINAL],
  ['with Windows line ends', ORIGINAL.replaceAll('\n', '\r\n')],
  ['indented by tabs', ORIGINAL.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
  ['with braces on their own lines', ORIGINAL.replace(/^( *)(\w.*\)) \{$/gm, '$1$2\n$1{')],
])('the original has full marks for style %s', (_, text) => {
  expect(styleOf(text).row).toMatchObject({ points: 10, status: 'full', findings: [] });
});

test.each([
  ['Comments', ORIGINAL.replace(/\/\/.*|\/\*[^]*?\*\//g, '')],
  ['Indentation', ORIGINAL.replace(/^ +/gm, '')],
  ['Names', ORIGINAL.replace(/\b(ball|left|right|trail|draw|move|player)([A-Z])/g, '$1_$2')],
  [
    'Constants',
    ORIGINAL.replace(/\b[A-Z][A-Z_]{2,}\b/g, (name) => name.toLowerCase().replaceAll('_', '')),
  ],
  ['Magic numbers', ORIGINAL.replace(/(?<!final \w+ )\b[A-Z][A-Z_]{2,}\b/g, '37')],
  ['Methods', ORIGINAL.replace('void draw() {', `$&${'\n  noStroke();'.repeat(60)}`)],
])('poor %s are noticed, and nothing else is blamed', (name, text) => {
  expect(poorMeasures(text).map((measure) => measure.name)).toEqual([name]);
});

test('evidence points at the line', () => {
  const { style } = styleOf('void draw() {\n  one();\n      two();\n}');
  const { examples } = style.find(({ name }) => name === 'Indentation');
  expect(examples).toEqual([{ file: 'Pong.pde', line: 3, text: '      two();' }]);
});

test('a missing header and pledge are notes', () => {
  const top = '// Name: A Student\n// I pledge on my honor that this is my work.\n';
  expect(styleOf('int x;').row.notes).toHaveLength(2);
  expect(styleOf('// Name: ____\n// It moves by 4.\nint x;').row.notes).toHaveLength(2);
  expect(styleOf(`${top}int x;`).row.notes).toEqual([]);
});

test.each(['', '}}}) "', '/* never closed', 'float = = ;'])(
  '%j is measured without an error',
  (text) => {
    expect(styleOf(text).style).toHaveLength(6);
  },
);
