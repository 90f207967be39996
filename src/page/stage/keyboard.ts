import type p5 from 'p5';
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
  private onPress = (key: string): void => this.session.send(keyDown(key));
  private onRelease = (key: string): void => this.session.send(keyUp(key));

  constructor(private readonly session: Session) {
    this.wants = (key) => session.match.rules.usesKey(key);
  }

  /** Stands between p5 and a sketch's callbacks, which then hear only of the game's own keys. */
  filter(p: p5): void {
    const { keyPressed, keyReleased } = p;
    this.onPress = (key) => {
      p.key = key;
      keyPressed({ key });
    };
    // The log needs each release, even if the sketch has no use for it.
    this.onRelease = (key) => (keyReleased ? keyReleased({ key }) : this.session.send(keyUp(key)));
    p.keyPressed = (event: KeyboardEvent) => this.press(event);
    p.keyReleased = (event: KeyboardEvent) => this.release(event);
  }

  press(event: KeyboardEvent): void {
    // A Mac reports no release for a key while Cmd is down.
    if (event.key === 'Meta') this.releaseAll();
    const key = this.claim(event);
    if (key === undefined) return;
    this.pressedAs.set(event.code || key.toLowerCase(), key);
    this.onPress(key);
  }

  release(event: KeyboardEvent): void {
    const position = event.code || event.key.toLowerCase();
    const key = this.pressedAs.get(position);
    if (key === undefined) return;
    this.pressedAs.delete(position);
    this.onRelease(key);
  }

  /** For when the window loses focus, and so will not hear the keys come up. */
  releaseAll(): void {
    for (const key of this.pressedAs.values()) this.onRelease(key);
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
