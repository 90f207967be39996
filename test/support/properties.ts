import fc from 'fast-check';

export const anySeed = fc.integer({ min: 0, max: 2 ** 31 - 1 });

/** Checks a property on the same inputs at every run. */
export function check(property, numRuns = 40) {
  fc.assert(property, { seed: 1972, numRuns });
}
