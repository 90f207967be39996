// The handout's Battleship: one hidden ship, on parallel arrays. `sketch/battleship.ts` draws it.
import { coinFlip, randomBelow, type Chance } from '../../core/chance';
import { CellList, Labels } from './lists';

export const NUM_ROWS = 10;
export const NUM_COLS = 12;
export const CELLSIZE = 50;
export const SHORTEST_SHIP = 3;
export const LONGEST_SHIP = 8;

/** A ship of this length, across or down, anywhere that it fits on the grid. */
export function randomShip(length: number, chance: Chance): CellList {
  const across = coinFlip(chance);
  const line = randomBelow(across ? NUM_ROWS : NUM_COLS, chance);
  // Without the + 1, a ship could never touch the right or the bottom edge.
  const start = randomBelow((across ? NUM_COLS : NUM_ROWS) - length + 1, chance);

  const ship = new CellList(length);
  for (let along = start; along < start + length; along++) {
    if (across) ship.add(along, line);
    else ship.add(line, along);
  }
  return ship;
}

export class OneShipGame {
  // The ! promises TypeScript that these get a value, which they do in reset().
  ship!: CellList;
  hits!: CellList;
  misses!: CellList;
  labels!: Labels;

  constructor(private readonly chance: Chance) {
    this.reset();
  }

  mouseClicked(mouseX: number, mouseY: number): void {
    const column = Math.floor(mouseX / CELLSIZE);
    const row = Math.floor(mouseY / CELLSIZE);
    const isOnGrid = column >= 0 && column < NUM_COLS && row >= 0 && row < NUM_ROWS;
    if (isOnGrid && !this.gameOver) this.guess(column, row);
  }

  /** N begins a new game. */
  keyPressed(key: string): void {
    if (key.toLowerCase() === 'n') this.reset();
  }

  /** Plays one frame. */
  step(): void {
    this.labels.countDown();
  }

  protected guess(column: number, row: number): void {
    const isHit = this.isHit(column, row);
    if (isHit) this.hits.add(column, row);
    else this.misses.add(column, row);
    this.labels.show(isHit ? 'Hit!' : 'Miss!', column, row);
    this.ship.delete(column, row);
  }

  /** A cell that was hit has left the ship's arrays, so the hits must be searched as well. */
  protected isHit(column: number, row: number): boolean {
    return this.ship.has(column, row) || this.hits.has(column, row);
  }

  protected reset(): void {
    const length = SHORTEST_SHIP + randomBelow(LONGEST_SHIP - SHORTEST_SHIP + 1, this.chance);
    this.ship = randomShip(length, this.chance);
    this.hits = new CellList(length);
    this.misses = new CellList(NUM_ROWS * NUM_COLS - length);
    this.labels = new Labels();
  }

  get gameOver(): boolean {
    return this.ship.count === 0;
  }

  get guessCount(): number {
    return this.hits.count + this.misses.count;
  }
}
