const SIZE = 4096;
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

  at(x: number, y = 0, z = 0): number {
    while (this.table.length < SIZE) this.table.push(this.random());
    const { round } = this;
    let sum = 0;
    let strength = 0.5;
    for (let octave = 0, zoom = 1; octave < this.octaves; octave++, zoom *= 2) {
      const level = this.level(Math.abs(x) * zoom, Math.abs(y) * zoom, Math.abs(z) * zoom);
      sum = round(sum + round(strength * level));
      strength = round(strength * this.falloff);
    }
    return sum;
  }

  private level(x: number, y: number, z: number): number {
    const { table, ease, round } = this;
    const mix = (from: number, to: number, share: number): number =>
      round(from + round(share * round(to - from)));
    const across = ease(x % 1);
    const down = ease(y % 1);
    const row = (at: number): number =>
      mix(table[at & (SIZE - 1)], table[(at + 1) & (SIZE - 1)], across);
    const layer = (at: number): number => mix(row(at), row(at + ROW), down);
    const corner = Math.floor(x) + Math.floor(y) * ROW + Math.floor(z) * LAYER;
    return z % 1 === 0 ? layer(corner) : mix(layer(corner), layer(corner + LAYER), ease(z % 1));
  }
}
