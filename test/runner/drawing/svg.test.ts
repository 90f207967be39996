import { toSvg } from '../../../src/runner/drawing/svg';

const RED = { r: 255, g: 0, b: 0, a: 255 };
const STROKE = { colour: { ...RED, a: 51 }, weight: 2, cap: 'round' };
const BOX = { x: 1, y: 2.345, width: 30, height: 40, fill: RED, stroke: null };
const TEXT = {
  kind: 'text',
  x: 5,
  y: 6,
  size: 12,
  width: 20,
  align: 'center',
  angle: 0,
  fill: RED,
};
const svgOf = (shape, description = '') =>
  toSvg({ width: 800, height: 600, shapes: [shape] }, description);

test.each([
  [{ kind: 'background', colour: RED }, '<rect width="100%" height="100%" fill="rgb(255,0,0)"/>'],
  [
    { kind: 'rect', ...BOX, cornerRadius: 99 },
    '<rect x="1" y="2.35" width="30" height="40" rx="15"',
  ],
  [{ kind: 'rect', ...BOX, height: 0, stroke: STROKE }, '<line x1="1" y1="2.35" x2="31" y2="2.35"'],
  [{ kind: 'ellipse', ...BOX, x: NaN }, '<ellipse cx="0" cy="2.35" rx="15" ry="20"'],
  [{ kind: 'line', from: BOX, to: TEXT, stroke: STROKE }, 'y2="6" stroke="rgba(255,0,0,0.200)"'],
  [
    { kind: 'path', points: [BOX, TEXT], closed: true, fill: null },
    '<polygon points="1,2.35 5,6" fill="none"',
  ],
  [{ ...TEXT, text: 'P1', angle: Math.PI / 2 }, 'transform="rotate(90 5 6)">P1</text>'],
])('draws shape %#', (shape, expected) => {
  expect(svgOf(shape)).toContain(expected);
});

test('keeps text as text', () => {
  const svg = svgOf({ ...TEXT, text: '</text><script>\u001b' }, '"><b>');
  expect(svg).toContain('>&lt;/text&gt;&lt;script&gt; </text>');
  expect(svg).toContain('aria-label="&quot;&gt;&lt;b&gt;"');
});
