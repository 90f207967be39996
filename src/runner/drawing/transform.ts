import type { Point } from '../../games/core/geometry';

/** A turn by a 32-bit `HALF_PI` is a little off a right angle, and still counts as one. */
const NEARLY_ZERO = 1e-6;

/** What `translate()`, `rotate()` and `scale()` add up to, in the canvas API's six numbers. */
export class Transform {
  static readonly NONE = new Transform(1, 0, 0, 1, 0, 0);

  /** How much lengths grow, on average. */
  readonly scale: number;
  /** Whether an upright box stays upright, perhaps on its side. */
  readonly isUpright: boolean;

  constructor(
    readonly a: number,
    readonly b: number,
    readonly c: number,
    readonly d: number,
    readonly e: number,
    readonly f: number,
  ) {
    this.scale = Math.sqrt(Math.abs(a * d - b * c));
    const slant = Math.min(Math.abs(b) + Math.abs(c), Math.abs(a) + Math.abs(d));
    this.isUpright = slant <= NEARLY_ZERO * this.scale;
  }

  /** Whether a circle stays a circle. */
  get keepsCircles(): boolean {
    const { a, b, c, d } = this;
    const stretch = Math.abs(a * a + b * b - c * c - d * d) + Math.abs(a * c + b * d);
    return stretch <= NEARLY_ZERO * this.scale ** 2;
  }

  get angle(): number {
    return Math.atan2(this.b, this.a);
  }

  times(next: Transform): Transform {
    const { a, b, c, d } = this;
    const origin = this.apply(next.e, next.f);
    return new Transform(
      a * next.a + c * next.b,
      b * next.a + d * next.b,
      a * next.c + c * next.d,
      b * next.c + d * next.d,
      origin.x,
      origin.y,
    );
  }

  apply(x: number, y: number): Point {
    return { x: this.a * x + this.c * y + this.e, y: this.b * x + this.d * y + this.f };
  }

  /** The size of an upright box, once transformed. */
  stretch(width: number, height: number): Point {
    return {
      x: Math.abs(this.a * width + this.c * height),
      y: Math.abs(this.b * width + this.d * height),
    };
  }
}
