import { divideByZero } from './errors';
import { toInt, toLong } from './numbers';
import { chance } from './random';

const { abs, min, max, floor, ceil, sqrt, cbrt, exp, log, log10, pow, hypot } = Math;
const { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh } = Math;

const floorDiv = (a: number, b: number): number => floor(a / (b || divideByZero()));

export const mathMethods = {
  ...{ abs, min, max, floor, ceil, sqrt, cbrt, exp, log, log10, pow, hypot },
  ...{ sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh },
  signum: Math.sign,
  random: () => chance.nextDouble(),
  absLong: (value: bigint) => BigInt.asIntN(64, value < 0 ? -value : value),
  minLong: (a: bigint, b: bigint) => (a < b ? a : b),
  maxLong: (a: bigint, b: bigint) => (a > b ? a : b),
  round: (value: number) => toInt(Math.round(value)),
  roundLong: (value: number) => toLong(Math.round(value)),
  rint: (value: number) => (abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)),
  floorDiv,
  floorMod: (a: number, b: number) => a - floorDiv(a, b) * b,
  copySign: (size: number, sign: number) =>
    sign < 0 || Object.is(sign, -0) ? -abs(size) : abs(size),
  toRadians: (degrees: number) => degrees * (Math.PI / 180),
  toDegrees: (radians: number) => radians * (180 / Math.PI),
};
