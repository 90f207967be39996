import { keyDown, keyUp } from '../../../src/games/core/input';
import { NO_HEADER } from '../../../src/course/reports/header';
import { settle } from '../../../src/course/reports/result';
import { RUBRIC } from '../../../src/course/gradebook/firstReports';

export const PONG = RUBRIC;
/** A rubric with no style row and no course rules. */
export const BREAKOUT = {
  name: 'Breakout',
  rows: [
    { number: 1, name: 'Paddle', maxPoints: 12, asks: 'It follows the mouse.', kind: 'played' },
    { number: 2, name: 'Bricks', maxPoints: 8, asks: 'They break.', kind: 'played' },
    { number: 3, name: 'Looks', maxPoints: 5, asks: 'It is inviting.', kind: 'byHand' },
  ],
  settings: {},
};

/** Text that would do harm in a page or a terminal, if it were not kept as text. */
export const HOSTILE = '<img src=x onerror=alert(1)>"\u001b[2J';

const WHITE = { r: 255, g: 255, b: 255, a: 255 };
const WORDS = {
  kind: 'text',
  x: 9,
  y: 30,
  size: 20,
  width: 99,
  align: 'left',
  angle: 0,
  fill: WHITE,
};

export function lostRow(seen = 'The ball left through the top.') {
  const moment = {
    seed: 7,
    frame: 90,
    inputs: [
      { frame: 1, input: keyDown('t') },
      { frame: 2, input: keyUp('t') },
    ],
    picture: { width: 800, height: 600, shapes: [{ ...WORDS, text: seen }] },
  };
  return { points: 0, status: 'zero', findings: [{ expected: 'It turns back.', seen, moment }] };
}

export const hiddenRow = () => ({
  points: 0,
  status: 'notReached',
  findings: [{ expected: 'A rally.', seen: 'The ball never starts.' }],
});

/** Full marks, but for the rows given by number. */
export function gradeWith(changes = {}, rest = {}, rubric = PONG) {
  const rows = rubric.rows.map(({ number, name, maxPoints, kind }) => ({
    ...{ number, name, maxPoints, points: maxPoints, status: 'full', findings: [], notes: [] },
    ...(kind === 'byHand' && { points: 0, status: 'notReached' }),
    ...changes[number],
  }));
  return { rows, style: [], notes: [], ...rest };
}

export function resultOf(grade, rulings = {}, student = {}, rubric = PONG) {
  const alice = { submission: 'alice', path: 'class/alice', header: NO_HEADER, remarks: [] };
  return settle(rubric, { ...alice, ...student }, grade, { strict: false, marks: [], ...rulings });
}
