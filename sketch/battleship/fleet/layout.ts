import { BOARD_SIZE, cellOf, isOnBoard, squareAt } from '../../../src/battleship/fleet/board';
import type { Square } from '../../../src/battleship/fleet/board';
import type { FleetGame } from '../../../src/battleship/fleet/game';
import type { Berth } from '../../../src/battleship/fleet/ships';
import type { Box, Point, Size } from '../../../src/core/geometry';

/** Where a board's top left cell is, how large its cells are, and where its list of ships goes. */
export interface BoardPlace extends Point {
  cellSize: number;
  roster: Box;
}

export interface Layout extends Size {
  headline: Point;
  note: Point;
  /** On a phone the first is the larger, and goes to the board that is in use. */
  boards: [BoardPlace, BoardPlace];
}

const SIDE_BY_SIDE: Layout = {
  width: 880,
  height: 660,
  headline: { x: 440, y: 24 },
  note: { x: 440, y: 58 },
  boards: [
    { x: 30, y: 132, cellSize: 40, roster: { x: 30, y: 546, width: 400, height: 108 } },
    { x: 476, y: 132, cellSize: 40, roster: { x: 476, y: 546, width: 400, height: 108 } },
  ],
};

const UPRIGHT_PHONE: Layout = {
  width: 470,
  height: 760,
  headline: { x: 235, y: 16 },
  note: { x: 235, y: 44 },
  boards: [
    { x: 34, y: 106, cellSize: 42, roster: { x: 360, y: 574, width: 100, height: 180 } },
    { x: 34, y: 574, cellSize: 18, roster: { x: 226, y: 574, width: 100, height: 180 } },
  ],
};

const SIDEWAYS_PHONE: Layout = {
  width: 860,
  height: 490,
  headline: { x: 670, y: 30 },
  note: { x: 670, y: 66 },
  boards: [
    { x: 30, y: 48, cellSize: 44, roster: { x: 500, y: 380, width: 356, height: 108 } },
    { x: 500, y: 140, cellSize: 22, roster: { x: 740, y: 140, width: 100, height: 220 } },
  ],
};

/** Two boards side by side would be too small for a finger on a phone. */
export function layoutFor(window: Size): Layout {
  if (window.width < window.height) return window.width < 600 ? UPRIGHT_PHONE : SIDE_BY_SIDE;
  return window.height < 500 ? SIDEWAYS_PHONE : SIDE_BY_SIDE;
}

export function currentLayout(): Layout {
  return layoutFor({ width: innerWidth, height: innerHeight });
}

export function boardPlaces(game: FleetGame, layout: Layout): Record<Side, BoardPlace> {
  const [first, second] = layout.boards;
  const swap = game.phase !== 'placing' && first.cellSize > second.cellSize;
  return swap ? { yours: second, theirs: first } : { yours: first, theirs: second };
}

export type Side = 'yours' | 'theirs';

export function boardBox({ x, y, cellSize }: BoardPlace): Box {
  return { x, y, width: BOARD_SIZE * cellSize, height: BOARD_SIZE * cellSize };
}

export function squareBox(square: Square, { x, y, cellSize }: BoardPlace): Box {
  const { column, row } = cellOf(square);
  return { x: x + column * cellSize, y: y + row * cellSize, width: cellSize, height: cellSize };
}

export function berthBox(berth: Berth, board: BoardPlace): Box {
  const { x, y } = squareBox(berth[0], board);
  const end = squareBox(berth[berth.length - 1], board);
  return { x, y, width: end.x + end.width - x, height: end.y + end.height - y };
}

export function squareUnder(point: Point, { x, y, cellSize }: BoardPlace): Square | undefined {
  const column = Math.floor((point.x - x) / cellSize);
  const row = Math.floor((point.y - y) / cellSize);
  return isOnBoard({ column, row }) ? squareAt({ column, row }) : undefined;
}
