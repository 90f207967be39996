import { FLOAT_CONSTANTS } from '../library/constants';
import { floatText } from '../java/numberText';
import { boxFloat, hashOfAll, JavaObject, type Value } from '../java/objects';
import { chance } from '../java/random';
import { dot, lerp, mag, random } from './maths';

const { fround, sqrt } = Math;
const cos = (angle: number): number => fround(Math.cos(angle));
const sin = (angle: number): number => fround(Math.sin(angle));

export class PVector extends JavaObject {
  declare x: number;
  declare y: number;
  declare z: number;

  /** A flock makes a million of these in a frame, so the busiest methods here call no others. */
  constructor(x = 0, y = 0, z = 0) {
    super();
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
  }

  // These put their result in `target`, if they are given one.
  static add = (a: PVector, b: PVector, target?: PVector | null): PVector =>
    target
      ? target.init(a.x + b.x, a.y + b.y, a.z + b.z)
      : new PVector(a.x + b.x, a.y + b.y, a.z + b.z);
  static sub = (a: PVector, b: PVector, target?: PVector | null): PVector =>
    target
      ? target.init(a.x - b.x, a.y - b.y, a.z - b.z)
      : new PVector(a.x - b.x, a.y - b.y, a.z - b.z);
  static mult = (a: PVector, factor: number, target?: PVector | null): PVector =>
    target
      ? target.init(a.x * factor, a.y * factor, a.z * factor)
      : new PVector(a.x * factor, a.y * factor, a.z * factor);
  static div = (a: PVector, divisor: number, target?: PVector | null): PVector =>
    target
      ? target.init(a.x / divisor, a.y / divisor, a.z / divisor)
      : new PVector(a.x / divisor, a.y / divisor, a.z / divisor);
  static fromAngle = (angle: number, target?: PVector | null): PVector =>
    target ? target.init(cos(angle), sin(angle)) : new PVector(cos(angle), sin(angle));

  static lerp = (a: PVector, b: PVector, amount: number): PVector => a.copy().lerp(b, amount);
  static dot = (a: PVector, b: PVector): number => a.dot(b);

  static dist(a: PVector, b: PVector): number {
    const x = fround(a.x - b.x);
    const y = fround(a.y - b.y);
    const z = fround(a.z - b.z);
    const flat = fround(fround(x * x) + fround(y * y));
    return sqrt(z === 0 ? flat : fround(flat + fround(z * z)));
  }

  /** It draws on the sketch's own random numbers only if it is given the sketch. */
  static random2D(sketch?: object): PVector {
    return PVector.fromAngle(
      sketch ? random(FLOAT_CONSTANTS.TWO_PI) : chance.nextDouble() * 2 * Math.PI,
    );
  }

  static random3D(): PVector {
    const flat = PVector.random2D();
    const z = chance.nextDouble() * 2 - 1;
    return flat.mult(Math.sqrt(1 - z * z)).add(0, 0, z);
  }

  static angleBetween(a: PVector, b: PVector): number {
    const lengths = Math.sqrt(a.magSq()) * Math.sqrt(b.magSq());
    return lengths === 0 ? 0 : Math.acos(Math.min(Math.max(a.dot(b) / lengths, -1), 1));
  }

  init(x = 0, y = 0, z = 0): this {
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
    return this;
  }

  set(x: PVector | number, y?: number, z?: number): this {
    return typeof x === 'number' ? this.init(x, y, z) : this.init(x.x, x.y, x.z);
  }

  add(x: PVector | number, y = 0, z = 0): this {
    return typeof x === 'number'
      ? this.init(this.x + x, this.y + y, this.z + z)
      : this.init(this.x + x.x, this.y + x.y, this.z + x.z);
  }

  sub(x: PVector | number, y = 0, z = 0): this {
    return typeof x === 'number'
      ? this.init(this.x - x, this.y - y, this.z - z)
      : this.init(this.x - x.x, this.y - x.y, this.z - x.z);
  }

  mult(factor: number): this {
    return this.init(this.x * factor, this.y * factor, this.z * factor);
  }

  div(divisor: number): this {
    return this.init(this.x / divisor, this.y / divisor, this.z / divisor);
  }

  copy(): PVector {
    return new PVector(this.x, this.y, this.z);
  }

  mag(): number {
    return mag(this.x, this.y, this.z);
  }

  magSq(): number {
    return this.dot(this);
  }

  heading(): number {
    return Math.atan2(this.y, this.x);
  }

  dist(other: PVector): number {
    return PVector.dist(this, other);
  }

  dot(x: PVector | number, y = 0, z = 0): number {
    return typeof x === 'number'
      ? dot(this.x, this.y, this.z, x, y, z)
      : dot(this.x, this.y, this.z, x.x, x.y, x.z);
  }

  cross({ x, y, z }: PVector): PVector {
    return new PVector(
      fround(this.y * z) - fround(y * this.z),
      fround(this.z * x) - fround(z * this.x),
      fround(this.x * y) - fround(x * this.y),
    );
  }

  normalize(): this {
    return this.div(this.mag() || 1);
  }

  setMag(length: number): this {
    return this.normalize().mult(length);
  }

  limit(most: number): this {
    return this.magSq() > fround(most * most) ? this.setMag(most) : this;
  }

  setHeading(angle: number): this {
    const length = this.mag();
    return this.init(length * Math.cos(angle), length * Math.sin(angle), this.z);
  }

  rotate(angle: number): this {
    const { x, y, z } = this;
    return this.init(
      fround(x * cos(angle)) - fround(y * sin(angle)),
      fround(x * sin(angle)) + fround(y * cos(angle)),
      z,
    );
  }

  lerp({ x, y, z }: PVector, amount: number): this {
    return this.lerpTo(x, y, z, amount);
  }

  lerpTo(x: number, y: number, z: number, amount: number): this {
    return this.init(lerp(this.x, x, amount), lerp(this.y, y, amount), lerp(this.z, z, amount));
  }

  array(): Float32Array {
    return Float32Array.of(this.x, this.y, this.z);
  }

  override equals(other: Value): boolean {
    return (
      other instanceof PVector && other.x === this.x && other.y === this.y && other.z === this.z
    );
  }

  override hashCode(): number {
    return hashOfAll([this.x, this.y, this.z].map(boxFloat));
  }

  override toString(): string {
    return `[ ${[this.x, this.y, this.z].map(floatText).join(', ')} ]`;
  }
}
