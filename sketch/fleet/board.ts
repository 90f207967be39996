import type p5 from 'p5';
import { ALL_SQUARES, BOARD_SIZE, COLUMN_LETTERS } from '../../src/games/battleship/fleet/board';
import { FLEET, type Ship } from '../../src/games/battleship/fleet/ships';
import type { Waters } from '../../src/games/battleship/fleet/waters';
import { ACCENT, HIT, INK, MISS, SHIP } from '../sea';
import { centreOf, drawCentred, drawCross, drawRing, drawSea } from '../sea';
import { drawHull, type Paint } from './hull';
import { berthBox, boardBox, squareBox, type BoardPlace, type Side } from './layout';

export const FAINT_INK = '#b0b8ca';
export const SHIP_DETAIL = '#66758a';
const WRECK = '#6b2a26';
export const AFLOAT: Paint = { hull: SHIP, detail: SHIP_DETAIL };
export const SUNK: Paint = { hull: WRECK, detail: HIT };

const OWNERS = { yours: 'Your', theirs: 'Their' };
const TITLE_TEXT = 19;
const AXIS_TEXT = 15;
const AXIS_GAP = 13;
const PEG_SHARE = 0.78;
const SPLASH_FRAMES = 24;
const SPLASH_CELLS = 2.2;

export function drawEmptyBoard(p: p5, board: BoardPlace, side: Side, inUse: boolean): void {
  const box = boardBox(board);
  const lettered = board.roster !== undefined;
  const titleAt = { x: centreOf(box).x, y: box.y - TITLE_TEXT - (lettered ? AXIS_TEXT : 0) };
  drawCentred(p, `${OWNERS[side]} waters`, titleAt, TITLE_TEXT, inUse ? ACCENT : FAINT_INK);
  drawSea(p, box, board.cellSize);
  if (lettered) drawAxes(p, board);
}

function drawAxes(p: p5, { x, y, cellSize }: BoardPlace): void {
  for (let i = 0; i < BOARD_SIZE; i++) {
    const along = (i + 0.5) * cellSize;
    drawCentred(p, COLUMN_LETTERS[i], { x: x + along, y: y - AXIS_GAP }, AXIS_TEXT, FAINT_INK);
    drawCentred(p, `${i + 1}`, { x: x - AXIS_GAP, y: y + along }, AXIS_TEXT, FAINT_INK);
  }
}

export function drawShips(p: p5, ships: readonly Ship[], board: BoardPlace, paint: Paint): void {
  for (const { berth } of ships) drawHull(p, berthBox(berth, board), paint);
}

export function drawShots(p: p5, waters: Waters, board: BoardPlace, still: boolean): void {
  for (const square of ALL_SQUARES) {
    const mark = waters.marks[square];
    if (mark === 'untried') continue;
    const box = squareBox(square, board);
    const { x, y } = centreOf(box);
    p.noStroke();
    p.fill(mark === 'miss' ? MISS : HIT);
    if (mark === 'miss') p.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
    if (mark === 'hit') p.circle(x, y, box.width * PEG_SHARE);
    (mark === 'miss' ? drawRing : drawCross)(p, box);
  }
  drawLastShot(p, waters, board, still);
}

/** The latest shot keeps a frame round it, and begins with a ripple. */
function drawLastShot(
  p: p5,
  { lastShot, framesSinceShot }: Waters,
  board: BoardPlace,
  still: boolean,
): void {
  if (!lastShot) return;
  const box = squareBox(lastShot.square, board);
  p.noFill();
  p.stroke(INK);
  p.strokeWeight(2);
  p.rect(box.x, box.y, box.width, box.height);

  const progress = framesSinceShot / SPLASH_FRAMES;
  if (progress >= 1 || still) return;
  const { x, y } = centreOf(box);
  p.strokeWeight((box.width / 8) * (1 - progress));
  p.circle(x, y, box.width * SPLASH_CELLS * progress);
}

const ROSTER_CELL = 19;
const ROSTER_TEXT = 15;
const ROSTER_SLOT = 116;

/** The five ships by name. One that has sunk is struck through. */
export function drawRoster(
  p: p5,
  board: BoardPlace,
  side: Side,
  paintOf: (name: string) => Paint,
): void {
  const { roster } = board;
  if (!roster) return;
  // Away from its board, the list has to say whose it is.
  if (roster.x !== board.x) {
    const titleAt = { x: centreOf(roster).x, y: roster.y - TITLE_TEXT };
    drawCentred(p, `${OWNERS[side]} ships`, titleAt, TITLE_TEXT, FAINT_INK);
  }
  const perRow = Math.floor(roster.width / ROSTER_SLOT);
  const rowHeight = roster.height / Math.ceil(FLEET.length / perRow);
  FLEET.forEach(({ name, length }, i) => {
    const x = roster.x + ((i % perRow) + 0.5) * (roster.width / perRow);
    const y = roster.y + Math.floor(i / perRow) * rowHeight;
    const width = length * ROSTER_CELL;
    const paint = paintOf(name);
    const label = { x, y: y + ROSTER_CELL + ROSTER_TEXT * 0.6 };
    drawHull(p, { x: x - width / 2, y, width, height: ROSTER_CELL }, paint);
    drawCentred(p, name, label, ROSTER_TEXT, FAINT_INK);
    if (paint !== SUNK) return;
    const reach = p.textWidth(name) / 2;
    p.stroke(HIT);
    p.strokeWeight(2);
    p.line(x - reach, label.y, x + reach, label.y);
  });
}
