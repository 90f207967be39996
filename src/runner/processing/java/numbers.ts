const INT_MAX = 2 ** 31 - 1;
const INT_MIN = -(2 ** 31);
export const LONG_MAX = 2n ** 63n - 1n;
export const LONG_MIN = -(2n ** 63n);
/** A mask, because QuickJS's `BigInt.asUintN()` leaves small negative numbers as they are. */
export const LONG_BITS = 2n ** 64n - 1n;

/** Java's `(int)`, which stops at the ends of the range where JavaScript would wrap round. */
export function toInt(value: number): number {
  return value >= INT_MAX ? INT_MAX : value <= INT_MIN ? INT_MIN : value | 0;
}

export function toLong(value: number): bigint {
  if (value >= 2 ** 63) return LONG_MAX;
  if (value <= -(2 ** 63)) return LONG_MIN;
  return Number.isNaN(value) ? 0n : BigInt(Math.trunc(value));
}

/** Java's order, in which -0.0 comes before 0.0, and NaN after everything. */
export function compareNumbers(a: number | bigint, b: number | bigint): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (Object.is(a, b)) return 0;
  return Number.isNaN(a) || Object.is(b, -0) ? 1 : -1;
}
