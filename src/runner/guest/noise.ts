const { abs, floor } = Math;
const SIZE = 4096;
const LAST = SIZE - 1;
const ROW = 16;
const LAYER = 256;

/** The smooth noise of both libraries. They differ in their random numbers and their rounding. */
export class Noise {
  private table: number[] = [];
  private octaves = 4;
  private falloff = 0.5;

  constructor(
    private random: () => number,
    private readonly ease: (fraction: number) => number,
    private readonly round: (value: number) => number,
  ) {}

  reseed(random: () => number): void {
    this.random = random;
    this.table = [];
  }

  detail(octaves: number, falloff = 0): void {
    if (octaves > 0) this.octaves = octaves;
    if (falloff > 0) this.falloff = falloff;
  }

  /** Sketches call this for every pixel, so it makes as few calls as it can. */
  at(x: number, y = 0, z = 0): number {
    while (this.table.length < SIZE) this.table.push(this.random());
    const { ease, round, octaves, falloff } = this;
    let sum = 0;
    let strength = 0.5;
    x = abs(x);
    y = abs(y);
    z = abs(z);
    for (let octave = 0; octave < octaves; octave++, x *= 2, y *= 2, z *= 2) {
      const left = floor(x);
      const top = floor(y);
      const front = floor(z);
      const across = ease(x - left);
      const down = ease(y - top);
      const corner = left + top * ROW + front * LAYER;
      let level = this.layer(corner, across, down);
      if (z !== front) {
        const back = this.layer(corner + LAYER, across, down);
        level = round(level + round(ease(z - front) * round(back - level)));
      }
      sum = round(sum + round(strength * level));
      strength = round(strength * falloff);
    }
    return sum;
  }

  private layer(corner: number, across: number, down: number): number {
    const { table, round } = this;
    let upper = table[corner & LAST];
    let lower = table[(corner + ROW) & LAST];
    upper = round(upper + round(across * round(table[(corner + 1) & LAST] - upper)));
    lower = round(lower + round(across * round(table[(corner + ROW + 1) & LAST] - lower)));
    return round(upper + round(down * round(lower - upper)));
  }
}
