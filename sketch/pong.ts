// Pong. Two players keep a ball in play. T starts, W and S move the left paddle, I and K move the
// right one, C continues after a miss, and N begins a new game.
import type p5 from 'p5';
import { BALL_DIAMETER, COURT_HEIGHT, COURT_WIDTH } from '../src/games/pong/court';
import type { Ball, Paddle, Trail } from '../src/games/pong/court';
import { PongGame } from '../src/games/pong/game';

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

/** `new p5(pongSketch)` plays it. The rules are in `PongGame`. */
export function pongSketch(p: p5, game: PongGame = new PongGame(p)): void {
  p.setup = function setup(): void {
    p.createCanvas(COURT_WIDTH, COURT_HEIGHT);
  };

  p.draw = function draw(): void {
    game.step();

    p.background(BLACK);
    if (game.phase === 'over') {
      drawGameOver();
    } else {
      drawBorder();
      drawLives();
      drawPaddle(game.playerOne.paddle);
      drawPaddle(game.playerTwo.paddle);
      drawTrail(game.trail);
      drawBall(game.ball);
      if (game.phase === 'ready') drawPrompt('Press T to start');
      if (game.phase === 'missed') drawPrompt('Press C to continue');
    }
  };

  p.keyPressed = function keyPressed(): void {
    game.keyPressed(p.key);
  };

  // Here p.key is still the last key that went down. The event says which one came up.
  p.keyReleased = function keyReleased(event: { key: string }): void {
    game.keyReleased(event.key);
  };

  function drawBorder(): void {
    p.noFill();
    p.stroke(WHITE);
    p.strokeWeight(BORDER_WEIGHT);
    p.rect(0, 0, COURT_WIDTH, COURT_HEIGHT);
    p.noStroke();
  }

  function drawLives(): void {
    p.fill(WHITE);
    p.textSize(SMALL_TEXT);
    p.textAlign(p.LEFT);
    p.text(`Player One lives: ${game.playerOne.lives}`, LIVES_MARGIN, LIVES_MARGIN);
    p.textAlign(p.RIGHT);
    p.text(`Player Two lives: ${game.playerTwo.lives}`, COURT_WIDTH - LIVES_MARGIN, LIVES_MARGIN);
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
  function drawGameOver(): void {
    const slide = Math.min(game.framesSinceGameOver / SLIDE_FRAMES, 1);
    const result = `${game.winner.name} wins!`;
    drawCentred('Game Over', LARGE_TEXT, p.lerp(0, GAME_OVER_Y, slide));
    drawCentred(result, MEDIUM_TEXT, p.lerp(COURT_HEIGHT, WINNER_Y, slide));
  }

  function drawCentred(message: string, size: number, y: number): void {
    p.fill(WHITE);
    p.textSize(size);
    p.textAlign(p.CENTER);
    p.text(message, COURT_WIDTH / 2, y);
  }
}
