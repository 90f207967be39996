export const LEFT = 'ArrowLeft';
export const RIGHT = 'ArrowRight';
export const UP = 'ArrowUp';
export const DOWN = 'ArrowDown';
export const FIRE = ' ';
export const SCATTER = 'm';
export const START = 'Enter';

/** The keys that do something for as long as they are held. */
export const PLAYING_KEYS = [LEFT, RIGHT, UP, DOWN, FIRE];

export function isGameKey(key: string): boolean {
  return PLAYING_KEYS.includes(key) || key === START || key.toLowerCase() === SCATTER;
}
