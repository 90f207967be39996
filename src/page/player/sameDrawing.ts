import type { Drawing } from '../../runner/drawing/shapes';

/** Processing works out sizes in 32-bit floats, and the port's sketch in 64-bit ones. */
const PIXEL_TOLERANCE = 0.001;
/** Processing cuts the fraction off an opacity, and p5 keeps it. */
const ALPHA_TOLERANCE = 1;
/** As a share of a text's size. */
const CENTRING_TOLERANCE = 0.1;

type Fields = Record<string, unknown>;

/** Compares field by field. A library's deep comparison took longer than playing both games. */
function isAlike(one: unknown, other: unknown, tolerance: number): boolean {
  if (one === other) return true;
  if (typeof one === 'number' && typeof other === 'number') {
    return Math.abs(one - other) <= tolerance;
  }
  if (!hasFields(one) || !hasFields(other) || one.length !== other.length) return false;
  for (const name in one) {
    // The two libraries have different fonts, which are measured and centred differently.
    if (one.kind === 'text' && (name === 'width' || name === 'lettering')) continue;
    if (name === 'isCentred') continue;
    let allowed = name === 'a' ? ALPHA_TOLERANCE : PIXEL_TOLERANCE;
    if (one.kind === 'text' && name === 'y')
      allowed += CENTRING_TOLERANCE * (Number(one.size) || 0);
    if (!isAlike(one[name], other[name], allowed)) return false;
  }
  return true;
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Whether two drawings come from the same calls, in the same order. */
export function sameDrawing(one: Drawing, other: Drawing): boolean {
  return isAlike(one, other, PIXEL_TOLERANCE);
}
