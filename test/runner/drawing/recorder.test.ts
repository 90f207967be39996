import { Recorder } from '../../../src/runner/drawing/recorder';

const RED = { r: 255, g: 0, b: 0, a: 255 };

function shapesOf(
  draw: (recorder: Recorder) => void,
  language: 'processing' | 'p5' = 'processing',
) {
  const recorder = new Recorder(language);
  draw(recorder);
  return recorder.take().shapes;
}

test.each([
  ['corner', [10, 20, 30, 40]],
  ['corner', [40, 60, -30, -40]],
  ['corners', [40, 60, 10, 20]],
  ['center', [25, 40, 30, 40]],
  ['radius', [25, 40, 15, 20]],
] as const)('%s mode with %j gives the same box', (mode, [a, b, c, d]) => {
  const shapes = shapesOf((recorder) => {
    recorder.rectMode(mode);
    recorder.ellipseMode(mode);
    recorder.rect(a, b, c, d);
    recorder.ellipse(a, b, c, d);
  });
  expect(shapes).toMatchObject([
    { kind: 'rect', x: 10, y: 20, width: 30, height: 40 },
    { kind: 'ellipse', x: 25, y: 40, width: 30, height: 40 },
  ]);
});

test('a transform moves shapes and thickens outlines, until it is popped', () => {
  const shapes = shapesOf((recorder) => {
    recorder.push();
    recorder.translate(100, 0);
    recorder.scale(2);
    recorder.fill(RED);
    recorder.circle(5, 5, 10);
    recorder.pop();
    recorder.circle(5, 5, 10);
  });
  expect(shapes).toMatchObject([
    { x: 110, y: 10, width: 20, fill: RED, stroke: { weight: 2 } },
    { x: 5, y: 5, width: 10, fill: { g: 255 }, stroke: { weight: 1 } },
  ]);
});

test('a slanted square is a path, and a slanted circle is still a circle', () => {
  const shapes = shapesOf((recorder) => {
    recorder.rotate(1);
    recorder.square(0, 0, 10);
    recorder.circle(0, 0, 10);
  });
  expect(shapes).toMatchObject([
    { kind: 'path', closed: true, points: { length: 4 } },
    { kind: 'ellipse' },
  ]);
});

test('each corner can have its own radius', () => {
  const [shape] = shapesOf((recorder) => recorder.roundedRect(0, 0, 20, 10, [0, 99, 0, 0]));
  const corners = [
    [0, 0],
    [20, 0],
    [20, 10],
    [0, 10],
  ];
  const isSharp = ([x, y]) =>
    shape.kind === 'path' && shape.points.some((point) => point.x === x && point.y === y);
  expect(corners.map(isSharp)).toEqual([true, false, true, true]);
});

test('what could not be seen is not kept', () => {
  const shapes = shapesOf((recorder) => {
    recorder.circle(NaN, 0, 5);
    recorder.line(0, 0, Infinity, 0);
    recorder.text('', 0, 0);
    recorder.noFill();
    recorder.noStroke();
    recorder.rect(0, 0, 5, 5);
  });
  expect(shapes).toEqual([]);
});

test('a strip of five vertices is three triangles', () => {
  const shapes = shapesOf((recorder) => {
    recorder.beginShape('triangleStrip');
    for (let x = 0; x < 5; x++) recorder.vertex(x, x % 2);
    recorder.endShape();
  });
  expect(shapes).toMatchObject(
    [0, 1, 2].map((x) => ({ points: [{ x }, { x: x + 1 }, { x: x + 2 }] })),
  );
});

test('text wraps in a box, and what does not fit is left out', () => {
  const shapes = shapesOf((recorder) => recorder.text('one two three four five six', 0, 0, 60, 30));
  expect(shapes).toMatchObject([{ text: 'one two' }, { text: 'three four' }]);
});

test('text starts white in Processing and black in p5', () => {
  const write = (recorder) => recorder.text('a', 0, 0);
  expect(shapesOf(write)).toMatchObject([{ fill: { r: 255 } }]);
  expect(shapesOf(write, 'p5')).toMatchObject([{ fill: { r: 0 } }]);
});
