import type p5 from 'p5';
import type { CentipedeGame } from '../../src/games/centipede/game';
import { keyDown, keyUp } from '../../src/games/core/input';
import type { Session } from '../../src/games/core/session';
import { PLAYER } from './art';
import { CANVAS_HEIGHT, CANVAS_WIDTH, onCanvas } from './look';
import { drawBanner, drawGameOver, drawTitle } from './drawCards';
import { drawEffect } from './drawEffects';
import { drawBugs, drawMushrooms, drawShots, drawZone } from './drawField';
import { Pen } from './pen';

const BLACK = 0;

/** The rules are in `src/games/centipede`; this only draws them. */
export function centipedeSketch(
  p: p5,
  session: Session<CentipedeGame>,
  prefersReducedMotion: () => boolean,
): void {
  const pen = new Pen(p);

  p.setup = function setup(): void {
    p.createCanvas(CANVAS_WIDTH, CANVAS_HEIGHT);
  };

  p.draw = function draw(): void {
    session.advance(p.deltaTime);
    const game = session.game;

    pen.prepare(game.wave.number);
    p.background(BLACK);
    drawZone(pen, game);
    drawMushrooms(pen, game);
    drawShots(pen, game);
    if (game.phase === 'ready' || game.phase === 'playing') {
      pen.picture(PLAYER, onCanvas(game.player));
    }
    if (game.phase === 'playing' || game.phase === 'dying') drawBugs(pen, game);
    for (const effect of game.effects.all) drawEffect(pen, effect, prefersReducedMotion());
    drawBanner(pen, game);
    if (game.phase === 'ready') drawTitle(pen, game);
    if (game.phase === 'over') drawGameOver(pen, game);
  };

  p.keyPressed = function keyPressed(): void {
    session.send(keyDown(p.key));
  };

  p.keyReleased = function keyReleased(event: { key: string }): void {
    session.send(keyUp(event.key));
  };
}
