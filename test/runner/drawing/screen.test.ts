import { Screen } from '../../../src/runner/drawing/screen';
import { background, BLACK, circle, line, picture, rect } from '../../rubrics/pong/pictures';

function shapesAfter(...frames) {
  const screen = new Screen();
  for (const shapes of frames) screen.add(picture(...shapes));
  return screen.picture.shapes;
}

test('a frame that draws nothing leaves the picture as it was', () => {
  expect(shapesAfter([background(), circle(1, 1)], [])).toEqual([background(), circle(1, 1)]);
});

test('a frame with no background is painted over the one before', () => {
  expect(shapesAfter([circle(1, 1)], [circle(2, 2)])).toEqual([circle(1, 1), circle(2, 2)]);
});

test.each([background(), rect(0, 0, 800, 600)])('a solid $kind hides all before it', (cover) => {
  expect(shapesAfter([circle(1, 1)], [circle(2, 2), cover])).toEqual([cover]);
});

test.each([
  ['level bands', 30, (i) => rect(0, 20 * i, 800, 20)],
  ['two halves', 2, (i) => rect(400 * i, 0, 400, 600)],
  ['level lines', 600, (y) => line(0, y, 800, y)],
  ['upright lines, from the right', 800, (x) => line(800 - x, 0, 800 - x, 600)],
])('a backdrop of %s hides all before it, unless a stripe is missing', (_, count, stripeAt) => {
  const stripes = Array.from({ length: count }, (_, i) => stripeAt(i));
  expect(shapesAfter([circle(400, 300)], stripes)).toEqual(stripes);
  expect(shapesAfter([circle(400, 300)], stripes.toSpliced(count / 2, 1))[0].kind).toBe('ellipse');
});

test('a solid patch takes away only what lies wholly under it', () => {
  const patch = rect(0, 0, 100, 100);
  const shapes = shapesAfter([circle(50, 50), circle(100, 50)], [patch]);
  expect(shapes).toEqual([circle(100, 50), patch]);
});

test('a shape fades away under see-through covers, but the background stays', () => {
  const veils = (count) => Array(count).fill([rect(0, 0, 800, 600, { ...BLACK, a: 128 })]);
  const first = [background(), circle(1, 1)];
  expect(shapesAfter(first, ...veils(3))).toContainEqual(circle(1, 1));
  expect(shapesAfter(first, ...veils(10))).not.toContainEqual(circle(1, 1));
  expect(shapesAfter(first, ...veils(10))[0]).toEqual(background());
});

test('a sketch that never repaints does not pile shapes up for ever', () => {
  const frames = Array.from({ length: 40 }, (_, i) => Array(100).fill(circle(i, i)));
  expect(shapesAfter(...frames)).toHaveLength(1600);
});
