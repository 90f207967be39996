import type { Random } from '../../core/random';
import { nameOf, type Square } from './board';
import { berthFrom, FLEET, liesAcross, randomFleet, shipOn } from './ships';
import type { Berth, Ship, ShipKind } from './ships';

const whereIs = ({ name, berth }: Ship): string =>
  `${name} from ${nameOf(berth[0])} to ${nameOf(berth[berth.length - 1])}.`;

/** A fleet while it is being placed. Each action gives back a sentence that says what it did. */
export class Dock {
  placed: Ship[] = [];
  /** The first of these is the ship in hand. */
  waiting: ShipKind[] = [...FLEET];
  across = true;

  get inHand(): ShipKind | undefined {
    return this.waiting[0];
  }

  /** What to do next. */
  get prompt(): string {
    if (!this.inHand) return 'Your fleet is ready.';
    const { name, length } = this.inHand;
    return `Place your ${name}: ${length} cells, ${this.across ? 'across' : 'down'}.`;
  }

  /** Where the ship in hand would go. Choosing a square that has a ship picks that up instead. */
  berthAt(square: Square): Berth | undefined {
    if (!this.inHand || shipOn(square, this.placed)) return undefined;
    return berthFrom(square, this.inHand.length, this.across);
  }

  shipInTheWay(berth: Berth): Ship | undefined {
    return this.placed.find((ship) => ship.berth.some((square) => berth.includes(square)));
  }

  /** Picks up the ship on this square, or else puts down the one in hand. */
  choose(square: Square): string {
    const ship = shipOn(square, this.placed);
    if (ship) return this.pickUp(ship);
    const berth = this.berthAt(square);
    return berth ? this.putDown(berth) : `${nameOf(square)} is open water.`;
  }

  rotate(): string {
    if (!this.inHand) return 'Pick up a ship to rotate it.';
    this.across = !this.across;
    return 'Rotated.';
  }

  placeAtRandom(random: Random): string {
    this.placed = randomFleet(random);
    this.waiting = [];
    return this.placed.map(whereIs).join(' ');
  }

  private pickUp(ship: Ship): string {
    this.placed = this.placed.filter((other) => other !== ship);
    this.waiting.unshift({ name: ship.name, length: ship.berth.length });
    this.across = liesAcross(ship.berth);
    return `Picked up the ${ship.name}.`;
  }

  private putDown(berth: Berth): string {
    const other = this.shipInTheWay(berth);
    if (other) return `The ${other.name} is in the way.`;
    const ship = { name: this.waiting[0].name, berth };
    this.waiting.shift();
    this.placed.push(ship);
    return whereIs(ship);
  }
}
