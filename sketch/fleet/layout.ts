import { BOARD_SIZE, cellOf, isOnBoard, squareAt } from '../../src/games/battleship/fleet/board';
import type { Square } from '../../src/games/battleship/fleet/board';
import type { FleetGame } from '../../src/games/battleship/fleet/game';
import type { Berth } from '../../src/games/battleship/fleet/ships';
import type { Box, Point, Size } from '../../src/games/core/geometry';

export type Side = 'yours' | 'theirs';

/** Where a board's top left cell is, and how large its cells are. */
export interface BoardPlace extends Point {
  cellSize: number;
  /** Where its list of ships goes. A small board has no room for one, or for any lettering. */
  roster?: Box;
}

export interface Layout extends Size {
  headline: Point;
  note: Point;
  /** On a phone the first is the larger, and goes to the board that is in use. */
  boards: [BoardPlace, BoardPlace];
}

/** A window that is narrower than this, or lower, is taken for a phone's. */
const PHONE: Size = { width: 600, height: 500 };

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
  height: 716,
  headline: { x: 235, y: 16 },
  note: { x: 235, y: 44 },
  boards: [
    { x: 34, y: 106, cellSize: 42, roster: { x: 210, y: 562, width: 244, height: 156 } },
    { x: 34, y: 562, cellSize: 15 },
  ],
};

const SIDEWAYS_PHONE: Layout = {
  width: 860,
  height: 490,
  headline: { x: 670, y: 30 },
  note: { x: 670, y: 66 },
  boards: [
    { x: 30, y: 48, cellSize: 44, roster: { x: 490, y: 386, width: 360, height: 104 } },
    { x: 565, y: 124, cellSize: 21 },
  ],
};

/** Two boards side by side would be too small for a finger on a phone. */
export function layoutFor({ width, height }: Size): Layout {
  if (width < height) return width < PHONE.width ? UPRIGHT_PHONE : SIDE_BY_SIDE;
  return height < PHONE.height ? SIDEWAYS_PHONE : SIDE_BY_SIDE;
}

export function boardPlaces(game: FleetGame, layout: Layout): Record<Side, BoardPlace> {
  const [first, second] = layout.boards;
  const swap = game.phase !== 'placing' && !second.roster;
  return swap ? { yours: second, theirs: first } : { yours: first, theirs: second };
}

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
