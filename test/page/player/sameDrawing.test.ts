import { sameDrawing } from '../../../src/page/player/sameDrawing';

const fill = { r: 9, g: 9, b: 9, a: 100 };
const BALL = { kind: 'ellipse', x: 5, y: 5, width: 20, height: 20, fill, stroke: null };
const TEXT = { kind: 'text', text: 'Lives: 3', x: 5, y: 5, width: 80, fill };
const drawing = (...shapes) => ({ width: 800, height: 600, shapes });

test.each([
  ['a rounding error', true, [{ ...BALL, x: 5.0001 }, TEXT]],
  ['one step of opacity', true, [{ ...BALL, fill: { ...fill, a: 101 } }, TEXT]],
  ["a font's width", true, [BALL, { ...TEXT, width: 90 }]],
  ["a shape's width", false, [{ ...BALL, width: 21 }, TEXT]],
  ['one step of colour', false, [{ ...BALL, fill: { ...fill, r: 10 } }, TEXT]],
  ['an outline', false, [{ ...BALL, stroke: { colour: fill, weight: 1 } }, TEXT]],
  ['other words', false, [BALL, { ...TEXT, text: 'Lives: 2' }]],
  ['another order', false, [TEXT, BALL]],
  ['one more shape', false, [BALL, TEXT, BALL]],
])('with %s, two drawings agree: %s', (_, agree, shapes) => {
  expect(sameDrawing(drawing(BALL, TEXT), drawing(...shapes))).toBe(agree);
  expect(sameDrawing(drawing(...shapes), drawing(BALL, TEXT))).toBe(agree);
});
