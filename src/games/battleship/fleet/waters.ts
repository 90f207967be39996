import { ALL_SQUARES, type Square, type Chart, type Mark } from './board';
import { shipOn, type Ship } from './ships';

export interface Shot {
  square: Square;
  /** The name of the ship, if this shot sank one. */
  sank?: string;
  isHit: boolean;
}

/** One side's ships, and the shots that have been fired at them. */
export class Waters {
  readonly marks: Mark[] = ALL_SQUARES.map(() => 'untried');
  shotCount = 0;
  lastShot?: Shot;
  framesSinceShot = 0;

  constructor(readonly ships: readonly Ship[]) {}

  get afloat(): Ship[] {
    return this.ships.filter((ship) => !this.isSunk(ship));
  }

  /** A fresh copy, with no way back to the ships. */
  get chart(): Chart {
    return { marks: [...this.marks], lengthsAfloat: this.afloat.map(({ berth }) => berth.length) };
  }

  isSunk(ship: Ship): boolean {
    return this.marks[ship.berth[0]] === 'sunk';
  }

  /** The square must be one that has not been tried. */
  fireAt(square: Square): Shot {
    const ship = shipOn(square, this.ships);
    const shot: Shot = { square, isHit: ship !== undefined };
    this.marks[square] = ship ? 'hit' : 'miss';
    if (ship?.berth.every((part) => this.marks[part] === 'hit')) {
      for (const part of ship.berth) this.marks[part] = 'sunk';
      shot.sank = ship.name;
    }
    this.shotCount++;
    this.lastShot = shot;
    this.framesSinceShot = 0;
    return shot;
  }

  step(): void {
    this.framesSinceShot++;
  }
}
