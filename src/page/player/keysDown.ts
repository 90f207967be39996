import type { Input, LoggedInput } from '../../games/core/input';
import { el } from '../ui/dom';

/** A tap lasts for one frame, which nobody could see, so a key fades for this long after it. */
const FADING_FRAMES = 20;
const NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

function nameOf(input: Input): string | undefined {
  if ('key' in input) return NAMES[input.key] ?? input.key;
  if ('button' in input) return input.button === 'left' ? 'Mouse' : 'Right button';
  return input.type === 'click' ? 'Mouse' : undefined;
}

/** The keys and buttons that this frame saw down, or that came up just before it. */
export function keysAt(log: readonly LoggedInput[], frame: number): Map<string, 'down' | 'up'> {
  const keys = new Map<string, 'down' | 'up'>();
  for (const { frame: sentAt, input } of log) {
    if (sentAt >= frame) break;
    const name = nameOf(input);
    if (name === undefined) continue;
    if (input.type.endsWith('Down')) keys.set(name, 'down');
    else if (frame - sentAt <= FADING_FRAMES) keys.set(name, 'up');
    else keys.delete(name);
  }
  return keys;
}

export class KeysDown {
  readonly element = el('div', { class: 'keys-down', role: 'group', 'aria-label': 'Keys down' });
  private shown = '';

  show(log: readonly LoggedInput[], frame: number): void {
    const keys = [...keysAt(log, frame)];
    if (String(keys) === this.shown) return;
    this.shown = String(keys);
    this.element.replaceChildren(...keys.map(([name, state]) => el('kbd', { class: state }, name)));
  }
}
