import { memoize, range } from 'es-toolkit';
import type { Random } from '../../core/random';
import { ALL_SQUARES, BOARD_SIZE, cellOf, squareAt, type Square } from './board';

export interface ShipKind {
  readonly name: string;
  readonly length: number;
}

/** The squares that a ship lies on, from its left or top end. */
export type Berth = readonly Square[];

export interface Ship {
  readonly name: string;
  readonly berth: Berth;
}

export const FLEET: readonly ShipKind[] = [
  { name: 'Carrier', length: 5 },
  { name: 'Battleship', length: 4 },
  { name: 'Cruiser', length: 3 },
  { name: 'Submarine', length: 3 },
  { name: 'Destroyer', length: 2 },
];

/** The berth that starts at this square. Near an edge, it slides back until it fits. */
export function berthFrom(square: Square, length: number, across: boolean): Berth {
  const { column, row } = cellOf(square);
  const start = Math.min(across ? column : row, BOARD_SIZE - length);
  return range(start, start + length).map((along) =>
    squareAt(across ? { column: along, row } : { column, row: along }),
  );
}

export function liesAcross(berth: Berth): boolean {
  return berth[1] === berth[0] + 1;
}

/** Every berth on an empty board for a ship of this length, each once. */
export const allBerths: (length: number) => readonly Berth[] = memoize((length: number) =>
  ALL_SQUARES.flatMap((square) =>
    [true, false]
      .map((across) => berthFrom(square, length, across))
      .filter((berth) => berth[0] === square),
  ),
);

export function shipOn(square: Square, ships: readonly Ship[]): Ship | undefined {
  return ships.find(({ berth }) => berth.includes(square));
}

/** Ships may touch. Starting again after any overlap makes every legal fleet equally likely. */
export function randomFleet(random: Random): Ship[] {
  for (;;) {
    const ships = FLEET.map(({ name, length }) => ({
      name,
      berth: random.pick(allBerths(length)),
    }));
    const squares = ships.flatMap(({ berth }) => berth);
    if (new Set(squares).size === squares.length) return ships;
  }
}
