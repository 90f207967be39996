import type p5 from 'p5';
import type { CellList } from '../../src/games/battleship/assignment/cellList';
import type { AssignmentGame } from '../../src/games/battleship/assignment/game';
import { CELLSIZE, GRID_HEIGHT, GRID_WIDTH } from '../../src/games/battleship/assignment/grid';
import type { Label } from '../../src/games/battleship/assignment/labels';
import { QUESTION, TEST_PATTERN } from '../../src/games/battleship/assignment/questions';
import type { Box } from '../../src/games/core/geometry';
import { click } from '../../src/games/core/input';
import type { Session } from '../../src/games/core/session';
import type { Keyboard } from '../../src/page/stage/keyboard';
import { clickedPixel } from './clicks';
import { ACCENT, DARK, HIT, INK, MISS, SEA, SHIP } from './colours';
import { centreOf, drawCentred, drawCross, drawCursor } from './marks';
import { drawPlaque, drawRing, drawSea } from './marks';

const GRID: Box = { x: 0, y: 0, width: GRID_WIDTH, height: GRID_HEIGHT };
const PATTERN_COLOURS = [ACCENT, MISS];
const LABEL_TEXT = CELLSIZE * 0.34;
const LABEL_HEIGHT = CELLSIZE * 0.54;

export function cellBox(column: number, row: number): Box {
  return { x: column * CELLSIZE, y: row * CELLSIZE, width: CELLSIZE, height: CELLSIZE };
}

/** The handout's Battleship. The rules are in `src/games/battleship/assignment`; this only draws them. */
export function assignmentSketch(
  p: p5,
  session: Session<AssignmentGame>,
  keyboard: Keyboard,
): void {
  p.setup = function setup(): void {
    p.createCanvas(GRID_WIDTH, GRID_HEIGHT);
  };

  p.draw = function draw(): void {
    session.advance(p.deltaTime);
    const game = session.game;
    const { ship, hits, misses, cursor } = game;

    p.textStyle(p.BOLD);
    drawSea(p, GRID, CELLSIZE);
    if (game.question === QUESTION.cells) drawTestPattern();
    if (game.shipInView) drawCells(ship.columns, ship.rows, ship.count, SHIP);
    drawCells(misses.columns, misses.rows, misses.count, MISS);
    drawCells(hits.columns, hits.rows, hits.count, HIT);
    drawMarks(misses, drawRing);
    drawMarks(hits, drawCross);
    if (cursor.visible && !game.gameOver) drawCursor(p, cellBox(cursor.column, cursor.row));
    if (game.gameOver) drawGameOver(game);
    game.labels.showing.forEach(drawLabel);
  };

  p.mouseClicked = function mouseClicked(event: MouseEvent): void {
    const pixel = clickedPixel(event, p.drawingContext.canvas, GRID);
    if (pixel) session.send(click(pixel.x, pixel.y));
  };

  p.keyPressed = function keyPressed(event: KeyboardEvent): void {
    keyboard.press(event);
  };

  p.keyReleased = function keyReleased(event: KeyboardEvent): void {
    keyboard.release(event);
  };

  function drawCells(columns: number[], rows: number[], count: number, colour: string): void {
    p.fill(colour);
    p.stroke(SEA);
    p.strokeWeight(1);
    for (let i = 0; i < count; i++) {
      p.rect(columns[i] * CELLSIZE, rows[i] * CELLSIZE, CELLSIZE, CELLSIZE);
    }
  }

  function drawTestPattern(): void {
    TEST_PATTERN.forEach(({ columns, rows, count }, i) => {
      drawCells(columns, rows, count, PATTERN_COLOURS[i]);
    });
  }

  function drawMarks({ columns, rows, count }: CellList, drawMark: typeof drawRing): void {
    for (let i = 0; i < count; i++) drawMark(p, cellBox(columns[i], rows[i]));
  }

  function drawLabel({ text, column, row }: Label): void {
    const cell = cellBox(column, row);
    const centre = centreOf(cell);
    p.noStroke();
    p.fill(INK);
    p.rect(cell.x, centre.y - LABEL_HEIGHT / 2, CELLSIZE, LABEL_HEIGHT);
    drawCentred(p, text, centre, LABEL_TEXT, DARK);
  }

  // The message goes in the half of the grid that the ship is not in.
  function drawGameOver({ hits, guessCount }: AssignmentGame): void {
    const ship = centreOf(cellBox(hits.columns[0], hits.rows[0]));
    const place = centreOf(GRID);
    const axis = hits.rows[0] === hits.rows[1] ? 'y' : 'x';
    place[axis] += ((ship[axis] < place[axis] ? 1 : -1) * place[axis]) / 2;
    drawPlaque(p, place, 'Game Over!', `Sunk in ${guessCount} guesses`);
  }
}
