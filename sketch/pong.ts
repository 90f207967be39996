import type p5 from 'p5';
import type { Session } from '../src/games/core/session';
import type { Ball } from '../src/games/pong/ball';
import { BALL_DIAMETER, COURT_HEIGHT, COURT_WIDTH } from '../src/games/pong/court';
import type { PongGame } from '../src/games/pong/game';
import type { Paddle } from '../src/games/pong/paddle';
import type { Trail } from '../src/games/pong/trail';
import type { Keyboard } from '../src/page/stage/keyboard';
import { prefersReducedMotion } from '../src/page/ui/motion';

const BLACK = 0;
const WHITE = 255;
const OPAQUE = 255;
const BORDER_WEIGHT = 4;

const SMALL_TEXT = 22;
const MEDIUM_TEXT = 36;
const LARGE_TEXT = 72;
const LIVES_MARGIN = 44;
const PROMPT_Y = 440;
const GAME_OVER_Y = 280;
const WINNER_Y = 350;
const SLIDE_FRAMES = 40;

/** Pong as a Processing sketch would have it. The rules are in `src/games/pong`; this only draws them. */
export function pongSketch(p: p5, session: Session<PongGame>, keyboard: Keyboard): void {
  p.setup = function setup(): void {
    p.createCanvas(COURT_WIDTH, COURT_HEIGHT);
  };

  p.draw = function draw(): void {
    // Calls PongGame.step(), which moves the ball and paddles, 60 times a second.
    session.advance(p.deltaTime);
    const game = session.game;

    p.background(BLACK);
    if (game.phase === 'over') {
      drawGameOver(game);
    } else {
      drawBorder();
      drawLives(game);
      drawPaddle(game.playerOne.paddle);
      drawPaddle(game.playerTwo.paddle);
      drawTrail(game.trail);
      drawBall(game.ball);
      if (game.phase === 'ready') drawPrompt('Press T to start');
      if (game.phase === 'missed') drawPrompt('Press C to continue');
    }
  };

  // Both pass the key on to PongGame.handle().
  p.keyPressed = function keyPressed(event: KeyboardEvent): void {
    keyboard.press(event);
  };

  p.keyReleased = function keyReleased(event: KeyboardEvent): void {
    keyboard.release(event);
  };

  function drawBorder(): void {
    p.noFill();
    p.stroke(WHITE);
    p.strokeWeight(BORDER_WEIGHT);
    p.rect(0, 0, COURT_WIDTH, COURT_HEIGHT);
    p.noStroke();
  }

  function drawLives({ playerOne, playerTwo }: PongGame): void {
    p.fill(WHITE);
    p.textSize(SMALL_TEXT);
    p.textAlign(p.LEFT);
    p.text(`Player One lives: ${playerOne.lives}`, LIVES_MARGIN, LIVES_MARGIN);
    p.textAlign(p.RIGHT);
    p.text(`Player Two lives: ${playerTwo.lives}`, COURT_WIDTH - LIVES_MARGIN, LIVES_MARGIN);
  }

  function drawPaddle(paddle: Paddle): void {
    p.fill(WHITE);
    p.rect(paddle.x, paddle.y, paddle.width, paddle.height);
  }

  // Oldest first, so that each circle lies on top of the fainter ones.
  function drawTrail(trail: Trail): void {
    for (let i = trail.length - 1; i >= 0; i--) {
      const freshness = trail.freshness(i);
      p.fill(WHITE, OPAQUE * freshness);
      p.circle(trail.xPositions[i], trail.yPositions[i], BALL_DIAMETER * freshness);
    }
  }

  function drawBall(ball: Ball): void {
    p.fill(WHITE);
    p.circle(ball.x, ball.y, BALL_DIAMETER);
  }

  function drawPrompt(prompt: string): void {
    drawCentred(prompt, SMALL_TEXT, PROMPT_Y);
  }

  // The two messages slide in, one from the top and one from the bottom.
  function drawGameOver(game: PongGame): void {
    const frames = prefersReducedMotion() ? SLIDE_FRAMES : game.framesSinceGameOver;
    const slide = Math.min(frames / SLIDE_FRAMES, 1);
    drawCentred('Game Over', LARGE_TEXT, p.lerp(0, GAME_OVER_Y, slide));
    drawCentred(`${game.winner.name} wins!`, MEDIUM_TEXT, p.lerp(COURT_HEIGHT, WINNER_Y, slide));
  }

  function drawCentred(message: string, size: number, y: number): void {
    p.fill(WHITE);
    p.textSize(size);
    p.textAlign(p.CENTER);
    p.text(message, COURT_WIDTH / 2, y);
  }
}
