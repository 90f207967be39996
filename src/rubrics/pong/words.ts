// How things are put to a student.

import type { Rules } from './settings';

export const PLAYER = { left: 'Player One', right: 'Player Two' };

/** A number as a person would say it: 4, 7.35. */
export function about(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** A letter in both cases. Any other key has just the one. */
export function casesOf(key: string): string[] {
  return key.length === 1 ? [...new Set([key, key.toUpperCase()])] : [key];
}

/** Such as "w", "capital W", "Space" or "the up arrow". */
export function keyText(key: string): string {
  if (key === ' ') return 'Space';
  if (key.startsWith('Arrow')) return `the ${key.replace('Arrow', '').toLowerCase()} arrow`;
  return key.length === 1 && key !== key.toLowerCase() ? `capital ${key}` : key;
}

/** Such as "t or T". */
export function eitherCase(key: string, joiner = 'or'): string {
  return casesOf(key).length > 1 ? casesOf(key).join(` ${joiner} `) : keyText(key);
}

export function speedsText({ x, y: [least, most] }: Rules['speeds']): string {
  return `${x} px a frame in x and ${least === most ? most : `${least} to ${most}`} in y`;
}
