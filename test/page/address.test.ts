import { readAddress } from '../../src/page/ui/address';

const read = (rest) => readAddress(new URL(`file:///index.html${rest}`), ['pong', 'word-pong']);

test.each([
  ['', { name: 'pong' }],
  ['?seed=42#pong', { name: 'pong', seed: 42 }],
  ['?seed=-7#Word-Pong', { name: 'word-pong', seed: -7 }],
  ['?seed=0', { name: 'pong', seed: 0 }],
])('"%s" is understood', (rest, expected) => {
  expect(read(rest)).toEqual({ ...expected, problems: [] });
});

test.each([
  '?seed=abc',
  '?seed=',
  '?seed=1.5',
  '?seed=1e400',
  `?seed=${'9'.repeat(99)}`,
  '#%zz',
  '#constructor',
])('"%s" gives one short notice and a random Pong', (rest) => {
  expect(read(rest)).toEqual({ name: 'pong', problems: [expect.stringMatching(/^.{20,140}$/)] });
});
