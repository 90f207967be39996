import type p5 from 'p5';
import { copyState } from '../../../games/core/checkpoints';
import type { Point } from '../../../games/core/geometry';
import { BALL_RADIUS, HEART_RADIUS, SIDES } from '../../../games/wordPong/arena';
import type { Ball } from '../../../games/wordPong/ball';
import type { WordPongGame } from '../../../games/wordPong/game';
import type { Player } from '../../../games/wordPong/player';
import type { Guess } from '../../../games/wordPong/puzzle';
import { BOX_COLOUR, drawArrow, drawBox, drawPath, type Inspector } from '../../stage/inspector';

type Values = ReturnType<Inspector['values']>;

const FRAMES_AHEAD = 180;
const FRAMES_PER_DOT = 2;
/** The arrow reaches to where the ball would be after this many frames. */
const ARROW_FRAMES = 10;

/** Flies a copy of the ball by the real rules, as if the paddles stayed where they are. */
export function pathAhead(game: WordPongGame): Point[] {
  const ball = copyState(game.ball);
  const path: Point[] = [];
  for (let frame = 1; frame <= FRAMES_AHEAD; frame++) {
    const contact = ball.fly(game[ball.headingFor]);
    if (contact === 'heart' || contact === 'end') break;
    if (frame % FRAMES_PER_DOT === 0) path.push({ x: ball.x, y: ball.y });
  }
  return path;
}

function drawRing(p: p5, { x, y }: Point, radius: number): void {
  p.noFill();
  p.stroke(BOX_COLOUR);
  p.circle(x, y, 2 * radius);
}

function wordValues({ puzzle: { word, guesses }, turn }: WordPongGame): Values {
  const listed = (some: Guess[]): string => `[${some.map(({ text }) => text).join(' ')}]`;
  return [
    ['word', word],
    ['turn', turn],
    ['guesses', listed(guesses)],
    ['incorrectGuesses', listed(guesses.filter(({ outcome }) => outcome === 'wrong'))],
  ];
}

function ballValues({ x, y, speed }: Ball): Values {
  return [
    ['ballX', x],
    ['ballY', y],
    ['ball speed', speed],
  ];
}

function playerValues(name: string, { paddle, points, hearts }: Player): Values {
  return [
    [`${name} y`, paddle.y],
    [`${name} size`, paddle.height],
    [`${name}score`, points],
    [`${name} lives`, hearts],
  ];
}

export const wordPongInspector: Inspector<WordPongGame> = {
  overlay(p, game) {
    for (const side of SIDES) {
      drawBox(p, game[side].paddle);
      drawRing(p, game[side].heart, HEART_RADIUS);
    }
    if (!game.paddlesMove) return;
    const { x, y, xVelocity, yVelocity } = game.ball;
    const size = 2 * BALL_RADIUS;
    drawPath(p, pathAhead(game));
    drawBox(p, { x: x - BALL_RADIUS, y: y - BALL_RADIUS, width: size, height: size });
    drawArrow(p, { x, y }, { x: x + xVelocity * ARROW_FRAMES, y: y + yVelocity * ARROW_FRAMES });
  },

  values: (game) => [
    ['phase', game.phase],
    ...(game.paddlesMove ? ballValues(game.ball) : wordValues(game)),
    ...playerValues('paddleplayer1', game.playerOne),
    ...playerValues('paddleplayer2', game.playerTwo),
  ],
};
