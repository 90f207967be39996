const INT_MAX = 2 ** 31 - 1;
const INT_MIN = -(2 ** 31);

/** Java's `(int)`, which stops at the ends of the range where JavaScript would wrap round. */
export function toInt(value: number): number {
  return value >= INT_MAX ? INT_MAX : value <= INT_MIN ? INT_MIN : value | 0;
}
