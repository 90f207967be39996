import type p5 from 'p5';
import { nameOf, squareAt, type Square } from '../../src/games/battleship/fleet/board';
import type { FleetGame } from '../../src/games/battleship/fleet/game';
import type { Point } from '../../src/games/core/geometry';
import { command, keyDown } from '../../src/games/core/input';
import type { Session } from '../../src/games/core/session';
import { drawCursor } from '../cursor';
import { ACCENT, DARK, HIT, INK } from '../sea';
import { centreOf, drawCentred, drawCross, drawPlaque } from '../sea';
import { AFLOAT, drawEmptyBoard, drawRoster, drawShips, drawShots, SUNK } from './board';
import { FAINT_INK, SHIP_DETAIL } from './board';
import { headline, subheading } from './captions';
import { drawHeatMap, type HeatMapChoice } from './heatMap';
import { drawHull, type Paint } from './hull';
import { berthBox, boardBox, boardPlaces, squareBox, squareUnder } from './layout';
import type { BoardPlace, Layout, Side } from './layout';

const HEADLINE_TEXT = 28;
const NOTE_TEXT = 19;
const DOUBLE_CLICK_MS = 400;
const IN_HAND: Paint = { hull: ACCENT, detail: '#a87a14' };
const BLOCKED: Paint = { hull: '#f2583e80', detail: HIT };
const WAITING: Paint = { detail: SHIP_DETAIL };
const OUTLINED: Paint = { detail: INK };

/** What the page knows about the person who is looking. It may change at any frame. */
export interface FleetView {
  readonly layout: Layout;
  readonly heatMap: HeatMapChoice;
  /** Where the mouse is, until an arrow is pressed. */
  hover?: Point;
  prefersReducedMotion(): boolean;
}

/** Fleet mode. The boards move about to suit the screen, so a click is sent as a square's name. */
export function fleetSketch(p: p5, session: Session<FleetGame>, view: FleetView): void {
  const { layout, heatMap } = view;
  /** Start is drawn on their waters, where the second half of a double click would be a shot. */
  let startClickedAt = -Infinity;

  p.setup = function setup(): void {
    p.createCanvas(layout.width, layout.height);
  };

  p.draw = function draw(): void {
    session.advance(p.deltaTime);
    const game = session.game;
    const { yours, theirs } = boardPlaces(game, layout);

    p.background(DARK);
    p.textStyle(p.BOLD);
    drawToFit(headline(game), layout.headline, HEADLINE_TEXT, game.gameOver ? ACCENT : INK);
    drawToFit(subheading(game), layout.note, NOTE_TEXT, FAINT_INK);
    drawEmptyBoard(p, yours, 'yours', game.phase === 'placing');
    drawEmptyBoard(p, theirs, 'theirs', game.phase === 'yourTurn');
    if (game.phase === 'placing') {
      drawPlacing(game, yours, theirs);
    } else {
      drawWaters(game, 'yours', yours);
      drawWaters(game, 'theirs', theirs);
      drawAim(aimedSquare(game, theirs), theirs);
    }
  };

  p.mouseClicked = function mouseClicked(): void {
    const pixel = { x: p.mouseX, y: p.mouseY };
    const { game } = session;
    const square = squareUnder(pixel, boardInUse(game));
    if (square !== undefined) {
      if (p.millis() - startClickedAt > DOUBLE_CLICK_MS) choose(square);
    } else if (game.phase === 'placing') {
      if (squareUnder(pixel, boardPlaces(game, layout).theirs) === undefined) return;
      session.send(command('start'));
      if (!game.dock.inHand) startClickedAt = p.millis();
    }
  };

  // Enter and Space act on the square that is highlighted, whether the mouse or the arrows did that.
  p.keyPressed = function keyPressed(): void {
    if (p.key.startsWith('Arrow')) view.hover = undefined;
    const hovered = view.hover && squareUnder(view.hover, boardInUse(session.game));
    if (hovered !== undefined && (p.key === 'Enter' || p.key === ' ')) choose(hovered);
    else session.send(keyDown(p.key));
  };

  function boardInUse(game: FleetGame): BoardPlace {
    return boardPlaces(game, layout)[game.phase === 'placing' ? 'yours' : 'theirs'];
  }

  function choose(square: Square): void {
    session.send(command(session.game.phase === 'placing' ? 'place' : 'fire', nameOf(square)));
  }

  function aimedSquare({ cursor }: FleetGame, board: BoardPlace): Square | undefined {
    const hovered = view.hover && squareUnder(view.hover, board);
    return hovered ?? (cursor.visible ? squareAt(cursor) : undefined);
  }

  function drawAim(square: Square | undefined, board: BoardPlace): void {
    if (square !== undefined) drawCursor(p, squareBox(square, board));
  }

  function drawPlacing(game: FleetGame, yours: BoardPlace, theirs: BoardPlace): void {
    const { dock } = game;
    drawShips(p, dock.placed, yours, AFLOAT);
    drawRoster(p, yours, 'yours', (name) => {
      if (name === dock.inHand?.name) return IN_HAND;
      return dock.placed.some((ship) => ship.name === name) ? AFLOAT : WAITING;
    });
    if (!dock.inHand && theirs.roster)
      drawPlaque(p, centreOf(boardBox(theirs)), 'Start', 'the battle');

    const square = aimedSquare(game, yours);
    const berth = square === undefined ? undefined : dock.berthAt(square);
    if (berth) {
      const blocked = dock.shipInTheWay(berth);
      drawHull(p, berthBox(berth, yours), blocked ? BLOCKED : IN_HAND);
      if (blocked) berth.forEach((part) => drawCross(p, squareBox(part, yours)));
    }
    drawAim(square, yours);
  }

  function drawWaters(game: FleetGame, side: Side, board: BoardPlace): void {
    const waters = game[side];
    const wrecks = waters.ships.filter((ship) => waters.isSunk(ship));
    const heated = heatMap.side === side && !game.gameOver;
    if (heated) drawHeatMap(p, waters, board);
    if (side === 'yours' || game.gameOver) {
      drawShips(p, waters.afloat, board, heated ? OUTLINED : AFLOAT);
    }
    drawShips(p, wrecks, board, SUNK);
    drawShots(p, waters, board, view.prefersReducedMotion());
    drawRoster(p, board, side, (name) =>
      wrecks.some((ship) => ship.name === name) ? SUNK : AFLOAT,
    );
  }

  /** A long line is drawn smaller, so that it stays on the canvas. */
  function drawToFit(text: string, at: Point, size: number, colour: string): void {
    p.textSize(size);
    const room = 2 * (layout.width - at.x) - size;
    drawCentred(p, text, at, size * Math.min(1, room / p.textWidth(text)), colour);
  }
}
