// Faults to plant in the labelled sketch s09, with the row that each must cost.
import type { Edit } from '../../fixtures/pongs/variant';

export interface Fault {
  row: number;
  about: string;
  edit: Edit;
  /** How the finding must name the cause. */
  says: RegExp;
  /** Rows that it may hide. They can go to a person, but cannot be marked down. */
  hides: number[];
}

const fault = (
  row: number,
  about: string,
  edit: Edit,
  says: RegExp,
  ...hides: number[]
): Fault => ({ row, about, edit, says, hides });

export const FAULTS = [
  fault(
    1,
    'no bounce at the top',
    ['speedY = abs(speedY);', 'speedY += 0;'],
    /out through the top/,
    2,
  ),
  fault(
    1,
    'a wall that speeds the ball up',
    ['speedY = -abs(speedY);', 'speedY = -abs(speedY) * (speedY > 0 ? 1.2 : 1);'],
    /bottom, its speed in y/,
  ),
  fault(
    1,
    'a flat serve after a miss',
    ['  missedBy = 0;', '  if (missedBy > 0) speedY = 0;\n  missedBy = 0;'],
    /0 px a frame in y/,
  ),
  fault(
    2,
    'a paddle that speeds the ball up',
    ['(leftY)) speedX = 4;', '(leftY)) speedX = 5;'],
    /from 4 to 5/,
  ),
  fault(
    2,
    'a paddle that lets the ball through',
    ['(rightY)) speedX = -4;', '(rightY)) speedX += 0;'],
    /through the paddle/,
  ),
  fault(
    2,
    'a paddle with no lower end',
    [' && ballY - BALL_SIZE / 2 < paddleY + PADDLE_H', ''],
    /clear of the paddle/,
    5,
    6,
    9,
  ),
  fault(3, 'a trail of 10', ['TRAIL_LENGTH = 20', 'TRAIL_LENGTH = 10'], /1[01] circles/),
  fault(3, 'a trail that does not shrink', [/BALL_SIZE - i/g, 'BALL_SIZE'], /hardly shrink/),
  fault(
    3,
    'a trail that grows more opaque',
    ['255 - i * 12', '255 - (i > 0 ? 240 - i * 12 : 0)'],
    /more opaque/,
  ),
  fault(4, 'no capital K', [" || key == 'K'", ''], /capital K did not move/),
  fault(
    4,
    'w and s the wrong way round',
    [/leftY ([-+])= PADDLE_STEP/g, 'leftY $1= -PADDLE_STEP'],
    /wrong way/,
  ),
  fault(
    4,
    's that moves both paddles',
    ['leftDown = held;', 'leftDown = rightDown = held;'],
    /paddle too/,
  ),
  fault(5, 'the wrong winner', ['livesOne == 0 ? "', 'livesOne != 0 ? "'], /named as the winner/),
  fault(
    5,
    'one winner whoever loses',
    ['livesOne == 0 ? "', 'livesOne >= 0 ? "'],
    /Player Two ran out of lives/,
  ),
  fault(
    5,
    'a border at Game Over',
    [
      '    drawGameOver();',
      '    push(); drawGameOver(); pop(); stroke(255); line(0, BORDER, width, BORDER); noStroke();',
    ],
    /border could still be seen/,
  ),
  fault(
    6,
    'a life from the wrong player',
    [/lives(One|Two)--;/g, 'if (ballX < 0) livesTwo--; else livesOne--;'],
    /stayed at 3/,
  ),
  fault(
    6,
    'a life from both players',
    ['livesOne--;', 'livesOne--; if (livesTwo > 1) livesTwo--;'],
    /went from \d to \d and Player Two's went/,
  ),
  fault(7, 'no capital T', [" || key == 'T'", ''], /not start after capital T/),
  fault(8, 'no reset', ["key == 'n' || key == 'N'", "key == 'r'"], /n or N changed nothing/),
  fault(
    8,
    'a reset that keeps the lives',
    ['  livesTwo = START_LIVES;', '  if (livesTwo <= 0) livesTwo = START_LIVES;'],
    /Player Two had \d li/,
  ),
  fault(8, 'a reset that does not stop the ball', ['  started = false;', ''], /did not rest/),
  fault(
    9,
    'a serve from the centre',
    ['placeBall(PADDLE_W + BALL_SIZE,', 'placeBall(400,'],
    /in front of the paddle/,
  ),
  fault(
    9,
    'the wrong side once both have missed',
    ['if (missedBy == 1) placeBall', 'if (missedBy > 0 && livesOne < START_LIVES) placeBall'],
    /from Player One's side/,
  ),
  fault(9, 'no capital C', [" || key == 'C'", ''], /capital C did not serve/),
];
