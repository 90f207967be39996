import type { Point } from '../core/geometry';

/** How many frames each kind lasts. */
export const EFFECT_FRAMES = { chip: 10, burst: 22, sparkle: 18, wreck: 60, points: 70 };

/** Something that is only for show. It is part of the game so that rewinding shows it too. */
export interface Effect extends Point {
  readonly kind: keyof typeof EFFECT_FRAMES;
  readonly points?: number;
  age: number;
}

export class Effects {
  all: Effect[] = [];

  add(kind: Effect['kind'], { x, y }: Point, points?: number): void {
    this.all.push({ kind, x, y, points, age: 0 });
  }

  step(): void {
    for (const effect of this.all) effect.age++;
    this.all = this.all.filter(({ kind, age }) => age < EFFECT_FRAMES[kind]);
  }
}
