import { click, keyDown, keyUp } from '../../src/games/core/input';
import { Random } from '../../src/games/core/random';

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

const KEYBOARD = [
  ...'abcdefghijklmnopqrstuvwxyz ',
  ...['Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
];

/** A log of any game's own keys and of clicks. `n` is rare, so that games get somewhere. */
export function randomLog(rules, seed: number, frames: number) {
  const used = KEYBOARD.filter((key) => rules.usesKey(key));
  const keys = used.flatMap((key) => (key === 'n' ? key : Array(40).fill(key)));
  const random = new Random(seed + 1);
  const clicks = Array.from({ length: Math.ceil(frames / 100) }, () => ({
    frame: random.below(frames),
    input: click(random.below(800), random.below(600)),
  }));
  return [...randomKeyLog(seed, frames, keys), ...clicks].sort((a, b) => a.frame - b.frame);
}
