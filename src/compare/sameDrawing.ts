import { isEqualWith } from 'es-toolkit';
import type { Drawing, Shape } from '../drawing/shapes';

/** Processing works out sizes in 32-bit floats, and the port's sketch in 64-bit ones. */
const PIXEL_TOLERANCE = 0.001;
/** Processing cuts the fraction off an opacity, and p5 keeps it. */
const ALPHA_TOLERANCE = 1;

function sameShape(one: Shape, other: Shape): boolean {
  return isEqualWith(one, other, (a: unknown, b: unknown, property?: PropertyKey) => {
    // The two libraries have different fonts, so the same text call gives different widths.
    if (one.kind === 'text' && property === 'width') return true;
    if (typeof a !== 'number' || typeof b !== 'number') return undefined;
    return Math.abs(a - b) <= (property === 'a' ? ALPHA_TOLERANCE : PIXEL_TOLERANCE);
  });
}

/** Whether two drawings come from the same calls, in the same order. */
export function sameDrawing(one: Drawing, other: Drawing): boolean {
  return (
    one.width === other.width &&
    one.height === other.height &&
    one.shapes.length === other.shapes.length &&
    one.shapes.every((shape, index) => sameShape(shape, other.shapes[index]))
  );
}
