import { keyDown, keyUp } from '../../games/core/input';
import type { Session } from '../../games/core/session';
import { belongsToControl } from '../ui/focus';

const LATIN_LETTER = /^\p{Script=Latin}$/u;
const LETTER_POSITION = /^Key([A-Z])$/;
const SCROLLING_KEYS = [' ', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

/** The letter typed when it is a Latin one. On a Russian or Greek layout, the one at its position. */
function nameOf({ key, code }: KeyboardEvent): string {
  const letterHere = LETTER_POSITION.exec(code)?.[1];
  // A French keyboard types a comma at M's position, and has its M elsewhere.
  if (letterHere === undefined || LATIN_LETTER.test(key) || key === ',') return key;
  return letterHere.toLowerCase();
}

/** Turns the browser's key events into a match's input. */
export class Keyboard {
  /** Which keys go into the match. A student's sketch may want more than the game does. */
  wants: (key: string) => boolean;
  /** The name that each held key went down under. Shift or Caps Lock may change before it comes up. */
  private readonly pressedAs = new Map<string, string>();

  constructor(private readonly session: Session) {
    this.wants = (key) => session.match.rules.usesKey(key);
  }

  press(event: KeyboardEvent): void {
    // A Mac reports no release for a key while Cmd is down.
    if (event.key === 'Meta') this.releaseAll();
    const key = this.claim(event);
    if (key === undefined) return;
    this.pressedAs.set(event.code || key.toLowerCase(), key);
    this.session.send(keyDown(key));
  }

  release(event: KeyboardEvent): void {
    const position = event.code || event.key.toLowerCase();
    const key = this.pressedAs.get(position);
    if (key === undefined) return;
    this.pressedAs.delete(position);
    this.session.send(keyUp(key));
  }

  /** For when the window loses focus, and so will not hear the keys come up. */
  releaseAll(): void {
    for (const key of this.pressedAs.values()) this.session.send(keyUp(key));
    this.pressedAs.clear();
  }

  /** If the key is the game's, keeps the browser from acting on it, and gives its name. */
  claim(event: KeyboardEvent): string | undefined {
    if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
    const key = nameOf(event);
    const wanted = this.wants(key);
    if (belongsToControl(event, wanted)) return undefined;
    if (wanted || SCROLLING_KEYS.includes(key)) event.preventDefault();
    return wanted ? key : undefined;
  }
}
