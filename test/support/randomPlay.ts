import { keyDown, keyUp } from '../../src/core/input';
import { Random } from '../../src/core/random';

/** A log of someone pressing and releasing `keys` at random, in either letter case. */
export function randomKeyLog(seed: number, frames: number, keys: string[], chancePerFrame = 0.15) {
  const random = new Random(seed);
  const heldAs = new Map();
  const log = [];
  for (let frame = 0; frame < frames; frame++) {
    while (random.next() < chancePerFrame) {
      const key = random.pick(keys);
      const held = heldAs.get(key);
      const typed = key.length === 1 && random.next() < 0.2 ? key.toUpperCase() : key;
      log.push({ frame, input: held ? keyUp(held) : keyDown(typed) });
      heldAs.set(key, held ? undefined : typed);
    }
  }
  return log;
}

/** Mostly paddle keys, with `n` rare enough that matches reach Game Over. */
export const PONG_KEYS = [...'wsiktc'.repeat(40), 'n', 'x', ' '];
