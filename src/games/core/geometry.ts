export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle, from its top left corner. */
export interface Box extends Point, Size {}

/** Processing's `constrain()`. */
export function constrain(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
