import { click, keyDown, keyUp } from '../../../src/games/core/input';
import { readKeyScript, writeKeyScript } from '../../../src/runner/drawing/keyScript';

test('reads and writes every kind of event', () => {
  const script = '0:+W,1:-SPACE,2:+UP,3:+,,4:--,5:click120x80';
  const inputs = [
    keyDown('W'),
    keyUp(' '),
    keyDown('ArrowUp'),
    keyDown(','),
    keyUp('-'),
    click(120, 80),
  ];
  const logged = inputs.map((input, frame) => ({ frame, input }));
  expect(readKeyScript(script)).toEqual(logged);
  expect(writeKeyScript(logged)).toBe(script);
});

test('a plus or minus key does not swallow the comma after it', () => {
  expect(readKeyScript('1:++, 2:-+,3:+:,4:+a').map(({ input }) => input.key)).toEqual([...'++:a']);
});

test.each(['w', '1:w', '1:+', '-1:+w', '1:+ww', '1:click5'])('refuses %s by name', (event) => {
  expect(() => readKeyScript(event)).toThrow(`"${event}"`);
});
