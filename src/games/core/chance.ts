const EVEN_CHANCE = 0.5;

/** Where a game gets its luck: anything with Processing's `random(low, high)`, such as p5. */
export interface Chance {
  random(low: number, high: number): number;
}

export function coinFlip(chance: Chance): boolean {
  return chance.random(0, 1) < EVEN_CHANCE;
}

/** A whole number from 0 to `count` − 1. */
export function randomBelow(count: number, chance: Chance): number {
  return Math.floor(chance.random(0, 1) * count);
}
