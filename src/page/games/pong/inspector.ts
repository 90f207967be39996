import type { Point } from '../../../games/core/geometry';
import { Ball, BALL_DIAMETER, BALL_RADIUS } from '../../../games/pong/court';
import type { WrappedPong } from '../../../games/pong/wrapped';
import { drawArrow, drawBox, drawPath, type Inspector } from '../../stage/inspector';

const FRAMES_AHEAD = 200;
const FRAMES_PER_DOT = 3;
/** The arrow reaches to where the ball would be after this many frames. */
const ARROW_FRAMES = 10;

/** Flies a copy of the ball by the real rules, as if the paddles stayed where they are. */
function pathAhead({ ball, playerOne, playerTwo }: WrappedPong): Point[] {
  const copy = new Ball(ball.x, ball.y, ball.xVelocity, ball.yVelocity);
  const path: Point[] = [];
  for (let frame = 1; frame <= FRAMES_AHEAD && !copy.isOut; frame++) {
    copy.move();
    copy.bounceOffWalls();
    copy.bounceOff(playerOne.paddle);
    copy.bounceOff(playerTwo.paddle);
    if (frame % FRAMES_PER_DOT === 0) path.push({ x: copy.x, y: copy.y });
  }
  return path;
}

export const pongInspector: Inspector<WrappedPong> = {
  overlay(p, game) {
    if (game.phase === 'over') return;
    const { x, y, xVelocity, yVelocity } = game.ball;
    drawBox(p, game.playerOne.paddle);
    drawBox(p, game.playerTwo.paddle);
    if (game.phase === 'missed') return;
    drawPath(p, pathAhead(game));
    drawBox(p, {
      x: x - BALL_RADIUS,
      y: y - BALL_RADIUS,
      width: BALL_DIAMETER,
      height: BALL_DIAMETER,
    });
    drawArrow(p, { x, y }, { x: x + xVelocity * ARROW_FRAMES, y: y + yVelocity * ARROW_FRAMES });
  },

  values: ({ phase, ball, playerOne, playerTwo, key, held }) => [
    ['phase', phase],
    ['ball x', ball.x],
    ['ball y', ball.y],
    ['x-velocity', ball.xVelocity],
    ['y-velocity', ball.yVelocity],
    ['Player One paddle y', playerOne.paddle.y],
    ['Player Two paddle y', playerTwo.paddle.y],
    ['Player One lives', playerOne.lives],
    ['Player Two lives', playerTwo.lives],
    ['key', `'${key}'`],
    ['keyPressed', String(held.anyDown)],
  ],

  arrays: ({ trail }) => [
    {
      rows: [
        { name: 'x', cells: trail.xPositions },
        { name: 'y', cells: trail.yPositions },
      ],
      title: 'Trail arrays, newest at index 0',
      shifts: true,
      placeOf: (index) => ({ x: trail.xPositions[index], y: trail.yPositions[index] }),
    },
  ],
};
