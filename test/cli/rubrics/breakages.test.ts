import { breakagesOf } from '../../../src/cli/rubrics/breakages';

const sketchOf = (...lines) => ({
  name: 'Game',
  language: 'processing' as const,
  files: [{ name: 'Game.pde', text: lines.join('\r\n') }],
});
const changesTo = (line) => breakagesOf(sketchOf(line), 100).map(({ now }) => now);

test('each operator, number and string is changed alone, and a statement is taken out', () => {
  expect(changesTo('show("a + b", x + 3);').sort()).toEqual([
    '',
    'show("?", x + 3);',
    'show("a + b", x + 6);',
    'show("a + b", x - 3);',
  ]);
});

test('declarations stay, and comments and looks are left alone', () => {
  expect(changesTo('int x = 0;')).toEqual(['int x = 1;']);
  expect(breakagesOf(sketchOf('/* x = 1;', 'y = 2; */', 'fill(1, 2, 3);'), 100)).toEqual([]);
});

test('every line is broken once before any is broken twice, and only that line changes', () => {
  const lines = ['a = 1 + 2;', 'b = 3 + 4;', 'c = 5 + 6;'];
  const breakages = breakagesOf(sketchOf(...lines), 3);
  expect(breakages.map(({ line }) => line)).toEqual([1, 2, 3]);
  for (const { line, now, source } of breakages) {
    expect(source.files[0].text.split('\n')).toEqual(lines.with(line - 1, now));
  }
});
