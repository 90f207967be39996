// What Pong's lessons draw over the court.
import type p5 from 'p5';
import { foldBetween } from '../../../games/core/paddleAim';
import { BALL_DIAMETER, BALL_RADIUS, COURT_HEIGHT, COURT_WIDTH } from '../../../games/pong/court';
import type { PongSettings } from '../../../games/pong/settings';
import type { WrappedPong } from '../../../games/pong/wrapped';
import { drawBox, MOTION_COLOUR } from '../../stage/inspector';

const MIDDLE = { x: COURT_WIDTH / 2, y: COURT_HEIGHT / 2 };
const NOTE = { y: 540, size: 30 };
const KEY_CAP = { size: 64, margin: 110, corner: 10 };
const PREVIEW = { margin: 60, paddleWidth: 20, ySpeed: 5 };

function drawNote(p: p5, text: string): void {
  p.noStroke();
  p.fill(MOTION_COLOUR);
  p.textAlign(p.CENTER, p.CENTER);
  p.textSize(NOTE.size);
  p.text(text, MIDDLE.x, NOTE.y);
}

/** Each player's two keys, lit while they are held. */
export function drawHeldKeys(p: p5, game: WrappedPong): void {
  const { size, margin, corner } = KEY_CAP;
  const drawKey = (key: string, x: number, y: number): void => {
    const isDown = game.held.isDown(key);
    p.stroke(MOTION_COLOUR);
    p.strokeWeight(2);
    p.fill(isDown ? MOTION_COLOUR : 'black');
    p.rect(x - size / 2, y - size / 2, size, size, corner);
    p.noStroke();
    p.fill(isDown ? 'black' : MOTION_COLOUR);
    p.text(key, x, y);
  };
  p.textAlign(p.CENTER, p.CENTER);
  p.textSize(size * 0.6);
  [game.playerOne, game.playerTwo].forEach(({ keys }, side) => {
    const x = side === 0 ? margin : COURT_WIDTH - margin;
    drawKey(keys.up, x, MIDDLE.y - size * 0.6);
    drawKey(keys.down, x, MIDDLE.y + size * 0.6);
  });
  if (game.settings.singleKey && game.key) drawNote(p, `key is '${game.key}'`);
}

/** A ball and a paddle that move by the values on the sliders, and touch nothing in the match. */
export class Preview {
  private readonly travelled = { ballX: MIDDLE.x, ballY: MIDDLE.y, paddle: 0 };

  draw(
    p: p5,
    { ballSpeed, paddleSpeed, paddleHeight, trailLength }: PongSettings,
    frames: number,
  ): void {
    const { travelled } = this;
    const { margin, paddleWidth, ySpeed } = PREVIEW;
    travelled.ballX += ballSpeed * frames;
    travelled.ballY += ySpeed * frames;
    travelled.paddle += paddleSpeed * frames;

    drawNote(p, 'A preview, while the ball is not moving');
    const colour = p.color(MOTION_COLOUR);
    for (let age = trailLength - 1; age >= 0; age--) {
      const freshness = 1 - age / trailLength;
      const x = foldBetween(travelled.ballX - age * ballSpeed, 2 * margin, COURT_WIDTH - margin);
      const y = foldBetween(
        travelled.ballY - age * ySpeed,
        BALL_RADIUS,
        COURT_HEIGHT - BALL_RADIUS,
      );
      colour.setAlpha(255 * freshness);
      p.fill(colour);
      p.circle(x, y, BALL_DIAMETER * freshness);
    }
    const y = foldBetween(travelled.paddle, 0, COURT_HEIGHT - paddleHeight);
    drawBox(p, { x: margin, y, width: paddleWidth, height: paddleHeight }, MOTION_COLOUR);
  }
}
