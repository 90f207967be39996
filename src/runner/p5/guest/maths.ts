import { constrain } from '../../../games/core/geometry';
import { draws } from '../../guest/draws';
import { gaussianPair } from '../../guest/gaussian';
import { Noise } from '../../guest/noise';
import { angles } from './state';
import { Vector } from './vector';

/** The generator that p5 uses once a sketch has given it a seed. */
function seeded(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    draws.count++;
    return (state = (1664525 * state + 1013904223) % 2 ** 32) / 2 ** 32;
  };
}

let next = (): number => Math.random();
let spareGaussian: number | undefined;
const noise = new Noise(next, (fraction) => 0.5 * (1 - Math.cos(fraction * Math.PI)), Number);

function random(low?: unknown, high?: number): unknown {
  const share = next();
  if (low === undefined) return share;
  if (Array.isArray(low)) return low[Math.floor(share * low.length)];
  if (high === undefined) return share * Number(low);
  return share * Math.abs(high - Number(low)) + Math.min(Number(low), high);
}

function gaussian(): number {
  const spare = spareGaussian;
  spareGaussian = undefined;
  if (spare !== undefined) return spare;
  const [first, second] = gaussianPair(next);
  spareGaussian = second;
  return first;
}

function map(
  value: number,
  low: number,
  high: number,
  from: number,
  to: number,
  clamp = false,
): number {
  const mapped = ((value - low) / (high - low)) * (to - from) + from;
  return clamp ? constrain(mapped, Math.min(from, to), Math.max(from, to)) : mapped;
}

const { abs, ceil, floor, exp, log, pow, sqrt, min, max, hypot } = Math;

export const mathsFunctions = {
  abs,
  ceil,
  floor,
  exp,
  log,
  pow,
  sqrt,
  map,
  mag: hypot,
  constrain: (value: number, low: number, high: number) => max(min(value, high), low),
  min: (...values: number[]) =>
    Reflect.apply(min, null, Array.isArray(values[0]) ? values[0] : values),
  max: (...values: number[]) =>
    Reflect.apply(max, null, Array.isArray(values[0]) ? values[0] : values),
  round: (value: number, decimals = 0) => Math.round(value * 10 ** decimals) / 10 ** decimals,
  sq: (value: number) => value * value,
  fract: (value: number) => value - floor(value),
  lerp: (from: number, to: number, amount: number) => amount * (to - from) + from,
  norm: (value: number, low: number, high: number) => map(value, low, high, 0, 1),
  dist: (a: number, b: number, c: number, d: number, e?: number, f = 0) =>
    e === undefined ? hypot(c - a, d - b) : hypot(d - a, e - b, f - c),

  angleMode: (mode?: string) => (angles.mode = mode ?? angles.mode),
  degrees: (radians: number) => radians * (180 / Math.PI),
  radians: (degrees: number) => degrees * (Math.PI / 180),
  sin: (angle: number) => Math.sin(angles.toRadians(angle)),
  cos: (angle: number) => Math.cos(angles.toRadians(angle)),
  tan: (angle: number) => Math.tan(angles.toRadians(angle)),
  asin: (ratio: number) => angles.fromRadians(Math.asin(ratio)),
  acos: (ratio: number) => angles.fromRadians(Math.acos(ratio)),
  atan: (ratio: number) => angles.fromRadians(Math.atan(ratio)),
  atan2: (y: number, x: number) => angles.fromRadians(Math.atan2(y, x)),
  createVector: Vector.create,

  random,
  randomSeed(seed: number): void {
    next = seeded(seed);
    spareGaussian = undefined;
  },
  randomGaussian: (mean = 0, deviation = 1) => gaussian() * deviation + mean,
  shuffle(items: unknown[], inPlace = false): unknown[] {
    const shuffled = inPlace ? items : items.slice();
    for (let left = shuffled.length; left > 1; left--) {
      const pick = floor(next() * left);
      [shuffled[left - 1], shuffled[pick]] = [shuffled[pick], shuffled[left - 1]];
    }
    return shuffled;
  },
  noise: (x: number, y?: number, z?: number) => noise.at(x, y, z),
  noiseDetail: (octaves: number, falloff?: number) => noise.detail(octaves, falloff),
  noiseSeed: (seed: number) => noise.reseed(seeded(seed)),
};
