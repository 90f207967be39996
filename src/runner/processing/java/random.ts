import { draws } from '../../guest/draws';
import { gaussianPair } from '../../guest/gaussian';
import { raise } from './errors';
import { JavaObject } from './objects';

// The generator's 48 bits are kept in two halves, whose products are exact in a double.
const HALF = 2 ** 24;
const MULTIPLIER = 0x5deece66dn;
const MULTIPLIER_HIGH = Number(MULTIPLIER >> 24n);
const MULTIPLIER_LOW = Number(MULTIPLIER) % HALF;
const INCREMENT = 11;
const STATE_BITS = 2n ** 48n - 1n;

/** Gives the same numbers as java.util.Random. */
export class Random extends JavaObject {
  private high = 0;
  private low = 0;
  private spareGaussian?: number;

  init(seed = chance.nextLong()): this {
    this.setSeed(seed);
    return this;
  }

  setSeed(seed: bigint): void {
    const state = Number((seed ^ MULTIPLIER) & STATE_BITS);
    this.high = Math.floor(state / HALF);
    this.low = state % HALF;
    this.spareGaussian = undefined;
  }

  nextFloat(): number {
    draws.count++;
    const low = this.low * MULTIPLIER_LOW + INCREMENT;
    this.high =
      (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + Math.floor(low / HALF)) % HALF;
    this.low = low % HALF;
    return this.high / HALF;
  }

  nextInt(bound?: number): number {
    if (bound === undefined) return this.next(32) | 0;
    if (bound <= 0) raise('IllegalArgumentException', 'bound must be positive');
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.next(31)) / 2 ** 31);
    return this.evenlyBelow(bound);
  }

  nextBetween(origin: number, bound: number): number {
    const range = bound - origin;
    if (range <= 0) raise('IllegalArgumentException', 'bound must be greater than origin');
    if ((range & (range - 1)) === 0 || range > 2 ** 31) return origin + (this.next(32) % range);
    return origin + this.evenlyBelow(range);
  }

  nextLong(): bigint {
    return BigInt.asIntN(64, (BigInt(this.nextInt()) << 32n) + BigInt(this.nextInt()));
  }

  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  floatBelow(bound: number): number {
    return this.nextFloat() * bound;
  }

  doubleBelow(bound: number): number {
    return this.nextDouble() * bound;
  }

  nextBoolean(): boolean {
    return this.next(1) === 1;
  }

  nextGaussian(): number {
    const spare = this.spareGaussian;
    if (spare !== undefined) {
      this.spareGaussian = undefined;
      return spare;
    }
    const [first, second] = gaussianPair(() => this.nextDouble());
    this.spareGaussian = second;
    return first;
  }

  private next(bits: number): number {
    this.nextFloat();
    return Math.floor((this.high * HALF + this.low) / 2 ** (48 - bits));
  }

  /** Draws again when a number falls in the last, incomplete round of `bound`. */
  private evenlyBelow(bound: number): number {
    for (;;) {
      const drawn = this.next(31);
      if (drawn - (drawn % bound) + bound <= 2 ** 31) return drawn % bound;
    }
  }
}

/** Stands in for the clock and the machine wherever Java would take a seed from them. */
export const chance = new Random();
