// java.util.Random's constants. Its 48-bit state is kept in two halves that fit a JavaScript number.
const MULTIPLIER = 0x5deece66dn;
const INCREMENT = 0xb;
const HALF = 0x1000000;
const MULTIPLIER_HIGH = Math.floor(Number(MULTIPLIER) / HALF);
const MULTIPLIER_LOW = Number(MULTIPLIER) % HALF;

/** The numbers that Processing's `random()` gives after `randomSeed(seed)`. */
export class Random {
  private high: number;
  private low: number;

  constructor(seed: number | bigint) {
    const state = Number(BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER));
    this.high = Math.floor(state / HALF);
    this.low = state % HALF;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    const low = this.low * MULTIPLIER_LOW + INCREMENT;
    const carry = Math.floor(low / HALF);
    this.high = (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + carry) % HALF;
    this.low = low % HALF;
    return this.high / HALF;
  }

  /** Processing's `random(low, high)`: a 32-bit float from `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    const from = Math.fround(low);
    const to = Math.fround(high);
    if (from >= to) return from;
    const range = Math.fround(to - from);
    let value: number;
    do {
      value = Math.fround(Math.fround(this.next() * range) + from);
    } while (value === to); // Rounding can land on the excluded end.
    return value;
  }

  /** `between` under p5's name, so that a game which asks for a `Chance` can be given either. */
  random(low: number, high: number): number {
    return this.between(low, high);
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  coinFlip(): boolean {
    return this.next() < 0.5;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
