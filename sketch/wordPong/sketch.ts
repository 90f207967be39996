import type p5 from 'p5';
import { FRAMES_PER_SECOND } from '../../src/games/core/clock';
import { click, keyDown, keyUp } from '../../src/games/core/input';
import type { Session } from '../../src/games/core/session';
import { ARENA_HEIGHT, ARENA_WIDTH, BALL_RADIUS, otherSide } from '../../src/games/wordPong/arena';
import type { Ball } from '../../src/games/wordPong/ball';
import { COUNTDOWN_FRAMES, type Phase, type WordPongGame } from '../../src/games/wordPong/game';
import arenaUrl from './arena.svg';
import { Backdrop } from './backdrop';
import { drawBlankCard, drawEnding, drawGuessing, drawPrompt, drawSolved } from './drawCard';
import { drawFixtures, drawPlayer } from './drawPlayer';
import { drawPlate, drawText, INK, PLAYER_COLOURS, WHITE } from './look';

const MIDDLE = ARENA_WIDTH / 2;
const CALL_Y = 140;
const CARD_PHASES: Phase[] = ['ready', 'guessing', 'solved', 'over'];

/** What the page knows about the people who are looking. */
export interface WordPongView {
  /** The address of the teacher's own arena picture, if there is one. */
  ownPicture: { get(): string | undefined; markUnreadable(): void };
  prefersReducedMotion(): boolean;
}

/** Word Pong's sketch. The rules are in `src/games/wordPong`; this only draws them. */
export function wordPongSketch(p: p5, session: Session<WordPongGame>, view: WordPongView): void {
  let picture: p5.Image;
  const backdrop = new Backdrop(p);

  // Without a function to call when a picture fails, p5 would wait for it for ever.
  p.preload = function preload(): void {
    picture = p.loadImage(view.ownPicture.get() ?? arenaUrl, undefined, () => {
      view.ownPicture.markUnreadable();
      picture = p.loadImage(arenaUrl, undefined, () => undefined);
    });
  };

  p.setup = function setup(): void {
    p.createCanvas(ARENA_WIDTH, ARENA_HEIGHT);
  };

  p.draw = function draw(): void {
    session.advance(p.deltaTime);
    const game = session.game;

    p.push();
    p.textAlign(p.CENTER, p.CENTER);
    p.textStyle(p.BOLD);
    drawArena(game);
    drawPlayer(p, game, game.playerOne, view.prefersReducedMotion());
    drawPlayer(p, game, game.playerTwo, view.prefersReducedMotion());
    if (game.phase === 'ready') drawPrompt(p, game);
    if (game.phase === 'guessing') drawGuessing(p, game);
    if (game.phase === 'solved') drawSolved(p, game);
    if (game.phase === 'countdown') drawCountdown(game);
    if (game.phase === 'missed') drawPoint(game);
    if (game.phase === 'over') drawEnding(p, game);
    if (game.paddlesMove) drawBall(game.ball);
    p.pop();
  };

  p.keyPressed = function keyPressed(): void {
    session.send(keyDown(p.key));
  };

  p.keyReleased = function keyReleased(event: { key: string }): void {
    session.send(keyUp(event.key));
  };

  p.mouseClicked = function mouseClicked(): void {
    session.send(click(p.mouseX, p.mouseY));
  };

  function drawArena({ playerOne, playerTwo, phase }: WordPongGame): void {
    const hasCard = CARD_PHASES.includes(phase);
    backdrop.draw([playerOne.hearts, playerTwo.hearts, hasCard].join(), () => {
      p.image(picture, 0, 0, ARENA_WIDTH, ARENA_HEIGHT);
      drawFixtures(p, playerOne);
      drawFixtures(p, playerTwo);
      if (hasCard) drawBlankCard(p);
    });
  }

  function drawBall(ball: Ball): void {
    p.stroke(INK);
    p.strokeWeight(2);
    p.fill(WHITE);
    p.circle(ball.x, ball.y, 2 * BALL_RADIUS);
  }

  function drawCountdown({ framesInPhase }: WordPongGame): void {
    const seconds = Math.ceil((COUNTDOWN_FRAMES - framesInPhase) / FRAMES_PER_SECOND);
    drawPlate(p, { x: MIDDLE - 150, y: CALL_Y - 80, width: 300, height: 150 });
    drawText(p, String(seconds), MIDDLE, CALL_Y - 16, { size: 96 });
    drawText(p, 'Guard your heart!', MIDDLE, CALL_Y + 44, { size: 26 });
  }

  function drawPoint(game: WordPongGame): void {
    if (!game.missedBy) return;
    const { name, side } = game[otherSide(game.missedBy)];
    drawPlate(p, { x: MIDDLE - 220, y: CALL_Y - 40, width: 440, height: 80 });
    drawText(p, `A point to ${name}`, MIDDLE, CALL_Y, { size: 36, colour: PLAYER_COLOURS[side] });
  }
}
