// Battleship. Click a cell to guess it, until the hidden ship has sunk.
import type p5 from 'p5';
import { CELLSIZE, NUM_COLS, NUM_ROWS } from '../src/games/battleship/assignment/game';
import { OneShipGame } from '../src/games/battleship/assignment/game';
import type { Label } from '../src/games/battleship/assignment/lists';
import type { Box } from '../src/games/core/geometry';
import { centreOf, DARK, HIT, INK, MISS, SEA } from './sea';
import { drawCentred, drawCross, drawPlaque, drawRing, drawSea } from './sea';

const GRID = { x: 0, y: 0, width: NUM_COLS * CELLSIZE, height: NUM_ROWS * CELLSIZE };
const LABEL_TEXT = 17;
const LABEL_HEIGHT = 27;

/** `new p5(battleshipSketch)` plays it. The rules are in `OneShipGame`. */
export function battleshipSketch(p: p5, game: OneShipGame = new OneShipGame(p)): void {
  p.setup = function setup(): void {
    p.createCanvas(GRID.width, GRID.height);
  };

  p.draw = function draw(): void {
    game.step();

    const { hits, misses } = game;
    p.textStyle(p.BOLD);
    drawSea(p, GRID, CELLSIZE);
    drawCells(misses.columns, misses.rows, misses.count, MISS);
    drawCells(hits.columns, hits.rows, hits.count, HIT);
    for (let i = 0; i < misses.count; i++) drawRing(p, cellBox(misses.columns[i], misses.rows[i]));
    for (let i = 0; i < hits.count; i++) drawCross(p, cellBox(hits.columns[i], hits.rows[i]));
    if (game.gameOver) drawGameOver();
    for (const label of game.labels.showing) drawLabel(label);
  };

  p.mouseClicked = function mouseClicked(): void {
    game.mouseClicked(p.mouseX, p.mouseY);
  };

  p.keyPressed = function keyPressed(): void {
    game.keyPressed(p.key);
  };

  function drawCells(columns: number[], rows: number[], count: number, colour: string): void {
    p.fill(colour);
    p.stroke(SEA);
    p.strokeWeight(1);
    for (let i = 0; i < count; i++) {
      p.rect(columns[i] * CELLSIZE, rows[i] * CELLSIZE, CELLSIZE, CELLSIZE);
    }
  }

  function drawLabel(label: Label): void {
    const cell = cellBox(label.column, label.row);
    const centre = centreOf(cell);
    p.noStroke();
    p.fill(INK);
    p.rect(cell.x, centre.y - LABEL_HEIGHT / 2, CELLSIZE, LABEL_HEIGHT);
    drawCentred(p, label.text, centre, LABEL_TEXT, DARK);
  }

  // The message goes in the half of the grid that the ship is not in.
  function drawGameOver(): void {
    const ship = centreOf(cellBox(game.hits.columns[0], game.hits.rows[0]));
    const liesAcross = game.hits.rows[0] === game.hits.rows[1];
    const place = centreOf(GRID);
    if (liesAcross) place.y += ship.y < place.y ? place.y / 2 : -place.y / 2;
    else place.x += ship.x < place.x ? place.x / 2 : -place.x / 2;
    drawPlaque(p, place, 'Game Over!', `Sunk in ${game.guessCount} guesses`);
  }
}

export function cellBox(column: number, row: number): Box {
  return { x: column * CELLSIZE, y: row * CELLSIZE, width: CELLSIZE, height: CELLSIZE };
}
