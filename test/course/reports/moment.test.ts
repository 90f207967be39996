import { markedPicture, whatLedTo } from '../../../src/course/reports/moment';

const key = (name, down, up) => [
  { frame: down, input: { type: 'keyDown', key: name } },
  ...(up ? [{ frame: up, input: { type: 'keyUp', key: name } }] : []),
];
const move = (x, y) => ({ frame: 1, input: { type: 'mouseMove', x, y } });
const button = (type, side = 'left') => ({ frame: 1, input: { type, button: side } });

test.each([
  [[], 'No key had been pressed, and the mouse had not been used.'],
  [[...key('t', 1, 2), ...key(' ', 5, 95)], 'The grader pressed "t", then held Space for 1.5 s.'],
  [key('ArrowUp', 280), 'The grader held the up arrow for the last 20 frames.'],
  [[move(1, 1), move(30, 40.4)], 'The grader moved the mouse to (30, 40).'],
  [
    [move(5, 6), button('mouseDown', 'right'), button('mouseUp', 'right')],
    'The grader right-clicked at (5, 6).',
  ],
  [
    [move(5, 6), button('mouseDown'), move(7, 7), move(9, 9), button('mouseUp')],
    'The grader dragged from (5, 6) to (9, 9).',
  ],
  [
    [...'twswikwskcn'].flatMap((name, at) => key(name, 2 * at, 2 * at + 1)),
    'The grader pressed "t", then pressed "w", then played on with "s", "w", "i" and "k", then pressed "c", then pressed "n".',
  ],
])('tells what led to a moment: case %#', (inputs, sentence) => {
  expect(whatLedTo({ inputs, frame: 300 })).toBe(sentence);
});

test('marks things and their path over the picture, and keeps a thing that has left in sight', () => {
  const path = [
    { x: 50, y: 50 },
    { x: 50, y: -40 },
  ];
  const boxes = [
    { x: 40, y: 40, width: 20, height: 20 },
    { x: 40, y: -50, width: 20, height: 20 },
  ];
  const picture = { width: 100, height: 100, shapes: [{ kind: 'background' }] };
  const { shapes } = markedPicture({ picture, marked: { boxes, path } });
  expect(shapes[0]).toBe(picture.shapes[0]);
  expect(shapes.slice(-3)).toMatchObject([
    { kind: 'path', points: path, fill: null },
    { kind: 'rect', x: 34, y: 34, width: 32, height: 32, fill: null },
    { kind: 'rect', x: 34, y: 0, width: 32, height: 12 },
  ]);
});
