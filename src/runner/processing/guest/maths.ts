// Processing rounds to a float after every step. The last rounding is left to the caller.
import { FLOAT_CONSTANTS } from '../library/constants';
import { raise } from '../java/errors';
import { toInt } from '../java/numbers';
import { chance, Random } from '../java/random';
import { Noise } from '../../guest/noise';

const { fround, sqrt, exp, log, pow, sin, cos, tan, asin, acos, atan, atan2 } = Math;
const { DEG_TO_RAD, RAD_TO_DEG } = FLOAT_CONSTANTS;

export const generator = new Random();

function randomUpTo(high: number): number {
  if (high === 0 || Number.isNaN(high)) return 0;
  for (;;) {
    const value = fround(generator.nextFloat() * high);
    if (value !== high) return value;
  }
}

export function random(low: number, high?: number): number {
  if (high === undefined) return randomUpTo(low);
  if (low >= high) return low;
  for (;;) {
    const value = fround(randomUpTo(fround(high - low)) + low);
    if (value !== high) return value;
  }
}

/** Processing eases its noise by a table of cosines, with one for every half degree. */
const EASINGS = Float32Array.from(
  { length: 361 },
  (_, halfDegrees) => fround(1 - fround(cos(fround(halfDegrees * DEG_TO_RAD) / 2))) / 2,
);
const ease = (fraction: number): number => EASINGS[fround(fraction * 360) | 0];

const noise = new Noise(() => chance.nextFloat(), ease, fround);

export function lerp(from: number, to: number, amount: number): number {
  return from + fround(fround(to - from) * amount);
}

export function dot(
  x1: number,
  y1: number,
  z1: number,
  x2: number,
  y2: number,
  z2: number,
): number {
  return fround(fround(fround(x1 * x2) + fround(y1 * y2)) + fround(z1 * z2));
}

export function mag(x: number, y: number, z = 0): number {
  return fround(sqrt(fround(fround(fround(x * x) + fround(y * y)) + fround(z * z))));
}

export function dist(a: number, b: number, c: number, d: number, e?: number, f = 0): number {
  return e === undefined
    ? mag(fround(c - a), fround(d - b))
    : mag(fround(d - a), fround(e - b), fround(f - c));
}

const norm = (value: number, low: number, high: number): number =>
  fround(fround(value - low) / fround(high - low));
const smaller = (a: number, b: number): number => (a < b ? a : b);
const larger = (a: number, b: number): number => (a > b ? a : b);

function best(values: number[], pick: (a: number, b: number) => number): number {
  if (values.length === 0)
    raise(
      'ArrayIndexOutOfBoundsException',
      'Cannot use min() or max() on an empty array, which has no index 0',
    );
  return values.reduce(pick);
}

export const mathsFunctions = {
  ...{ sqrt, exp, log, pow, sin, cos, tan, asin, acos, atan, atan2, lerp, mag, dist, norm, random },
  abs: (value: number) => (value < 0 ? -value : value),
  sq: (value: number) => value * value,
  min: (a: number, b: number, c?: number) =>
    c === undefined ? (a < b ? a : b) : smaller(smaller(a, b), c),
  max: (a: number, b: number, c?: number) =>
    c === undefined ? (a > b ? a : b) : larger(larger(a, b), c),
  least: (values: number[]) => best(values, smaller),
  greatest: (values: number[]) => best(values, larger),
  constrain: (value: number, low: number, high: number) =>
    value < low ? low : value > high ? high : value,
  map: (value: number, low: number, high: number, from: number, to: number) =>
    from + fround(fround(to - from) * fround(fround(value - low) / fround(high - low))),
  round: (value: number) => toInt(Math.round(value)),
  floor: (value: number) => toInt(Math.floor(value)),
  ceil: (value: number) => toInt(Math.ceil(value)),
  radians: (degrees: number) => degrees * DEG_TO_RAD,
  degrees: (radians: number) => radians * RAD_TO_DEG,

  randomSeed: (seed: bigint) => generator.setSeed(seed),
  choice: (low: number, high?: number) => toInt(random(low, high)),
  randomGaussian: () => generator.nextGaussian(),
  noise: (x: number, y?: number, z?: number) => noise.at(x, y, z),
  noiseDetail: (octaves: number, falloff?: number) => noise.detail(octaves, falloff),
  noiseSeed(seed: bigint): void {
    const source = new Random().init(seed);
    noise.reseed(() => source.nextFloat());
  },
};
