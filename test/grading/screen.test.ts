import { Screen } from '../../src/drawing/screen';
import { background, BLACK, circle, picture, rect } from './pictures';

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
