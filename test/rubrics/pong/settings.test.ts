import { readFileSync } from 'node:fs';
import { gradeWith } from '../../../src/checks/grader';
import { expect as expectOf, pongRubric, type PongSettings } from '../../../src/rubrics';
import type { Edit } from '../../fixtures/pongs/variant';
import { sourceOf } from './corpus';

const NEXT_TERM: PongSettings = {
  keys: {
    leftUp: 'Q',
    leftDown: 'a',
    rightUp: 'ArrowUp',
    rightDown: 'DOWN',
    start: 'Space',
    continue: 'Space',
    reset: 'r',
  },
  sizes: { canvas: { width: 640, height: 480 }, paddle: { width: 10, height: 80 }, ball: 12 },
  speeds: { x: 6, y: [2, 5] },
  trailLength: 10,
  lives: 2,
};
const FOR_NEXT_TERM: Edit[] = [
  ["key == 'w' || key == 'W'", "key == 'q' || key == 'Q'"],
  ["key == 's' || key == 'S'", "key == 'a' || key == 'A'"],
  ["key == 'i' || key == 'I'", 'keyCode == UP'],
  ["key == 'k' || key == 'K'", 'keyCode == DOWN'],
  [/key == '[tc]' \|\| key == '[TC]'/g, "key == ' '"],
  ["key == 'n' || key == 'N'", "key == 'r' || key == 'R'"],
  ['800, 600', '640, 480'],
  ['PADDLE_W = 20', 'PADDLE_W = 10'],
  ['PADDLE_H = 100', 'PADDLE_H = 80'],
  ['BALL_SIZE = 20', 'BALL_SIZE = 12'],
  [/\b4\b/g, '6'],
  ['random(-10, -3) : random(3, 10)', 'random(-5, -2) : random(2, 5)'],
  ['TRAIL_LENGTH = 20', 'TRAIL_LENGTH = 10'],
  ['START_LIVES = 3', 'START_LIVES = 2'],
];

const gradeOf = async (settings: PongSettings, edits: Edit[] = []) =>
  gradeWith(pongRubric(settings), await sourceOf({ base: 's09', about: '', edits }));
const lostRows = ({ rows }) =>
  Object.fromEntries(
    rows.flatMap(({ name, status, findings }) =>
      status === 'full' || name === 'Style' ? [] : [[name, findings[0].seen]],
    ),
  );

test('a Pong for other keys, sizes, speeds, trail and lives gets full marks by those settings', async () => {
  const grade = await gradeOf(NEXT_TERM, FOR_NEXT_TERM);
  expect(lostRows(grade)).toEqual({});
  expect([...grade.notes, ...grade.rows.slice(0, 9).flatMap(({ notes }) => notes)]).toEqual([]);
});

test("the handout's Pong loses each row whose settings have changed", async () => {
  const grade = await gradeOf({ ...NEXT_TERM, keys: { leftUp: 'q', reset: 'r' } });
  expect(lostRows(grade)).toEqual({
    Walls: expect.stringContaining('4 px a frame in x'),
    Trail: expect.stringContaining('20 circles'),
    'Paddle keys': expect.stringContaining('q or Q did not move the left paddle'),
    Lives: 'They began with 3.',
    Reset: expect.stringContaining('r or R changed nothing'),
  });
  expect(grade.notes.map(({ text }) => text)).toContain('The canvas is 800×600, not 640×480.');
});

test('the wording follows the settings', () => {
  const asks = pongRubric(NEXT_TERM).rows.map((row) => row.asks);
  expect(asks[0]).toContain('6 px a frame in x and 2 to 5 in y');
  expect(asks[2]).toContain('10 circles');
  expect(asks[3]).toContain(
    'q and a move the left paddle and the up arrow and the down arrow the right',
  );
  expect(asks[5]).toContain('they begin at 2');
  expect(asks[6]).toBe('The ball rests until Space starts it.');
});

test('the manual words each row as the rubric does', () => {
  const manual = readFileSync('docs/rubric.md', 'utf8').replace(/ +/g, ' ');
  for (const { number, name, maxPoints, asks } of pongRubric().rows) {
    expect(manual).toContain(`| ${number} ${name} | ${maxPoints} | ${asks} |`);
  }
});

test('rows can be given other points, dropped, left to a person and added', async () => {
  const settings: PongSettings = {
    points: { Start: 8, Trail: 12 },
    drop: ['Walls', 'Paddle bounce', 'Paddle keys', 'Game Over', 'Lives', 'Reset', 'Continue'],
    byHand: ['Trail'],
    moreRows: ({ row }) =>
      row('Names', 3, (sketch) => expectOf(sketch.look().says('Player One')).toBe(true)),
  };
  expect((await gradeOf(settings)).rows).toMatchObject([
    { number: 1, name: 'Trail', maxPoints: 12, status: 'notReached' },
    { number: 2, name: 'Start', points: 8 },
    { number: 3, name: 'Names', points: 3 },
    { number: 4, name: 'Style' },
  ]);
  expect(pongRubric(settings).settings.goodFaith).toEqual({ points: 15, rows: ['Trail', 'Start'] });
});

test.each([
  [{ trail: 5 }, '`trail` is not known'],
  [{ keys: { start: 'Spacebar' } }, 'is not a key'],
  [{ keys: { reset: 'W' } }, 'gives one key two jobs'],
  [{ speeds: { y: [10, 3] } }, '`speeds.y` should have the least first'],
  [{ sizes: { canvas: { width: 0 } } }, '`sizes.canvas.width` should be a number from 200'],
  [{ drop: ['Wall'] }, 'is not a row'],
  [{ points: { Walls: -1 } }, 'should be a number above 0'],
  [{ lives: 2.5 }, '`lives` should be a whole number'],
])('%j is refused', (settings, message) => {
  expect(() => pongRubric(settings as PongSettings)).toThrow(message);
});
