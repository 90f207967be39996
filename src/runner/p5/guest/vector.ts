import { angles } from './state';

type Operand = Vector | number[] | number | undefined;

/** The three numbers that a method was given, in any of p5's forms. */
function numbersOf(
  x: Operand,
  y: number | undefined,
  z: number | undefined,
  missing: number,
): number[] {
  if (x instanceof Vector) return [x.x, x.y, x.z];
  if (Array.isArray(x)) return numbersOf(x[0], x[1], x[2], missing);
  return [x ?? missing, y ?? missing, z ?? missing];
}

function factorsOf(x: Operand, y?: number, z?: number): number[] {
  return typeof x === 'number' && y === undefined ? [x, x, x] : numbersOf(x, y, z, 1);
}

const ALWAYS_RADIANS = { toRadians: Number, fromRadians: Number };

export class Vector {
  #angles: Pick<typeof angles, 'toRadians' | 'fromRadians'> = ALWAYS_RADIANS;

  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
  ) {}

  /** Only a vector from `createVector()` follows `angleMode()`. */
  static create(x?: number, y?: number, z?: number): Vector {
    const vector = new Vector(x || 0, y || 0, z || 0);
    vector.#angles = angles;
    return vector;
  }

  static fromAngle(radians: number, length = 1): Vector {
    return new Vector(length * Math.cos(radians), length * Math.sin(radians));
  }

  static random2D(): Vector {
    return Vector.fromAngle(Math.random() * 2 * Math.PI);
  }

  static fromAngles(theta: number, phi: number, length = 1): Vector {
    const across = length * Math.sin(theta);
    return new Vector(across * Math.sin(phi), -length * Math.cos(theta), across * Math.cos(phi));
  }

  static random3D(): Vector {
    const flat = Vector.random2D();
    const z = Math.random() * 2 - 1;
    return flat.mult(Math.sqrt(1 - z * z)).add(0, 0, z);
  }

  set(x?: Operand, y?: number, z?: number): this {
    const to = numbersOf(x, y, z, 0);
    return this.moveTo(to[0], to[1], to[2]);
  }

  copy(): Vector {
    const copy = new Vector(this.x, this.y, this.z);
    copy.#angles = this.#angles;
    return copy;
  }

  add(x: Operand, y?: number, z?: number): this {
    // The usual case is written out, since a flock does this a million times a frame.
    if (x instanceof Vector)
      return this.moveTo(this.x + (x.x || 0), this.y + (x.y || 0), this.z + (x.z || 0));
    const by = numbersOf(x, y, z, 0);
    return this.moveTo(this.x + (by[0] || 0), this.y + (by[1] || 0), this.z + (by[2] || 0));
  }

  sub(x: Operand, y?: number, z?: number): this {
    const by = numbersOf(x, y, z, 0);
    return this.moveTo(this.x - (by[0] || 0), this.y - (by[1] || 0), this.z - (by[2] || 0));
  }

  mult(x: Operand, y?: number, z?: number): this {
    const by = factorsOf(x, y, z);
    return Number.isFinite(by[0] + by[1])
      ? this.moveTo(this.x * by[0], this.y * by[1], this.z * by[2])
      : this;
  }

  div(x: Operand, y?: number, z?: number): this {
    const by = factorsOf(x, y, z);
    return by[0] && by[1]
      ? this.moveTo(this.x / by[0], this.y / by[1], this.z / (by[2] || 1))
      : this;
  }

  rem(x: Operand, y?: number, z?: number): this {
    const by = typeof x === 'number' && y === undefined ? [x, x, x] : numbersOf(x, y, z, 0);
    return this.set(this.array().map((value, axis) => (by[axis] ? value % by[axis] : value)));
  }

  clampToZero(): this {
    return this.set(this.array().map((value) => (Math.abs(value) <= Number.EPSILON ? 0 : value)));
  }

  dot(x: Operand, y?: number, z?: number): number {
    const other = numbersOf(x, y, z, 0);
    return this.x * other[0] + this.y * other[1] + this.z * other[2];
  }

  cross({ x, y, z }: Vector): Vector {
    return new Vector(this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
  }

  magSq(): number {
    return this.x * this.x + this.y * this.y + this.z * this.z;
  }

  mag(): number {
    return Math.sqrt(this.magSq());
  }

  dist({ x, y, z }: Vector): number {
    return Math.sqrt((x - this.x) ** 2 + (y - this.y) ** 2 + (z - this.z) ** 2);
  }

  normalize(): this {
    return this.mult(1 / this.mag());
  }

  setMag(length: number): this {
    return this.normalize().mult(length);
  }

  limit(most: number): this {
    return this.magSq() > most * most ? this.div(this.mag()).mult(most) : this;
  }

  heading(): number {
    return this.#angles.fromRadians(Math.atan2(this.y, this.x));
  }

  setHeading(angle: number): this {
    const { x, y } = Vector.fromAngle(this.#angles.toRadians(angle), this.mag());
    return this.moveTo(x, y, this.z);
  }

  rotate(angle: number): this {
    return this.setHeading(this.heading() + angle);
  }

  angleBetween(other: Vector): number {
    const normal = this.cross(other);
    return this.#angles.fromRadians(
      Math.atan2(normal.mag(), this.dot(other)) * Math.sign(normal.z || 1),
    );
  }

  lerp(x: Operand, y: number, z?: number, amount = y): this {
    return this.add(new Vector().set(x, y, z).sub(this).mult(amount));
  }

  reflect(surfaceNormal: Vector): this {
    const normal = surfaceNormal.copy().normalize();
    return this.sub(normal.mult(2 * this.dot(normal)));
  }

  array(): number[] {
    return [this.x, this.y, this.z];
  }

  equals(x: Operand, y?: number, z?: number): boolean {
    const other = numbersOf(x, y, z, 0);
    return this.x === other[0] && this.y === other[1] && this.z === other[2];
  }

  toString(): string {
    return `p5.Vector Object : [${this.x}, ${this.y}, ${this.z}]`;
  }

  private moveTo(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }
}

// The static form of a method works on a copy, and puts its result in a target if it is given one.
const STATIC_FORMS =
  'copy add sub mult div rem dot cross magSq mag dist normalize setMag limit heading rotate angleBetween lerp reflect array equals';
for (const name of STATIC_FORMS.split(' ')) {
  const method = Reflect.get(Vector.prototype, name) as (...args: unknown[]) => Vector;
  const isQuestion = /^(dot|cross|mag|dist|heading|angle|array|equals)/.test(name);
  Reflect.set(Vector, name, (vector: Vector, ...args: unknown[]) => {
    if (isQuestion) return method.call(vector, args[0]);
    const hasTarget = args.length > Math.min(method.length, 1) && args.at(-1) instanceof Vector;
    const target = hasTarget ? (args.pop() as Vector) : undefined;
    const result = method.apply(vector.copy(), args);
    return target ? target.set(result) : result;
  });
}
