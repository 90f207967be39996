import { explainEncoding } from '../../../src/runner/source/encoding';
import { SketchError } from '../../../src/runner/source/sketchError';
import { tokenise } from '../../../src/runner/source/tokens';

const shown = (code) => tokenise(code).map(({ kind, text, line }) => `${line} ${kind} ${text}`);

test.each([
  ['0.5f #00FF00 #FF0000', ['1 number 0.5f', '1 number #00FF00', '1 number #FF0000']],
  ['"//" /* a\nb */ c', ['1 string "//"', '1 comment /* a\nb */', '2 name c']],
  ['(/"/) // d', ['1 symbol (', '1 string /"/', '1 symbol )', '1 comment // d']],
  ['`//${e}`', ['1 string `//${', '1 name e', '1 string }`']],
  ["'open\r\nf /* open", ["1 string 'open", '2 name f', '2 comment /* open']],
])('%j is split into its tokens', (code, tokens) => {
  expect(shown(code)).toEqual(tokens);
});

test.each([
  ['int gr\ufffdsse;', 'unsupported'],
  ['int size // gr\ufffdsse', 'syntax'],
])('an error in %j, which was not UTF-8, is of the kind %s', (text, kind) => {
  const source = { files: [{ name: 'A.pde', text, isNotUtf8: true }] };
  const error = new SketchError('syntax', 'Syntax error.', { file: 'A.pde', line: 1 });
  expect(explainEncoding(error, source).kind).toBe(kind);
});
